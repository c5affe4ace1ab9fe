// What a seat or an entrant is called, in this page's language.

import { data } from "../dom.js";
import { t } from "../words.js";

/**
 * With the number that tells a tournament's namesakes apart. Null for an open seat.
 * @param {Named} someone
 */
export function shownName({ player, name, namesake, forgotten, bot, unbeatable }) {
  const person = forgotten ? t("Former player") : name;
  // A seat that a bot plays on for someone keeps their name.
  const shown = bot && !player ? data.botNames[unbeatable ? "unbeatable" : bot] : person;
  return namesake ? `${shown} ${namesake}` : shown;
}
