// What a position's `details` add to its marks, in words. The server works them out.

import { aloud } from "./dom.js";
import { EMPTY, cellsOf, spoken, symbol } from "./notation.js";
import { sentences, t, tc, tn } from "./words.js";

const COUNTDOWN = 10;
const SMALL_BOARDS = [
  // Translators: this and the next eight name the small boards of Ultimate.
  t("top left board"),
  t("top board"),
  t("top right board"),
  t("left board"),
  t("centre board"),
  t("right board"),
  t("bottom left board"),
  t("bottom board"),
  t("bottom right board"),
];

/** @type {(details: Details, cell: number) => boolean} */
export const isFading = ({ fading = {} }, cell) => Object.values(fading).includes(cell);
/** @type {(details: Details, cell: number) => SmallBoard | undefined} */
export const boardOf = ({ boards = [] }, cell) => boards.find(({ cells }) => cells.includes(cell));

/**
 * The small boards that the other side could play in after this move.
 * @type {(details: Details, cell: number | null) => SmallBoard[]}
 */
export function destinations({ boards = [], sends = {} }, cell) {
  if (sends[cell] !== null) return boards.filter((_, index) => index === sends[cell]);
  return boards.filter(({ taken, full }) => !taken && !full);
}

/**
 * What a screen reader says of a cell, after its place and its mark.
 * @type {(details: Details, cell: number) => string[]}
 */
export function factsAbout(details, cell) {
  const small = boardOf(details, cell);
  // Translators: said of a mark, after its cell: "b2, X, vanishes next".
  if (!small) return isFading(details, cell) ? [t("vanishes next")] : [];
  const name = SMALL_BOARDS[details.boards.indexOf(small)];
  return [name, !small.open && whyClosed(small), sending(details, cell)];
}

/** @param {SmallBoard} small */
function whyClosed({ taken, full }) {
  if (taken) return tc("small board", "taken by {mark}", { mark: spoken(taken) });
  return full ? tc("small board", "full") : tc("small board", "not open");
}

/** @type {(details: Details, cell: number) => string | null} */
function sending({ sends = {} }, cell) {
  if (sends[cell] === undefined) return null;
  // Translators: said of a move in Ultimate, after which the other side may play in any board.
  if (sends[cell] === null) return t("gives a free choice");
  // Translators: said of a move in Ultimate. {board} is a name such as "top left board".
  return t("sends to the {board}", { board: SMALL_BOARDS[sends[cell]] });
}

/**
 * Whether the side to move has a choice of boards, because the one that it was sent to is closed.
 * @param {SmallBoard[]} boards
 */
export function isSentAway(boards = []) {
  const open = boards.filter(({ open }) => open).length;
  return open > 1 && open < boards.length;
}

/**
 * What the move on this cell did, if it took a small board.
 * @type {(details: Details, cell: number) => string | undefined}
 */
export function capture(details, cell) {
  const small = boardOf(details, cell);
  if (!small?.taken) return;
  const board = SMALL_BOARDS[details.boards.indexOf(small)];
  // Translators: {board} is a name such as "top left board".
  return t("{mark} took the {board}.", { mark: symbol(small.taken), board });
}

/**
 * Why a press on this cell did nothing.
 * @type {(drawing: Drawing, cell: number) => string}
 */
export function whyNot({ board, turn, idle = "", details = {} }, cell) {
  if (!turn) return idle;
  const small = boardOf(details, cell);
  if (small?.taken || small?.full) return t("That board is closed. Play in a bright one.");
  if (isFading(details, cell)) return t("That cell is taken until its mark vanishes.");
  if (cellsOf({ board })[cell] !== EMPTY) return t("That one is taken.");
  return t("The last move sent you to the bright board. Play there.");
}

/**
 * What `mark`, who is to move, needs to know; "" where the marks say it all.
 * @type {(details: Details, mark: Mark, nameOf: (cell: number) => string) => string}
 */
export function situation({ boards = [], fading = {}, moves_left }, mark, nameOf) {
  const open = SMALL_BOARDS.filter((_, index) => boards[index]?.open);
  const values = { mark: symbol(mark), board: open[0] };
  return sentences(
    // Translators: {board} is a name such as "top left board".
    open.length === 1 && t("{mark} plays in the {board}.", values),
    isSentAway(boards) && t("Sent to a closed board, {mark} plays in any open board.", values),
    mark in fading && aloud(t("{cell} vanishes next.", { cell: nameOf(fading[mark]) })),
    mark in fading && t("The faded {mark} vanishes, and will not count in a line.", values),
    moves_left && moves_left <= COUNTDOWN && tn("{n} move left.", "{n} moves left.", moves_left),
  );
}
