// A move that the server has yet to acknowledge, kept through a reload.

import { data, toast } from "../dom.js";
import { recall, remember } from "../memory.js";
import { t } from "../words.js";

/** @type {(state: State, move: object) => void} */
export const keep = ({ id, moves }, move) =>
  remember(`unsent.${id}`, { ...move, after: moves, by: data.me });

/** @param {State} state */
export const forget = ({ id }) => remember(`unsent.${id}`, null);

/**
 * The move that was kept, if it can still be played on the board that it was meant for.
 * @param {State} state
 */
export function recover(state) {
  const kept = recall(`unsent.${state.id}`);
  if (!kept || kept.by !== data.me) return null;
  forget(state);
  const { cell, version, after } = kept;
  if (String(after) === String(state.moves) && !state.outcome) return { cell, version };
  if (state.moves[after.length] !== cell)
    toast(t("The game moved on before your move could be sent."));
  return null;
}
