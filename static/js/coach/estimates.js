// How a proof and an estimate are told, so that nobody takes one for the other.

import { lang, t, tc } from "../words.js";

const EVEN = 0.05;
const percent = new Intl.NumberFormat(lang, { style: "percent" });

/** For a cell that looks best, and is not proved to be. */
export const GUESS = { text: "★", tone: "maybe", label: tc("cell", "looks best") };

/**
 * Who is ahead, given the first side's chance.
 * @type {(sides: Mark[], chance: number, isProved: boolean) => string}
 */
export function standing(sides, chance, isProved) {
  const mark = sides[chance > 0.5 ? 0 : 1];
  if (isProved) {
    return chance === 0.5 ? t("A draw with best play.") : t("{mark} can force a win.", { mark });
  }
  if (Math.abs(chance - 0.5) < EVEN) return t("The game looks about even.");
  const rounded = Math.min(Math.round(20 * Math.max(chance, 1 - chance)) / 20, 0.95);
  // Translators: {chance} is a percentage, such as 70%.
  return t("{mark} seems to lead, with a chance of about {chance}.", {
    mark,
    chance: percent.format(rounded),
  });
}

/** @param {boolean} isProved */
export const sureness = (isProved) =>
  isProved ? t("Proved") : tc("a guess, not a proof", "Estimate");
