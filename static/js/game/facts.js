// The quiet lines under the controls: what is timed, the terms of play, and the series.

import { $, data, write } from "../dom.js";
import { count, span } from "../notation.js";
import { isSeries, shownName } from "./seats.js";

const TEAMS = "X and △ play O and □, and a line may mix a team’s marks.";

export function drawFacts(game) {
  const { variant, unrated, status, moves, seats } = game.state;
  const facts = [
    $("#facts").dataset.game,
    unrated && "Unrated",
    isSeries(game.state) && series(game),
    status !== "waiting" && game.presence?.watchers && `${game.presence.watchers} watching`,
  ];
  write($("#facts"), facts.filter(Boolean).join(" · "));
  const isOpening = status === "waiting" || (status === "playing" && moves.length < seats.length);
  write($("#terms"), isOpening ? terms(game.state) : "");
  $("#terms").hidden = !$("#terms").textContent;
  if (status === "finished" || (status === "playing" && variant === "classic"))
    $("#rule")?.remove();
  drawTiming(game);
}

export const drawTiming = (game) => write($("#timing"), timing(game));

function series(game) {
  const { seats, series, teams } = game.state;
  const scores = seats
    .filter(({ mark, side }) => mark === side)
    .map((seat) => (teams ? `Team ${seat.side}` : shownName(game, seat)))
    .map((name, at) => `${series.wins[at]} for ${name}`);
  return `Series: ${[...scores, series.draws && count(series.draws, "draw")].filter(Boolean).join(", ")}`;
}

/** What someone agrees to by joining. */
function terms({ status, teams, clock, unrated }) {
  const time = clock
    ? `Each player has ${span(clock.seconds)}${clock.increment ? `, and ${clock.increment} s more a move` : ""}.`
    : "There is no clock.";
  const leaving = `Anyone who stays away for ${span(data.awaySeconds)} on their turn can lose the game.`;
  const pace = status === "waiting" ? [time, leaving, unrated && "It is unrated."] : [];
  return [teams && TEAMS, ...pace].filter(Boolean).join(" ");
}

function timing(game) {
  const { clock, moves, given } = game.state;
  const { mover, claimInMs } = game;
  if (!mover || !game.online) return "";
  const graceMs = clock?.starts_in_ms - (performance.now() - game.receivedAt);
  if (graceMs > 0) return `The clock starts in ${Math.ceil(graceMs / 1000)} s.`;
  if (clock?.starts_in_ms === null && moves.length > given && !game.holds(mover)) {
    return `The clock waits until ${mover.name} opens the game.`;
  }
  if (!claimInMs) return "";
  return `If ${mover.name} stays away, you can claim the game in ${span(Math.ceil(claimInMs / 1000))}.`;
}
