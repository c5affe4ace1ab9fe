// The part of a form that chooses a game, a board and a clock.

import { request } from "../api.js";
import { $, fill, set } from "../dom.js";
import { t } from "../words.js";

const USUAL_LINE = 5;
/** @type {Record<string, string>} */
const VALUES = {
  draw: t("A draw with best play."),
  win: t("The first player can force a win."),
};

/**
 * Keeps k within the size, and returns both.
 * @param {Fields} fields
 */
export function readBoard({ size, k }) {
  for (const option of k.options) {
    const isTooLong = Number(option.value) > Number(size.value);
    set(option, { hidden: isTooLong, disabled: isTooLong });
  }
  k.value = Math.min(k.value, size.value);
  size.dataset.was = size.value;
  return { size: Number(size.value), k: Number(k.value) };
}

/**
 * A larger size brings a longer line with it, up to five in a row or what `longest` says.
 * @type {(fields: Fields, longest?: () => number) => void}
 */
export function lengthenWithSize({ size, k }, longest) {
  size.oninput = () => {
    const hasGrown = Number(size.value) > Number(size.dataset.was);
    if (hasGrown) k.value = Math.max(k.value, Math.min(size.value, longest?.() ?? USUAL_LINE));
  };
}

/**
 * Brings the picker up to date, and returns the board.
 * @param {Fields} fields
 */
export function showBoard(fields) {
  const isPreset = fields.preset.value !== "custom";
  if (isPreset) [fields.size.value, fields.k.value] = fields.preset.value.split(",");
  $("#custom").hidden = isPreset;
  return readBoard(fields);
}

/** @type {symbol} */
let asked;

/**
 * Says what is known of these rules. Returns their bots, unless other rules were chosen meanwhile.
 * @type {(rules: object) => Promise<BotChoice[] | null>}
 */
export async function describe(rules) {
  const run = (asked = Symbol());
  const reply = await request("POST", "/rules", rules);
  if (run !== asked) return null;
  fill($("#known"), VALUES[reply.value] ?? "");
  return reply.bots;
}

/** @param {Fields} fields */
export function readClock({ clock }) {
  const [seconds, increment] = clock.value.split(",").map(Number);
  return seconds ? { seconds, increment } : null;
}
