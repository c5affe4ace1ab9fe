// A round of pairings, each with links to its games.

import { data, el } from "../dom.js";
import { count } from "../notation.js";
import { tieBreak, times } from "./ties.js";

const LAST_ROUNDS = ["Final", "Semi-finals", "Quarter-finals"];

export function roundName(event, index) {
  const name = event.format === "knockout" && LAST_ROUNDS[event.round_count - 1 - index];
  return name || `Round ${index + 1}`;
}

export function removeButton(entrant, remove) {
  const names = { class: "remove", "aria-label": `Remove ${entrant.name}`, "data-key": entrant.id };
  return el("button", { ...names, onclick: () => remove(entrant) }, "×");
}

/** With `remove`, whoever has not lost gets a button for it. */
export function round(event, title, pairings, remove) {
  const items = pairings.map((each) => el("li", {}, pairing(event, each, remove)));
  return el("div", { class: "round-of-play" }, el("h2", {}, title), el("ol", {}, items));
}

function pairing(event, each, remove) {
  const sides = each.entrants.map((id) =>
    id
      ? side(event, each, event.byId.get(id), remove)
      : el("div", { class: "nobody" }, gap(event, each, id)),
  );
  const games = each.games.map((id, index) => game(event, each, id, index));
  const node = el("div", { class: "pairing" }, el("div", {}, sides), games);
  node.classList.toggle("live", Boolean(each.live));
  node.classList.toggle("mine", Boolean(data.me) && each.entrants.includes(data.me));
  return node;
}

/** A place that is null will stay empty; one that is undefined has yet to be filled. */
function gap(event, { entrants }, id) {
  if (id === undefined) return event.status === "finished" ? "Not played" : "To be decided";
  if (entrants.every((each) => each === null)) return "Nobody";
  return event.bye_points ? `Bye, for ${count(event.bye_points, "point")}` : "Bye";
}

function side(event, each, entrant, remove) {
  const isMissed = each.games.length > 0 && each.forfeits.length === each.games.length;
  const outcome = entrant.id === each.winner ? "through" : (each.winner || isMissed) && "lost";
  const note = isMissed ? "forfeit" : tieNote(each, entrant.id);
  return el(
    "div",
    { class: outcome },
    el("span", { class: "who", title: entrant.name }, entrant.name),
    note && el("small", {}, note),
    remove && outcome !== "lost" && !entrant.hasLeft && removeButton(entrant, remove),
  );
}

function tieNote({ tie_break: tie, winner }, id) {
  if (tie?.by !== "time") return tie && id === winner && tieBreak(tie);
  const [less, more] = times(tie.thinking_ms);
  return id === winner ? `less time: ${less}` : more;
}

function game(event, { entrants, results, forfeits, live }, id, index) {
  const between = entrants.map((each) => event.byId.get(each).name).join(" v ");
  const link = { href: `/g/${id}`, "data-key": id };
  if (id === live)
    return el("a", { ...link, class: "now", "aria-label": `Live: ${between}` }, "Live");
  const won = forfeits.includes(id) ? undefined : results[index];
  const scores = entrants.map((each) =>
    won === undefined ? "–" : won === null ? "½" : Number(won === each),
  );
  const label = `${scores.join(" ")}, game ${index + 1} of ${between}`;
  return el(
    "a",
    { ...link, "aria-label": label },
    scores.map((score) => el("span", {}, score, " ")),
  );
}
