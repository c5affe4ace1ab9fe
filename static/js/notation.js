// How marks, cells and boards are written and drawn.

import { sprite } from "./dom.js";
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
 * The cells and details to draw, with any move that the server has yet to confirm.
 * @type {(position: Position, cell?: number, mark?: Mark) => {cells: string[], details: Details}}
 */
export function guessed(position, cell, mark) {
  const cells = cellsOf(position);
  if (cell === undefined) return { cells, details: position.details };
  const { [mark]: gone, ...fading } = position.details.fading ?? {};
  if (gone !== undefined) cells[gone] = EMPTY;
  cells[cell] = mark;
  // Only the server can say which small boards are open next.
  const boards = position.details.boards?.map((small) => ({ ...small, open: false }));
  return { cells, details: { ...position.details, fading, boards } };
}

const UNITS = { day: 86_400, hour: 3600, minute: 60, second: 1 };

/**
 * A span of time in its largest fitting unit, such as "3 days".
 * @param {number} seconds
 */
export function span(seconds) {
  const [unit, length] = Object.entries(UNITS).find(([, each]) => seconds >= 1.5 * each) ?? [
    "second",
    1,
  ];
  const words = new Intl.NumberFormat(lang, { style: "unit", unit, unitDisplay: "long" });
  return words.format(Math.round(seconds / length));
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
