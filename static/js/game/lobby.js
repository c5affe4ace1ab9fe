// The waiting room: the invitation, and bots for seats that nobody takes.

import { $, data, el, fill } from "../dom.js";
import { markIcon, spoken } from "../notation.js";
import { LEVELS } from "./actions.js";

export function drawLobby(game) {
  const { status, seats, creator } = game.state;
  const isHost = status === "waiting" && (game.own.length > 0 || creator === data.me);
  $("main").classList.toggle("waiting", status === "waiting");
  $("main").classList.toggle("hosting", isHost);
  $("#watch-link").hidden = status === "waiting";
  if (status !== "waiting") return $("#invitation")?.remove();

  const choice = (mark, { bot, labels }) => {
    const name = labels[mark];
    const label = `${name} bot as ${spoken(mark)}`;
    const onclick = () => game.act("fill", { bot, mark });
    return el("button", { "aria-label": label, "data-key": mark + bot, onclick }, name);
  };
  const row = ({ mark }) =>
    el(
      "div",
      { class: "row" },
      markIcon(mark),
      LEVELS.map((level) => choice(mark, level)),
    );
  $("#invitation").hidden = !isHost;
  $("#fill").hidden = creator !== data.me;
  fill($("#fill div"), seats.filter(({ name }) => !name).map(row));
}
