// The waiting room: the invitation, and bots for seats that nobody takes.

import { $, data, el, fill } from "../dom.js";
import { markIcon, spoken } from "../notation.js";

const LEVELS = data.bots.filter(({ bot }) => ["easy", "medium", "hard"].includes(bot));

export function drawLobby(game, isSettling) {
  const { status, seats, creator, invited } = game.state;
  const isHost = status === "waiting" && (game.own.length > 0 || creator === data.me);
  $("main").classList.toggle("waiting", status === "waiting");
  $("main").classList.toggle("hosting", isHost);
  $("#watch-link").hidden = status === "waiting";
  if (status !== "waiting") return $("#invitation")?.remove();

  const choice = (mark, { bot, labels }) => {
    const name = labels[mark];
    const label = `${name} bot as ${spoken(mark)}`;
    const onclick = () => isSettling || game.act("fill", { bot, mark });
    const attributes = { "aria-label": label, "aria-disabled": isSettling, "data-key": mark + bot };
    return el("button", { ...attributes, class: "pausing", onclick }, name);
  };
  const row = ({ mark }) =>
    el(
      "div",
      { class: "row" },
      markIcon(mark),
      LEVELS.map((level) => choice(mark, level)),
    );
  $("#invitation").hidden = !isHost;
  const free = seats.filter(({ name, mark }) => !name && mark !== invited?.mark);
  $("#fill").hidden = creator !== data.me || !free.length;
  fill($("#fill div"), free.map(row));
}
