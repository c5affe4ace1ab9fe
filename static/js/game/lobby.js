// The waiting room: the invitation, the host's name, and bots for seats that nobody takes.

import { refused, request } from "../api.js";
import { $, data, el, fill, focus } from "../dom.js";
import { recall, remember } from "../memory.js";
import { markIcon, spoken } from "../notation.js";
import { rich, t } from "../words.js";

/** @param {Session} game */
export function drawLobby(game) {
  const { status, seats, creator, invited } = game.state;
  const isHost = status === "waiting" && (game.own.length > 0 || creator === data.me);
  $("main").classList.toggle("waiting", status === "waiting");
  $("main").classList.toggle("hosting", isHost && !game.canMove);
  $("#watch-link").hidden = status === "waiting";
  if ($("#naming")) drawNaming(game, $("form#naming"));
  if (status !== "waiting") return $("#invitation")?.remove();

  /** @param {Seat} seat */
  const give = ({ mark }) => {
    const onclick = () => game.act("fill", { bot: $("#fill select").value, mark });
    const names = {
      "aria-label": t("Seat the bot as {mark}", { mark: spoken(mark) }),
      "data-key": mark,
    };
    // Translators: a button that gives the seat of this mark to a bot.
    return el("button", { ...names, onclick }, rich("Seat as {mark}", { mark: markIcon(mark) }));
  };
  $("#invitation").hidden = !isHost;
  const free = seats.filter(({ name, mark }) => !name && mark !== invited?.mark);
  $("#fill").hidden = creator !== data.me || !free.length;
  fill($("#fill div"), free.map(give));
}

/**
 * It is asked in one game only. What is being typed stays when the friend arrives.
 * @type {(game: Session, form: HTMLFormElement) => void}
 */
function drawNaming({ state, own }, form) {
  const [asked, field] = [`asked-name.${data.me}`, $("input", form)];
  const isDue =
    state.status === "waiting" && own.length && (recall(asked) ?? state.id) === state.id;
  if (!isDue) return void (field.value || form.remove());
  if (!form.hidden) return;
  form.hidden = false;
  remember(asked, state.id);

  let saved = "";
  async function save() {
    const name = field.value.trim();
    if (!form.isConnected || !name || name === saved) return true;
    if (refused(await request("PATCH", "/me", { name }))) return false;
    saved = name;
    return true;
  }
  function close() {
    remember(asked, "done");
    const hadFocus = form.contains(document.activeElement);
    form.remove();
    if (hadFocus) focus($("#controls"));
  }
  form.onreset = close;
  form.onsubmit = async (submitted) => {
    submitted.preventDefault();
    if (await save()) close();
  };
  // Whoever types a name and goes straight on to Share means it to be used.
  $("main").addEventListener(
    "click",
    ({ target }) => form.contains(/** @type {Node} */ (target)) || save(),
  );
}
