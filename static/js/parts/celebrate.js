// A burst of paper confetti, from the middle of a board.

import { el, isStill } from "../dom.js";

const PIECES = 60;

/** @param {Element} board */
export function celebrate(board) {
  if (isStill()) return;
  const burst = el("div", { class: "burst" }, Array.from({ length: PIECES }, piece));
  burst.onanimationend = ({ target }) => target === burst && burst.remove();
  board.append(burst);
}

function piece() {
  const node = el("div");
  node.style.setProperty("--angle", `${Math.random() * 360}deg`);
  node.style.setProperty("--spin", `${Math.random() * 720}deg`);
  node.style.setProperty("--reach", `${14 + Math.random() * 40}cqw`);
  return node;
}
