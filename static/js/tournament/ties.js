// How a tie-break is told.

const WORDS = {
  time: "less thinking time",
  wins: "more wins",
  head_to_head: "head-to-head",
  stayed: "staying to the end",
  play: "points won in play",
  person: "holding a bot level",
  seed: "higher seed",
};

/** Both thinking times, as finely as it takes to tell them apart. */
export function times(thinking_ms) {
  const digits = Math.abs(thinking_ms[0] - thinking_ms[1]) < 200 ? 3 : 1;
  return thinking_ms.map((ms) => `${(ms / 1000).toFixed(digits)}\u00a0s`);
}

export const tieBreak = ({ by, thinking_ms }) =>
  by === "time" ? `${WORDS.time}, ${times(thinking_ms).join(" to ")}` : WORDS[by];
