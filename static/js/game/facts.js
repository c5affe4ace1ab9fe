// The quiet lines under the controls: what is timed, the terms of play, and the series.

import { $, data, reveal, write } from "../dom.js";
import { span } from "../notation.js";
import { isolated, list, sentences, t, tc, tn } from "../words.js";
import { MARKS, isSeries, seatName, teamName } from "./seats.js";

/** @param {Session} game */
export function drawFacts(game) {
  const { unrated, outcome, status, moves, seats } = game.state;
  const watchers = game.presence?.watchers;
  const facts = [
    unrated && tc("a game", "Unrated"),
    ...(isSeries(game.state) ? series(game) : []),
    status !== "waiting" &&
      outcome?.reason !== "cancelled" &&
      watchers &&
      tn("{n} watching", "{n} watching", watchers),
  ];
  write($("#facts"), facts.filter(Boolean).join(" · "));
  const isOpening = status === "waiting" || (status === "playing" && moves.length < seats.length);
  write($("#terms"), isOpening ? terms(game.state) : "");
  $("#terms").hidden = !$("#terms").textContent;
  $("#rule").hidden = status === "finished";
  drawTiming(game);
}

/**
 * During play, the rule lies open if all of it fits on the screen, and is one press away if not.
 * @param {Session} game
 */
export function fitRule({ state }) {
  const rule = $("#rule details");
  rule.open = true;
  if (state.status === "playing")
    rule.open = rule.getBoundingClientRect().bottom + scrollY <= innerHeight;
  $("summary", rule).onclick = () => requestAnimationFrame(() => reveal(rule));
}

/** @param {Session} game */
export const drawTiming = (game) => write($("#timing"), timing(game));

/** @param {Session} game */
function series(game) {
  const { seats, series, teams } = game.state;
  const sides = MARKS.flatMap((mark) =>
    seats.filter((seat) => seat.mark === mark && seat.side === mark),
  );
  const scores = sides.map((seat) => {
    const name = teams ? teamName(seat.side) : seatName(game, seat);
    return `${isolated(name)}\u00a0(${series.wins[seats.indexOf(seat)]})`;
  });
  return [
    // Translators: "Series: Ada (2) and Bob (1)".
    t("Series: {scores}", { scores: list(scores) }),
    series.draws && tn("{n} draw", "{n} draws", series.draws),
  ];
}

/**
 * What someone agrees to by joining.
 * @param {State} state
 */
function terms({ status, seats, teams, clock, unrated }) {
  const sides = teams
    ? t("X and △ play O and □, and a line may mix a team’s marks.")
    : seats.length > 2 && t("If someone leaves, a bot plays on for them.");
  if (status !== "waiting") return sentences(sides);
  const time = span(data.awaySeconds);
  return sentences(
    sides,
    clock ? pace(clock) : t("There is no clock."),
    t("Stay away for {time} on your turn, and you can lose.", { time }),
    unrated && t("This game is unrated."),
  );
}

/** @param {TimeControl} clock */
function pace({ seconds, increment }) {
  const times = { time: span(seconds), extra: span(increment) };
  return increment
    ? t("Each player has {time}, plus {extra} a move.", times)
    : t("Each player has {time}.", times);
}

/** @param {Session} game */
function timing(game) {
  const { clock, moves, given } = game.state;
  const { mover, claimInMs } = game;
  if (!mover || !game.online) return "";
  const graceMs = clock?.starts_in_ms - (performance.now() - game.receivedAt);
  if (graceMs > 0)
    return t("The clock starts in {time}.", { time: span(Math.ceil(graceMs / 1000)) });
  if (clock?.starts_in_ms === null && moves.length > given && !game.holds(mover)) {
    return t("The clock waits until {name} opens the game.", { name: mover.name });
  }
  if (!claimInMs) return "";
  const time = span(Math.ceil(claimInMs / 1000));
  return t("If {name} stays away, you can claim the game in {time}.", { name: mover.name, time });
}
