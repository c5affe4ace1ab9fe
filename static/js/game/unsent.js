// Moves that the server has yet to acknowledge, in order, and kept through a reload.

import { data, toast } from "../dom.js";
import { recall, remember } from "../memory.js";
import { t } from "../words.js";

/** @typedef {{cell: number, version?: number}} Move Its version is set as it is first sent. */

/** @type {(state: State, queue: Move[]) => void} */
export const keep = ({ id, moves }, queue) =>
  remember(`queue.${id}`, queue.length ? { queue, after: moves, by: data.me } : null);

/**
 * What is left to send of moves that were to follow `after`, now that the game stands at `state`.
 * @type {(queue: Move[], after: number[], state: State) => Move[]}
 */
export function remaining(queue, after, { moves, outcome }) {
  const meant = [...after, ...queue.map(({ cell }) => cell)];
  /** @type {(list: number[], start: number[]) => boolean} */
  const begins = (list, start) => start.every((cell, index) => list[index] === cell);
  if (!queue.length || begins(moves, meant)) return [];
  if (begins(moves, after) && begins(meant, moves) && !outcome)
    return queue.slice(moves.length - after.length);
  const late =
    meant.length > moves.length + 1
      ? t("The game had ended, so the later moves do not count.")
      : t("The game had ended, so your last move does not count.");
  toast(outcome ? late : t("The game moved on before your move could be sent."));
  return [];
}

/** @param {State} state */
export function recover(state) {
  const kept = recall(`queue.${state.id}`);
  return kept && kept.by === data.me ? remaining(kept.queue, kept.after, state) : [];
}
