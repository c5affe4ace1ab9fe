// How marks, cells and boards are written and drawn.

import { data, sprite } from "./dom.js";
import { lang, tc } from "./words.js";

export const EMPTY = ".";

/** @type {Record<Mark, string>} */
const SYMBOLS = { T: "△", S: "□" };
/** @type {Record<Mark, string>} */
const SPOKEN = { T: tc("mark", "triangle"), S: tc("mark", "square"), [EMPTY]: tc("cell", "empty") };

/** @param {Mark} mark */
export const markIcon = (mark) => sprite(mark, `mark ${mark}`);
/** @param {Mark} mark */
export const symbol = (mark) => SYMBOLS[mark] ?? mark;
/** @param {Mark} mark */
export const spoken = (mark) => SPOKEN[mark] ?? mark;
/** @param {number} column */
export const letter = (column) => String.fromCharCode(97 + column);
/** @type {(cell: number, size: number) => string} */
export const cellName = (cell, size) => letter(cell % size) + (Math.floor(cell / size) + 1);

/**
 * What stands on each cell of a position that the server sent.
 * @param {{board: string[]}} position
 */
export const cellsOf = ({ board }) => [...board.join("")];

/**
 * The position after a move that the server has yet to confirm. Only the server can say which
 * cells and small boards are open next.
 * @type {(position: Position, cell: number, mark: Mark) => Position}
 */
export function guessed(position, cell, mark) {
  const board = cellsOf(position);
  const { [mark]: gone, ...fading } = position.details.fading ?? {};
  if (gone !== undefined) board[gone] = EMPTY;
  board[cell] = mark;
  const order = { ...position.details.order };
  order[mark] &&= [...order[mark].filter((each) => each !== gone), cell];
  if (order[mark]?.length >= data.marksKept) fading[mark] = order[mark][0];
  const boards = position.details.boards?.map((small) => ({ ...small, open: false }));
  return { board, legal: null, details: { ...position.details, fading, order, boards, sends: {} } };
}

/** @type {(rules: Rules, moves: string) => string} */
export function analysisLink({ variant, size, k, first }, moves) {
  /** @type {[string, any][]} */
  const all = Object.entries({ variant, size, k, first, moves });
  return `/analysis?${new URLSearchParams(all.filter(([, value]) => value))}`;
}

const UNITS = { day: 86_400, hour: 3600, minute: 60 };

/** @type {(number: number, unit: string, options?: Intl.NumberFormatOptions) => string} */
export const amount = (number, unit, options) =>
  number.toLocaleString(lang, { style: "unit", unit, unitDisplay: "long", ...options });

/**
 * A span of time in its largest fitting unit, such as "3 days".
 * @param {number} seconds
 */
export function span(seconds) {
  const fitting = Object.entries(UNITS).find(([, length]) => seconds >= 1.5 * length);
  const [unit, length] = fitting ?? ["second", 1];
  return amount(Math.round(seconds / length), unit);
}

/** @param {number} ms */
export function duration(ms) {
  const seconds = Math.ceil(ms / 1000);
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
  const shown = parts[0] ? parts : parts.slice(1);
  return shown.map((part, index) => String(part).padStart(index ? 2 : 1, "0")).join(":");
}

/** @param {number} number */
export const points = (number) => String(number).replace(/^0\.5|\.5/, "½");
