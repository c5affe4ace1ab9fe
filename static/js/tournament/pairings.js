// A round of pairings, each with links to its games.

import { data, el } from "../dom.js";
import { t, tc, tn } from "../words.js";
import { tieBreak, times } from "./ties.js";

const LAST_ROUNDS = [tc("a round", "Final"), t("Semi-finals"), t("Quarter-finals")];

/** @type {Partial<Record<Entrant["status"], string>>} */
export const LEFT = { withdrawn: tc("an entrant", "left"), removed: tc("an entrant", "removed") };

/** @type {(event: Stages, index: number) => string | false} */
const lastRound = ({ format, round_count }, index) =>
  format === "knockout" && LAST_ROUNDS[round_count - 1 - index];

/** @type {(event: Stages, index: number) => string} */
export const roundName = (event, index) =>
  lastRound(event, index) || t("Round {number}", { number: index + 1 });

/**
 * How far a tournament had got in that round.
 * @type {typeof roundName}
 */
export function stageName(event, index) {
  if (event.format === "arena") return t("Arena");
  const values = { number: index + 1, total: event.round_count };
  return lastRound(event, index) || t("Round {number} of {total}", values);
}

/** @type {(entrant: Entrant, remove: (entrant: Entrant) => unknown) => Node} */
export function removeButton(entrant, remove) {
  const label = t("Remove {name}", { name: entrant.name });
  const names = { class: "remove", "aria-label": label, "data-key": entrant.id };
  return el("button", { ...names, onclick: () => remove(entrant) }, "×");
}

/**
 * With `remove`, whoever has not lost gets a button for it.
 * @type {(event: Tournament, title: string, pairings: Pairing[], remove?: Remove) => Element}
 */
export function round(event, title, pairings, remove) {
  const items = pairings.map((each) => el("li", {}, pairing(event, each, remove)));
  return el("div", { class: "round-of-play" }, el("h2", {}, title), el("ol", {}, items));
}

/** @type {(event: Tournament, each: Pairing, remove: Remove) => Node} */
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

/**
 * A place that is null will stay empty; one that is undefined has yet to be filled.
 * @type {(event: Tournament, each: Pairing, id?: string) => string}
 */
function gap(event, { entrants }, id) {
  if (id === undefined)
    return event.status === "finished" ? tc("a game", "Not played") : t("To be decided");
  if (entrants.every((each) => each === null)) return t("Nobody");
  if (!event.bye_points) return tc("a round with no opponent", "Bye");
  return tn("Bye, for {n} point", "Bye, for {n} points", event.bye_points);
}

/** @type {(event: Tournament, each: Pairing, entrant: Entrant, remove: Remove) => Node} */
function side(event, each, entrant, remove) {
  const isMissed = each.games.length > 0 && each.forfeits.length === each.games.length;
  const outcome = entrant.id === each.winner ? "through" : (each.winner || isMissed) && "lost";
  const hasForfeited = each.games.some(
    (id, index) =>
      each.forfeits.includes(id) ||
      (each.walkovers.includes(id) && each.results[index] !== entrant.id),
  );
  const notes = [
    event.format === "knockout" && LEFT[entrant.status], // elsewhere the standings say so
    hasForfeited && tc("an entrant", "forfeit"),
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

/** @type {(each: Pairing, id: string) => string | false} */
function tieNote({ tie_break: tie, winner }, id) {
  if (tie?.by !== "time") return tie && id === winner && tieBreak(tie);
  const { less, more } = times(tie.thinking_ms);
  return id === winner ? t("less time: {time}", { time: less }) : more;
}

/** @type {(event: Tournament, pairing: Pairing, id: string, index: number) => Node} */
function game(event, pairing, id, index) {
  const { entrants, results, forfeits, walkovers, live } = pairing;
  const [one, other] = entrants.map((each) => event.byId.get(each).name);
  const link = { href: `/g/${id}`, "data-key": id };
  if (id === live) {
    // Translators: {one} and {other} are two players, and "v" is "versus".
    const label = t("Live: {one} v {other}", { one, other });
    return el("a", { ...link, class: "now", "aria-label": label }, tc("a game in play", "Live"));
  }
  const won = forfeits.includes(id) ? undefined : results[index];
  const lost = walkovers.includes(id) ? tc("initial of forfeit", "F") : 0;
  const scores = entrants.map((each) =>
    won === undefined ? "–" : won === null ? "½" : won === each ? 1 : lost,
  );
  const values = { score: scores.join(" "), number: index + 1, one, other };
  const label =
    lost || forfeits.includes(id)
      ? t("{score}, game {number} of {one} v {other}, forfeited", values)
      : t("{score}, game {number} of {one} v {other}", values);
  return el(
    "a",
    { ...link, "aria-label": label },
    scores.map((score) => el("span", {}, score, " ")),
  );
}
