import { Board } from "../board.js";
import { $, $$, data, on, set } from "../dom.js";
import { t } from "../words.js";
import { playback } from "./playback.js";

const root = $("#corner");
const centre = $("input[role=switch]", root);
const replies = $$("[data-reply]", root);
const board = new Board($(".board", root), 3);
const play = playback(board, $("figcaption", root));

/** @param {number} reply */
function show(reply) {
  const game = data.corner[reply];
  const { winner } = game.outcome;
  centre.checked = reply === data.centre;
  for (const button of replies)
    set(button, { "aria-current": Number(button.dataset.reply) === reply });
  const values = { cell: board.nameOf(reply), mark: winner };
  const ending = winner
    ? t("After O’s reply on {cell}: {mark} wins.", values)
    : t("After O’s reply on {cell}: a draw.", values);
  play(game, ending);
}

function playOut() {
  const others = Object.keys(data.corner)
    .map(Number)
    .filter((cell) => cell !== data.centre);
  show(centre.checked ? data.centre : others[Math.floor(Math.random() * others.length)]);
}

on("click", "[data-reply]", ({ dataset }) => show(Number(dataset.reply)));
$(".primary", root).onclick = centre.onchange = playOut;
board.draw({ board: data.corner[data.centre].positions[1].board });
