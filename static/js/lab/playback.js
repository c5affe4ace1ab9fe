// Plays a finished game out on a board, a move at a time.

import { reveal, wait } from "../dom.js";
import { cellsOf } from "../notation.js";
import { t } from "../words.js";

const MOVE_MS = 550;

/**
 * Returns a function that starts a game, and stops whichever was playing.
 * @type {(board: Widget, caption: Element) => (game: Played, ending: string) => Promise<void>}
 */
export function playback(board, caption) {
  /** @type {symbol} */
  let playing;
  return async ({ moves, positions, outcome }, ending) => {
    const run = (playing = Symbol());
    reveal(caption.parentElement);
    for (let step = 1; step <= moves.length && playing === run; step += 1) {
      const over = step === moves.length;
      const last = moves[step - 1];
      board.draw({ ...positions[step], last, lines: over ? [outcome.line] : [], over });
      const move = { mark: cellsOf(positions[step])[last], cell: board.nameOf(last) };
      caption.textContent = over ? ending : t("{mark} takes {cell}.", move);
      await wait(MOVE_MS);
    }
  };
}
