// The waiting room: the invitation, and bots for seats that nobody takes.

import { $, data, el, fill } from "../dom.js";
import { markIcon, spoken } from "../notation.js";
import { rich, t } from "../words.js";

/** @param {Session} game */
export function drawLobby(game) {
  const { status, seats, creator, invited } = game.state;
  const isHost = status === "waiting" && (game.own.length > 0 || creator === data.me);
  $("main").classList.toggle("waiting", status === "waiting");
  $("main").classList.toggle("hosting", isHost);
  $("#watch-link").hidden = status === "waiting";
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
