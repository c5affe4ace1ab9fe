// The bracket of a knockout, and the standings and games of the other formats.

import { $, data, el, fill } from "../dom.js";
import { duration, points } from "../notation.js";
import { t, tc } from "../words.js";
import { LEFT, removeButton, round, roundName } from "./pairings.js";
import { tieBreak } from "./ties.js";

const PAUSED = ["paused", "absent"];

/**
 * `remove` is given where this player may take entrants out.
 * @type {(event: Tournament, remove: Remove) => void}
 */
export function drawResults(event, remove) {
  $("#results").hidden = !event.hasBegun;
  if (!event.hasBegun) return;
  // The more lines there are, the smaller a large screen draws them, so that they all fit.
  const lines = event.standings.length || 2 * event.rounds[0].length;
  $("#results").style.setProperty("--lines", String(lines));
  if (event.format === "knockout") {
    fill($(".rounds"), bracket(event, remove));
    return;
  }
  fill(
    $("#results tbody"),
    event.standings.map((_, place) => standing(event, place, remove)),
  );
  $("#removing").hidden = !remove;
  fill($(".rounds"), event.format === "arena" ? arenaGames(event) : latestFirst(event));
}

/** @param {Tournament} event */
const latestFirst = (event) =>
  event.rounds.map((pairings, index) => round(event, roundName(event, index), pairings)).reverse();

/** @param {Tournament} event */
function arenaGames(event) {
  const pairings = event.rounds.flat();
  const playing = pairings.filter(({ live }) => live);
  const latest = pairings.filter(({ results }) => results.length).reverse();
  return [
    playing.length > 0 && round(event, t("Playing now"), playing),
    latest.length > 0 && round(event, t("Latest results"), latest),
  ];
}

/**
 * The rounds so far, and then the empty places, with each winner so far moved on into theirs.
 * @type {(event: Tournament, remove: Remove) => Node[]}
 */
function bracket(event, remove) {
  const rounds = event.rounds.map((pairings, index) =>
    round(event, roundName(event, index), pairings, pairings === event.rounds.at(-1) && remove),
  );
  let pairings = event.rounds.at(-1);
  while (pairings.length > 1) {
    const winners = pairings.map(({ winner, isOver }) => winner ?? (isOver ? null : undefined));
    pairings = Array.from({ length: winners.length / 2 }, (_, index) => ({
      entrants: winners.slice(2 * index, 2 * index + 2),
      games: /** @type {string[]} */ ([]),
    }));
    rounds.push(round(event, roundName(event, rounds.length), pairings));
    rounds.at(-1).classList.add("ahead");
  }
  return rounds;
}

/** @type {(event: Tournament, place: number, remove: Remove) => Node} */
function standing(event, place, remove) {
  const row = event.standings[place];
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
  return el(
    "tr",
    { class: entrant.id === data.me && "mine" },
    el("td", {}, row.barred === "removed" ? "–" : place + 1),
    el(
      "th",
      { scope: "row" },
      el(
        "div",
        {},
        el("span", { class: "who", title: entrant.name }, entrant.name),
        " ",
        note && el("small", { title: note }, note),
      ),
    ),
    el("td", {}, el("b", {}, points(row.points))),
    el("td", {}, [row.wins, row.draws, row.losses].join("–")),
    el("td", {}, duration(row.thinking_ms)),
    remove && el("td", {}, !entrant.hasLeft && removeButton(entrant, remove)),
  );
}
