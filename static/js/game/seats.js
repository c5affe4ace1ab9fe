// The cards that show who sits where, and how they are doing.

import { $, data, el, fill, set, write } from "../dom.js";
import { recall, remember } from "../memory.js";
import { spoken, symbol } from "../notation.js";
import { showName, showOwnName } from "../rename.js";
import { t, tc } from "../words.js";

const OUT = {
  resigned: tc("seat", "Resigned"),
  timeout: tc("seat", "Out of time"),
  left: tc("seat", "Left"),
};
export const MARKS = ["X", "O", "T", "S"];
const LINKS = { here: tc("seat", "Here"), away: tc("seat", "Away") };

/** @param {Session} game */
export function drawSeats(game) {
  const { seats, clock, series } = game.state;
  seats.forEach((seat, index) => {
    const card = $(`.seat.${seat.mark}`);
    const link = linkOf(game, seat);
    set(card, { "aria-current": seat === game.mover, "data-link": link });
    set($(".mark", card), { "aria-hidden": false, role: "img", "aria-label": spoken(seat.mark) });
    card.classList.toggle("open", !seat.name);
    card.classList.toggle("timed", Boolean(clock));
    card.classList.toggle("thinking", seat === game.mover && Boolean(seat.bot));
    drawName($(".name", card), game, seat);
    write($("small", card), caption(game, seat, link));
    write($(".score", card), isSeries(game.state) ? String(series.wins[index]) : "");
  });
}

/** @param {State} state */
export const isSeries = (state) => seriesLength(state) > (state.seats[0].result ? 1 : 0);

/**
 * How many games of this series are over.
 * @param {State} state
 */
function seriesLength({ series, teams }) {
  return series.wins
    .slice(0, teams ? 2 : undefined)
    .reduce((sum, wins) => sum + wins, series.draws);
}

/** @type {(game: Session, seat: Seat) => "here" | "away" | null} */
function linkOf(game, seat) {
  if (!seat.player || !game.presence || game.isAlone) return null;
  const isHere = game.holds(seat) ? game.online : game.presence.connected.includes(seat.player);
  return isHere ? "here" : "away";
}

/**
 * The names typed for people who share this screen, by mark. They never leave the device.
 * @returns {Record<Mark, string>}
 */
const typedNames = () => (data.mayTypeName && recall("sharers")?.names) || {};

/** @type {(game: Session, seat: Seat) => string} */
export function seatName(game, seat) {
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

/** @type {(root: HTMLElement, game: Session, seat: Seat) => void} */
function drawName(root, game, seat) {
  // A namesake's number is no part of the name, so it must not be offered for editing.
  if (game.holds(seat) && game.own.length === 1 && !seat.namesake)
    return showOwnName(root, seat.name);
  if (game.holds(seat) && game.own.length > 1 && data.mayTypeName)
    return showName(root, seatName(game, seat), (name) => {
      remember("sharers", { by: data.me, names: { ...typedNames(), [seat.mark]: name } });
      return { name };
    });
  delete root.dataset.name;
  const name = isLevel(game, seat)
    ? t("Level {level}", { level: seat.level })
    : seatName(game, seat);
  const href = seat.player && !game.holds(seat) && `/p/${seat.player}`;
  if (root.textContent !== name) fill(root, el(href ? "a" : "span", { href, title: name }, name));
}

/**
 * A bot's card leads with its level, but in a tournament, which knows it by name.
 * @type {(game: Session, seat: Seat) => boolean}
 */
const isLevel = ({ state }, { level, player }) => Boolean(level && !player && !state.tournament);

/** @type {(game: Session, seat: Seat, link: "here" | "away" | null) => string} */
function caption(game, seat, link) {
  const { rating_changes, teams } = game.state;
  const change = rating_changes[seat.mark];
  if (change !== undefined)
    return t("Rating {change}", { change: change < 0 ? `−${-change}` : `+${change}` });
  if (seat.out) return OUT[seat.out];
  let state = LINKS[link];
  if (seat.bot) state = seat.level ? t("Level {level}", { level: seat.level }) : t("Bot");
  if (isLevel(game, seat)) state = seat.name;
  if (seat.bot && seat === game.mover) state = t("Thinking…");
  if (game.holds(seat) && game.own.length === 1) state = t("You");
  return [teams && teamName(seat.side), state].filter(Boolean).join(" · ");
}
