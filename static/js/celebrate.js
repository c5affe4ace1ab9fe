// A burst of the winner's marks, from the middle of a board.

import { el, isStill } from "./dom.js";
import { markIcon } from "./notation.js";

const PIECES = 28;
const COLOURS = ["X", "O", "T", "S"];

/** @type {(board: Element, mark: Mark) => void} */
export function celebrate(board, mark) {
  if (isStill()) return;
  const burst = el("div", { class: "burst" }, Array.from({ length: PIECES }, piece));
  burst.onanimationend = ({ target }) => target === burst && burst.remove();
  board.append(burst);

  /** @type {(_: unknown, index: number) => Node} */
  function piece(_, index) {
    const icon = markIcon(mark);
    icon.classList.replace(mark, COLOURS[index % COLOURS.length]);
    icon.style.setProperty("--angle", `${(index / PIECES) * 360}deg`);
    icon.style.setProperty("--reach", `${22 + Math.random() * 26}cqw`);
    return icon;
  }
}
