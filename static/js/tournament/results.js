// The bracket of a knockout, and the standings and games of the other formats.

import { $, data, el, fill, set } from "../dom.js";
import { duration, points } from "../notation.js";
import { t, tc } from "../words.js";
import { mayRemove, removeButton } from "./actions.js";
import { event } from "./event.js";
import { LEFT, round, who } from "./pairings.js";
import { roundName, tieBreak } from "./terms.js";

const PAUSED = ["paused", "absent"];

export function drawResults() {
  $("#results").hidden = !event.hasBegun;
  if (!event.hasBegun) return;
  // The more lines there are, the smaller a large screen draws them, so that they all fit.
  const lines = event.standings.length || 2 * event.rounds[0].length;
  set($("#results"), { "--lines": lines });
  if (event.format === "knockout") return fill($(".rounds"), bracket());
  fill($("#results tbody"), event.standings.map(standing));
  $("#removing").hidden = !mayRemove();
  fill($(".rounds"), event.format === "arena" ? arenaGames() : roundsSoFar().reverse());
}

const roundsSoFar = () =>
  event.rounds.map((pairings, index) => round(roundName(event, index), pairings));

function arenaGames() {
  const pairings = event.rounds.flat();
  const playing = pairings.filter(({ live }) => live);
  const latest = pairings.filter(({ results }) => results.length).reverse();
  return [
    playing.length > 0 && round(t("Playing now"), playing),
    latest.length > 0 && round(t("Latest results"), latest),
  ];
}

/** The rounds so far, and then the empty places, with each winner so far moved on into theirs. */
function bracket() {
  const rounds = roundsSoFar();
  let pairings = event.rounds.at(-1);
  while (pairings.length > 1) {
    const winners = pairings.map(({ winner, isOver }) => winner ?? (isOver ? null : undefined));
    pairings = Array.from({ length: winners.length / 2 }, (_, index) => ({
      entrants: winners.slice(2 * index, 2 * index + 2),
      games: /** @type {string[]} */ ([]),
    }));
    rounds.push(round(roundName(event, rounds.length), pairings));
    rounds.at(-1).classList.add("ahead");
  }
  return rounds;
}

/** @type {(row: DigestStanding & {entrant: Entrant}, place: number) => Node} */
function standing(row, place) {
  const { entrant, tie_break: by } = row;
  const thinking_ms = [row.thinking_ms, event.standings[place + 1]?.thinking_ms];
  const isOver = event.status === "finished";
  const notes = [
    LEFT[entrant.status],
    !isOver && PAUSED.includes(entrant.status) && tc("an entrant", "paused"),
    row.barred === "unmoved" && tc("an entrant", "never moved"),
    isOver && by && row.points > 0 && !row.barred && tieBreak({ by, thinking_ms }),
  ];
  const note = notes.filter(Boolean).join(" · ");
  const name = el("div", {}, who(entrant), " ", note && el("small", { title: note }, note));
  return el(
    "tr",
    { class: entrant.id === data.me && "mine" },
    el("td", {}, row.barred === "removed" ? "–" : place + 1),
    el("th", { scope: "row" }, name),
    el("td", {}, el("b", {}, points(row.points))),
    el("td", {}, [row.wins, row.draws, row.losses].join("–")),
    el("td", {}, duration(row.thinking_ms)),
    mayRemove() && el("td", {}, removeButton(entrant)),
  );
}
