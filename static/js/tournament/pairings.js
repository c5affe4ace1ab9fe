// A round of pairings, each with links to its games.

import { data, el } from "../dom.js";
import { t, tc, tn } from "../words.js";
import { mayRemove, removeButton } from "./actions.js";
import { event } from "./event.js";
import { tieBreak, times } from "./terms.js";

/** @type {Partial<Record<Entrant["status"], string>>} */
export const LEFT = { withdrawn: tc("an entrant", "left"), removed: tc("an entrant", "removed") };

/** @param {Entrant} entrant */
export const who = ({ name }) => el("span", { class: "who", title: name }, name);

/** @type {(title: string, pairings: Pairing[]) => Element} */
export function round(title, pairings) {
  const items = pairings.map((each) => el("li", {}, pairing(each)));
  return el("div", { class: "round-of-play" }, el("h2", {}, title), el("ol", {}, items));
}

/** @param {Pairing} each */
function pairing(each) {
  const sides = each.entrants.map((id) =>
    id ? side(each, event.byId.get(id)) : el("div", { class: "nobody" }, gap(each, id)),
  );
  const games = each.games.map((id, index) => game(each, id, index));
  const isOwn = data.me && each.entrants.includes(data.me);
  const looks = ["pairing", each.live && "live", isOwn && "mine"];
  return el("div", { class: looks }, el("div", {}, sides), games);
}

/**
 * A place that is null will stay empty; one that is undefined has yet to be filled.
 * @type {(each: Pairing, id?: string) => string}
 */
function gap({ entrants }, id) {
  if (id === undefined)
    return event.status === "finished" ? tc("a game", "Not played") : t("To be decided");
  if (entrants.every((each) => each === null)) return t("Nobody");
  if (!event.bye_points) return tc("a round with no opponent", "Bye");
  return tn("Bye, for {n} point", "Bye, for {n} points", event.bye_points);
}

/** @type {(each: Pairing, entrant: Entrant) => Node} */
function side(each, entrant) {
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
  const isStillIn = event.format === "knockout" && event.rounds.at(-1).includes(each);
  const button = isStillIn && outcome !== "lost" && mayRemove() && removeButton(entrant);
  return el("div", { class: outcome }, who(entrant), note && el("small", {}, note), button);
}

/** @type {(each: Pairing, id: string) => string | false} */
function tieNote({ tie_break: tie, winner }, id) {
  if (tie?.by !== "time") return tie && id === winner && tieBreak(tie);
  const { less, more } = times(tie.thinking_ms);
  return id === winner ? t("less time: {time}", { time: less }) : more;
}

/** @type {(pairing: Pairing, id: string, index: number) => Node} */
function game(pairing, id, index) {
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
  const shown = scores.map((score) => el("span", {}, score, " "));
  return el("a", { ...link, "aria-label": label }, shown);
}
