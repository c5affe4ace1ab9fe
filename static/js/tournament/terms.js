// How a round is named, and how a tie-break is told.

import { amount } from "../notation.js";
import { t, tc } from "../words.js";

const LAST_ROUNDS = [tc("a round", "Final"), t("Semi-finals"), t("Quarter-finals")];
const REASONS = {
  wins: t("Tie-break: more wins."),
  head_to_head: t("Tie-break: head-to-head."),
  stayed: t("Tie-break: staying to the end."),
  play: t("Tie-break: points won in play."),
  person: t("Tie-break: a person goes ahead of a bot."),
  seed: t("Tie-break: higher seed."),
};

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

/**
 * Both thinking times, as finely as it takes to tell them apart.
 * @param {number[]} thinking_ms
 */
export function times(thinking_ms) {
  const digits = Math.abs(thinking_ms[0] - thinking_ms[1]) < 200 ? 3 : 1;
  const fixed = { minimumFractionDigits: digits, maximumFractionDigits: digits };
  const [less, more] = thinking_ms.map((ms) =>
    amount(ms / 1000, "second", { unitDisplay: "narrow", ...fixed }),
  );
  return { less, more };
}

/** @param {Tie} tie */
export const tieBreak = ({ by, thinking_ms }) =>
  by === "time"
    ? t("Tie-break: less thinking time, {less} to {more}.", times(thinking_ms))
    : REASONS[by];
