import { startGame } from "../api.js";
import { $, data } from "../dom.js";
import { cellsOf } from "../notation.js";
import { Numbers } from "../numbers.js";
import { sentences, t } from "../words.js";
import { playback } from "./playback.js";

const root = $("#pick-15");
const numbers = new Numbers($(".board", root));
const play = playback(numbers, $("figcaption", root));
const { winner, line } = data.failure.outcome;
const sum = line.map((cell) => numbers.nameOf(cell)).join(" + ");
const ending = sentences(
  winner ? t("{mark} wins with {sum}.", { mark: winner, sum }) : t("It is only a draw."),
  t("Every line of this square makes 15."),
);

$("#failure").onclick = () => play(data.failure, ending);
$("form", root).onsubmit = (event) => {
  event.preventDefault();
  startGame({ seats: ["me", new FormData($("form", root)).get("opponent")], view: "fifteen" });
};
numbers.draw({ cells: cellsOf(data.failure.positions[0]) });
