// The quiet lines under the controls: what is timed, the terms of play, and the series.

import { $, data, fill, reveal, set } from "../dom.js";
import { span } from "../notation.js";
import { isolated, list, sentences, t, tc, tn } from "../words.js";
import { MARKS, isSeries, seatName, teamName } from "./seats.js";
import { game } from "./session.js";

export function drawFacts() {
  const { unrated, outcome, moves, seats } = game.state;
  const watchers = !game.isWaiting && !game.isCalledOff && game.presence?.watchers;
  const facts = [
    unrated && tc("a game", "Unrated"),
    ...(isSeries() ? series() : []),
    watchers && tn("{n} watching", "{n} watching", watchers),
  ];
  fill($("#facts"), facts.filter(Boolean).join(" · "));
  const opening = (game.isWaiting || (!outcome && moves.length < seats.length)) && terms();
  fill(set($("#terms"), { hidden: !opening }), opening);
  $("#rule").hidden = Boolean(outcome);
}

/** During play, the rule lies open if all of it fits on the screen, and is one press away if not. */
export function fitRule() {
  const rule = $("#rule details");
  rule.open = true;
  if (game.state.status === "playing")
    rule.open = rule.getBoundingClientRect().bottom + scrollY <= innerHeight;
  $("summary", rule).onclick = () => requestAnimationFrame(() => reveal(rule));
}

function series() {
  const { seats, series, teams } = game.state;
  const sides = MARKS.flatMap((mark) =>
    seats.filter((seat) => seat.mark === mark && seat.side === mark),
  );
  const scores = sides.map((seat) => {
    const name = teams ? teamName(seat.side) : seatName(seat);
    return `${isolated(name)}\u00a0(${series.wins[seats.indexOf(seat)]})`;
  });
  return [
    // Translators: "Series: Ada (2) and Bob (1)".
    t("Series: {scores}", { scores: list(scores) }),
    series.draws && tn("{n} draw", "{n} draws", series.draws),
  ];
}

/** What someone agrees to by joining. */
function terms() {
  const { seats, teams, clock, unrated } = game.state;
  const sides = teams
    ? t("X and △ play O and □, and a line may mix a team’s marks.")
    : seats.length > 2 && t("If someone leaves, a bot plays on for them.");
  if (!game.isWaiting) return sides;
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

export function timing() {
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
