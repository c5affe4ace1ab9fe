// How a tie-break is told.

import { amount } from "../notation.js";
import { t } from "../words.js";

const REASONS = {
  wins: t("Tie-break: more wins."),
  head_to_head: t("Tie-break: head-to-head."),
  stayed: t("Tie-break: staying to the end."),
  play: t("Tie-break: points won in play."),
  person: t("Tie-break: a person goes ahead of a bot."),
  seed: t("Tie-break: higher seed."),
};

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
