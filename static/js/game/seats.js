// The cards that show who sits where, and how they are doing.

import { $, data, el, fill, set } from "../dom.js";
import { recall, remember } from "../memory.js";
import { spoken, symbol } from "../notation.js";
import { showName } from "../player/rename.js";
import { t, tc } from "../words.js";
import { game } from "./session.js";

const OUT = {
  resigned: tc("seat", "Resigned"),
  timeout: tc("seat", "Out of time"),
  left: tc("seat", "Left"),
};
export const MARKS = ["X", "O", "T", "S"];
const LINKS = { here: tc("seat", "Here"), away: tc("seat", "Away") };

export function drawSeats() {
  const { seats, clock, series } = game.state;
  seats.forEach((seat, index) => {
    const card = $(`.seat.${seat.mark}`);
    const link = linkOf(seat);
    set(card, { "aria-current": seat === game.mover, "data-link": link });
    set($(".mark", card), { "aria-hidden": false, role: "img", "aria-label": spoken(seat.mark) });
    card.classList.toggle("open", !seat.name);
    card.classList.toggle("timed", Boolean(clock));
    card.classList.toggle("thinking", seat === game.mover && Boolean(seat.bot));
    card.classList.toggle("won", seat.result === "win");
    drawName($(".name", card), seat);
    fill($("small", card), caption(seat, link));
    fill($(".score", card), isSeries() && series.wins[index]);
  });
}

/** Whether any game before this one counts. */
export function isSeries() {
  const { series, teams, seats } = game.state;
  const wins = series.wins.slice(0, teams ? 2 : undefined); // partners have the same
  return wins.reduce((sum, each) => sum + each, series.draws) > (seats[0].result ? 1 : 0);
}

/** @param {Seat} seat */
function linkOf(seat) {
  if (!seat.player || !game.presence || game.isAlone) return null;
  return (game.holds(seat) ? !game.online : game.isAway(seat)) ? "away" : "here";
}

/**
 * The names typed for people who share this screen, by mark. They never leave the device.
 * @returns {Record<Mark, string>}
 */
const typedNames = () => (data.mayTypeName && recall("sharers")?.names) || {};

/** @type {(seat: Seat) => string} */
export function seatName(seat) {
  const { invited } = game.state;
  if (game.holds(seat) && game.own.length > 1)
    return (
      typedNames()[seat.mark] ?? t("Player {number}", { number: MARKS.indexOf(seat.mark) + 1 })
    );
  // Translators: a seat that is kept for someone.
  if (invited?.mark === seat.mark) return t("For {name}", { name: invited.name });
  return seat.name ?? tc("one that is free", "Open seat");
}

/** @param {Mark} side */
export const teamName = (side) => t("Team {mark}", { mark: symbol(side) });

/** @type {(root: HTMLElement, seat: Seat) => void} */
function drawName(root, seat) {
  // A namesake's number is no part of the name, so it must not be offered for editing.
  if (game.holds(seat) && game.own.length === 1 && !seat.namesake) return showName(root, seat.name);
  if (game.holds(seat) && game.own.length > 1 && data.mayTypeName)
    return showName(root, seatName(seat), (name) => {
      remember("sharers", { by: data.me, names: { ...typedNames(), [seat.mark]: name } });
      return { name };
    });
  const name = isLevel(seat) ? t("Level {level}", { level: seat.level }) : seatName(seat);
  const href = seat.player && !game.holds(seat) && `/p/${seat.player}`;
  fill(root, el(href ? "a" : "span", { href, title: name }, name));
}

/**
 * A bot's card leads with its level, but in a tournament, which knows it by name.
 * @type {(seat: Seat) => boolean}
 */
const isLevel = ({ level, player }) => Boolean(level && !player && !game.state.tournament);

/** @type {(seat: Seat, link: "here" | "away" | null) => string} */
function caption(seat, link) {
  const { rating_changes, teams } = game.state;
  const change = rating_changes[seat.mark];
  const sign = change < 0 ? "−" : change > 0 ? "+" : "±";
  if (change !== undefined) return t("Rating {change}", { change: sign + Math.abs(change) });
  if (seat.out) return OUT[seat.out];
  let state = LINKS[link];
  if (seat.bot) state = seat.level ? t("Level {level}", { level: seat.level }) : t("Bot");
  if (isLevel(seat)) state = seat.name;
  if (seat.bot && seat === game.mover) state = t("Thinking…");
  if (game.holds(seat) && game.own.length === 1) state = t("You");
  return [teams && teamName(seat.side), state].filter(Boolean).join(" · ");
}
