// The bracket of a knockout, and the table and rounds of a round robin.

import { data, el } from "../dom.js";
import { duration } from "../notation.js";
import { liveGame } from "./follow.js";

const LAST_ROUNDS = ["Final", "Semi-finals", "Quarter-finals"];

/** Each entrant's name by id. Those that would read the same are numbered. */
export function namesOf({ entrants }) {
  const named = ({ id, name }) => {
    const alike = entrants
      .filter((each) => each.name === name)
      .map((each) => each.id)
      .sort();
    return [id, alike.length > 1 ? `${name} ${alike.indexOf(id) + 1}` : name];
  };
  return new Map(entrants.map(named));
}

export function roundName(event, index) {
  const name = event.format === "knockout" && LAST_ROUNDS[event.round_count - 1 - index];
  return name || `Round ${index + 1}`;
}

export function results(event) {
  if (!event.rounds.length) return null;
  const names = namesOf(event);
  const played = event.rounds.map((pairings, index) => round(event, names, pairings, index));
  if (event.format !== "knockout") {
    return el(
      "div",
      { class: "league" },
      table(event, names),
      el("div", { class: "rounds" }, played),
    );
  }
  const region = {
    class: "rounds bracket",
    role: "group",
    "aria-label": "Bracket",
    tabindex: 0,
    "data-key": "bracket",
  };
  return el("div", region, played, roundsAhead(event, names));
}

/** The empty places of a bracket, with each winner so far moved on into theirs. */
function roundsAhead(event, names) {
  const rounds = [];
  let pairings = event.rounds.at(-1);
  while (pairings.length > 1) {
    const winners = pairings.map(({ winner }) => winner ?? undefined);
    pairings = Array.from({ length: winners.length / 2 }, (_, index) => ({
      entrants: winners.slice(2 * index, 2 * index + 2),
      games: [],
      results: [],
      winner: null,
    }));
    rounds.push(round(event, names, pairings, event.rounds.length + rounds.length));
    rounds.at(-1).classList.add("ahead");
  }
  return rounds;
}

function round(event, names, pairings, index) {
  const items = pairings.map((each) => el("li", {}, pairing(event, names, each)));
  return el(
    "div",
    { class: "round-of-play" },
    el("h2", {}, roundName(event, index)),
    el("ol", {}, items),
  );
}

function pairing(event, names, each) {
  const { entrants, games, results: winners, winner } = each;
  const live = liveGame(event, each);
  const between = entrants.map((id) => names.get(id)).join(" v ");

  const side = (id) => {
    const unknown = event.status === "finished" ? "Not played" : "To be decided";
    if (!id) return el("span", { class: "nobody" }, id === null ? "Bye" : unknown);
    const outcome = winner && (id === winner ? "through" : "lost");
    return el("span", { class: `who ${outcome ?? ""}`, title: names.get(id) }, names.get(id));
  };
  const game = (id, index) => {
    const link = { href: `/g/${id}`, "data-key": id };
    if (id === live)
      return el("a", { ...link, class: "now", "aria-label": `Live: ${between}` }, "Live");
    const won = winners[index];
    const score = (entrant) =>
      won === undefined ? "–" : won === null ? "½" : Number(won === entrant);
    const label = `${entrants.map(score).join(" ")}, game ${index + 1} of ${between}`;
    return el(
      "a",
      { ...link, "aria-label": label },
      entrants.map((id) => el("span", {}, score(id), " ")),
    );
  };

  const node = el("div", { class: "pairing" }, el("div", {}, entrants.map(side)), games.map(game));
  node.classList.toggle("live", Boolean(live));
  node.classList.toggle("mine", Boolean(data.me) && entrants.includes(data.me));
  return node;
}

function table(event, names) {
  const heads = ["Place", "Entrant", "Points", "W–D–L", "Time"];
  const row = ({ entrant, points, wins, draws, losses, thinking_ms }, index) =>
    el(
      "tr",
      { class: entrant === data.me && "mine" },
      el("td", {}, index + 1),
      el("th", { scope: "row" }, names.get(entrant)),
      el("td", {}, el("b", {}, String(points).replace(/^0\.5|\.5/, "½"))),
      el("td", {}, [wins, draws, losses].join("–")),
      el("td", {}, duration(thinking_ms)),
    );
  return el(
    "div",
    { class: "card" },
    el(
      "table",
      { class: "ranked", "aria-label": "Standings" },
      el(
        "thead",
        {},
        el(
          "tr",
          {},
          heads.map((head) => el("th", { scope: "col" }, head)),
        ),
      ),
      el("tbody", {}, event.standings.map(row)),
    ),
  );
}
