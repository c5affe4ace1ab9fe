// What a position's `details` add to its marks, in words. The server works them out.

import { count, spoken, symbol } from "./notation.js";

const COUNTDOWN = 10;

export const isFading = ({ fading = {} }, cell) => Object.values(fading).includes(cell);
export const boardOf = ({ boards = [] }, cell) => boards.find(({ cells }) => cells.includes(cell));

/** The small boards that the other side could play in after this move. */
export function destinations({ boards = [], sends = {} }, cell) {
  if (sends[cell] !== null) return boards.filter((_, index) => index === sends[cell]);
  return boards.filter(({ taken, full }) => !taken && !full);
}

/** What a screen reader says of a cell, after its place and its mark. */
export function factsAbout(details, cell) {
  const small = boardOf(details, cell);
  if (!small) return isFading(details, cell) ? ["vanishes next"] : [];
  const state = small.taken ? `taken by ${spoken(small.taken)}` : small.full ? "full" : "not open";
  return [`${small.name} board${small.open ? "" : ` ${state}`}`, sending(details, cell)];
}

export function sending({ boards, sends = {} }, cell) {
  if (sends[cell] === undefined) return null;
  return sends[cell] === null ? "gives a free choice" : `sends to the ${boards[sends[cell]].name}`;
}

/** What `mark`, who is to move, needs to know; "" where the marks say it all. */
export function situation({ boards = [], fading = {}, moves_left }, mark, nameOf) {
  const open = boards.filter(({ open }) => open);
  const where = open.length > 1 ? "any open" : `the ${open[0]?.name}`;
  const sentences = [
    open.length && `${symbol(mark)} plays in ${where} board.`,
    mark in fading && `${nameOf(fading[mark])} vanishes next.`,
    moves_left && moves_left <= COUNTDOWN && `${count(moves_left, "move")} left.`,
  ];
  return sentences.filter(Boolean).join(" ");
}
