// The waiting room: the invitation, the host's name, and bots for seats that nobody takes.

import { refused } from "../api.js";
import { $, data, el, fill, focus, on } from "../dom.js";
import { recall, remember } from "../memory.js";
import { markIcon, spoken } from "../notation.js";
import { rename } from "../player/rename.js";
import { rich, t } from "../words.js";
import { game } from "./session.js";

export function drawLobby() {
  const { isWaiting, isHost, state } = game;
  $("main").classList.toggle("waiting", isWaiting);
  $("main").classList.toggle("hosting", isWaiting && isHost && !game.canMove);
  $("#watch-link").hidden = isWaiting;
  if ($("#naming")) drawNaming($("form#naming"));
  if (!isWaiting) return $("#invitation")?.remove();

  $("#invitation").hidden = !isHost;
  const free = state.seats.filter(({ name, mark }) => !name && mark !== state.invited?.mark);
  $("#fill").hidden = state.creator !== data.me || !free.length;
  fill($("#fill div"), free.map(giveToBot));
}

/** @param {Seat} seat */
function giveToBot({ mark }) {
  const onclick = () => game.act("fill", { bot: $("#fill select").value, mark });
  const label = t("Seat the bot as {mark}", { mark: spoken(mark) });
  // Translators: a button that gives the seat of this mark to a bot.
  const words = rich("Seat as {mark}", { mark: markIcon(mark) });
  return el("button", { "aria-label": label, "data-key": mark, onclick }, words);
}

/**
 * It is asked in one game only. What is being typed stays when the friend arrives.
 * @param {HTMLFormElement} form
 */
function drawNaming(form) {
  const { id } = game.state;
  const [asked, field] = [`asked-name.${data.me}`, $("input", form)];
  const isDue = game.isWaiting && game.own.length && (recall(asked) ?? id) === id;
  if (!isDue && field.value.trim() === field.defaultValue) form.remove();
  if (!isDue || !form.hidden) return;
  form.hidden = false;
  remember(asked, id);

  async function save() {
    const name = field.value.trim();
    if (!form.isConnected || !name || name === field.defaultValue) return true;
    if (refused(await rename(name))) return false;
    field.defaultValue = name;
    return true;
  }
  function close() {
    remember(asked, "done");
    const hadFocus = form.contains(document.activeElement);
    form.remove();
    if (hadFocus) focus($("#controls"));
  }
  form.onreset = close;
  on("submit", "#naming", async () => (await save()) && close());
  // Whoever types a name and goes straight on to Share means it to be used.
  on("click", "main *", (pressed) => form.contains(pressed) || save());
}
