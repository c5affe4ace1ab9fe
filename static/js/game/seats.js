// The cards that show who sits where, and how they are doing.

import { $, $$, el, fill, set, write } from "../dom.js";
import { spoken } from "../notation.js";
import { showOwnName } from "../rename.js";

const OUT = { resigned: "Resigned", timeout: "Out of time", left: "Left" };

export function drawSeats(game) {
  const { seats, clock, series } = game.state;
  $$(".seat").forEach((card, index) => {
    const seat = seats[index];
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

export const isSeries = (state) => seriesLength(state) > (state.seats[0].result ? 1 : 0);

/** How many games of this series are over. */
function seriesLength({ series, teams }) {
  return series.wins
    .slice(0, teams ? 2 : undefined)
    .reduce((sum, wins) => sum + wins, series.draws);
}

function linkOf(game, seat) {
  if (!seat.player || !game.presence || game.isAlone) return null;
  const isHere = game.holds(seat) ? game.online : game.presence.connected.includes(seat.player);
  return isHere ? "here" : "away";
}

/** People who share a screen are numbered. */
export function shownName(game, seat) {
  const isShared = game.holds(seat) && game.own.length > 1;
  const open =
    game.state.invited?.mark === seat.mark ? `For ${game.state.invited.name}` : "Open seat";
  return isShared
    ? `Player ${playerNumber(game, game.state.seats.indexOf(seat))}`
    : (seat.name ?? open);
}

function drawName(root, game, seat) {
  // A namesake's number is no part of the name, so it must not be offered for editing.
  if (game.holds(seat) && game.own.length === 1 && !seat.namesake)
    return showOwnName(root, seat.name);
  delete root.dataset.name;
  const name = shownName(game, seat);
  const href = seat.player && !game.holds(seat) && `/p/${seat.player}`;
  if (root.textContent !== name) fill(root, el(href ? "a" : "span", { href, title: name }, name));
}

/** Where people share a screen, a rematch moves each of them on by a seat. */
function playerNumber({ state, own }, index) {
  if (own.length < state.seats.length) return own.indexOf(state.seats[index]) + 1;
  const earlier = Math.max(seriesLength(state) - (state.outcome ? 1 : 0), 0);
  return ((index + earlier) % own.length) + 1;
}

function caption(game, seat, link) {
  const { rating_changes, teams } = game.state;
  const change = rating_changes[seat.mark];
  if (change !== undefined) return `Elo ${change < 0 ? "−" : "+"}${Math.abs(change)}`;
  if (seat.out) return OUT[seat.out];
  let state = { here: "Here", away: "Away" }[link];
  if (seat.bot)
    state = seat === game.mover ? "Thinking…" : seat.level ? `Level ${seat.level}` : "Bot";
  if (game.holds(seat) && game.own.length === 1) state = "You";
  return [teams && `Team ${seat.side}`, state].filter(Boolean).join(" · ");
}
