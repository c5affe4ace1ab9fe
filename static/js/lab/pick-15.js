import { startGame } from "../api.js";
import { $, data, on } from "../dom.js";
import { Numbers } from "../parts/numbers.js";
import { sentences, t } from "../words.js";
import { playback } from "./playback.js";

const root = $("#pick-15");
const numbers = new Numbers($(".board", root));
const play = playback(numbers, $("figcaption", root));
const { winner, line } = data.failure.outcome;
const sum = line.map(numbers.nameOf).join(" + ");
const ending = sentences(
  winner ? t("{mark} wins with {sum}.", { mark: winner, sum }) : t("It is only a draw."),
  t("Every line of this square makes 15."),
);

$("#failure").onclick = () => play(data.failure, ending);
on("submit", "#pick-15 form", () =>
  startGame({ seats: ["me", $("select", root).value], view: "fifteen" }),
);
numbers.draw(data.failure.positions[0]);
