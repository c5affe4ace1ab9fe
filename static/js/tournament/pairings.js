// A round of pairings, each with links to its games.

import { data, el } from "../dom.js";
import { count } from "../notation.js";
import { tieBreak, times } from "./ties.js";

const LAST_ROUNDS = ["Final", "Semi-finals", "Quarter-finals"];

export const LEFT = { withdrawn: "left", removed: "removed" };

const lastRound = ({ format, round_count }, index) =>
  format === "knockout" && LAST_ROUNDS[round_count - 1 - index];

export const roundName = (event, index) => lastRound(event, index) || `Round ${index + 1}`;

/** How far a tournament had got in that round. */
export function stageName(event, index) {
  if (event.format === "arena") return "Arena";
  return lastRound(event, index) || `Round ${index + 1} of ${event.round_count}`;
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
  const hasForfeited = each.games.some(
    (id, index) =>
      each.forfeits.includes(id) || (isWalkover(each, id) && each.results[index] !== entrant.id),
  );
  const notes = [
    event.format === "knockout" && LEFT[entrant.status], // elsewhere the standings say so
    hasForfeited && "forfeit",
    tieNote(each, entrant.id),
  ];
  const note = notes.filter(Boolean).join(" · ");
  return el(
    "div",
    { class: outcome },
    el("span", { class: "who", title: entrant.name }, entrant.name),
    note && el("small", {}, note),
    remove && outcome !== "lost" && !entrant.hasLeft && removeButton(entrant, remove),
  );
}

const isWalkover = ({ walkovers }, id) => walkovers?.includes(id);

function tieNote({ tie_break: tie, winner }, id) {
  if (tie?.by !== "time") return tie && id === winner && tieBreak(tie);
  const [less, more] = times(tie.thinking_ms);
  return id === winner ? `less time: ${less}` : more;
}

function game(event, pairing, id, index) {
  const { entrants, results, forfeits, live } = pairing;
  const between = entrants.map((each) => event.byId.get(each).name).join(" v ");
  const link = { href: `/g/${id}`, "data-key": id };
  if (id === live)
    return el("a", { ...link, class: "now", "aria-label": `Live: ${between}` }, "Live");
  const won = forfeits.includes(id) ? undefined : results[index];
  const lost = isWalkover(pairing, id) ? "F" : 0;
  const scores = entrants.map((each) =>
    won === undefined ? "–" : won === null ? "½" : won === each ? 1 : lost,
  );
  const label =
    lost || forfeits.includes(id)
      ? `${scores.join(" ")}, game ${index + 1} of ${between}, forfeited`
      : `${scores.join(" ")}, game ${index + 1} of ${between}`;
  return el(
    "a",
    { ...link, "aria-label": label },
    scores.map((score) => el("span", {}, score, " ")),
  );
}
