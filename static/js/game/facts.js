// The quiet line under the controls: the board, the series and the audience.

import { $, write } from "../dom.js";
import { count } from "../notation.js";
import { isSeries } from "./seats.js";

export function drawFacts({ state, presence }) {
  const { size, k, series, teams } = state;
  const wins = series.wins.slice(0, teams ? 2 : undefined).join("–");
  const facts = [
    `${size}×${size}, ${k} in a row`,
    isSeries(state) && `Series ${wins}${series.draws ? `, ${count(series.draws, "draw")}` : ""}`,
    presence?.watchers && `${presence.watchers} watching`,
  ];
  write($("#facts"), facts.filter(Boolean).join(" · "));
}
