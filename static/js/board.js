// Draws a board. It is told what is on it and who may play, and knows no rules.

import { listen } from "./board-input.js";
import { boardOf, destinations, factsAbout, isFading } from "./details.js";
import { $$, el, fill, set } from "./dom.js";
import { EMPTY, cellName, cellsOf, letter, markIcon, spoken } from "./notation.js";
import { t } from "./words.js";

const DENSE_SIZE = 8;

/** @implements {Widget} */
export class Board {
  /** @type {Drawing} */
  drawing = { board: [] };
  #strikes;
  #smalls = el("div", { class: "smalls", "aria-hidden": true });
  #afterDrawing;

  /**
   * Without `onPlay` it is a picture.
   * @param {HTMLElement} root
   * @param {number} size
   * @param {(cell: number) => void} [onPlay]
   */
  constructor(root, size, onPlay) {
    this.size = size;
    this.root = root;
    this.cells = Array.from({ length: size * size }, () => el(onPlay ? "button" : "span"));
    const places = [...Array(size).keys()];
    const rules = places.slice(1).map((at) => `M${at} .05V${size - 0.05}M.05 ${at}H${size - 0.05}`);
    const frame = { class: "lines", viewBox: `0 0 ${size} ${size}`, "aria-hidden": true };
    const letters = places.map((at) => el("span", {}, letter(at)));
    const digits = places.map((at) => el("span", {}, at + 1));
    const edges = [
      el("div", { class: "letters", "aria-hidden": true }, letters),
      el("div", { class: "digits", "aria-hidden": true }, digits),
    ];
    const lines = el("svg", frame, el("path", { class: "rules", d: rules.join("") }));
    const grid = el("div", { class: "grid" }, this.cells);
    this.#strikes = el("svg", frame);

    set(root, { class: ["board", size >= DENSE_SIZE && "dense", size === 3 && "tiny"] });
    set(root, { role: onPlay ? "group" : "img", "aria-label": t("Board"), "--size": size });
    root.replaceChildren(lines, this.#smalls, ...(onPlay ? edges : []), this.#strikes, grid);
    this.#afterDrawing = onPlay && listen(this, grid, onPlay);
  }

  /** @param {number} cell */
  nameOf = (cell) => cellName(cell, this.size);

  /** @param {Drawing} drawing */
  draw(drawing) {
    const { turn, legal, last, lines = [], notes = {}, details = {} } = (this.drawing = drawing);
    const [marks, won] = [cellsOf(drawing), lines.flat()];
    this.cells.forEach((node, cell) => {
      const held = marks[cell];
      const note = held === EMPTY ? notes[cell] : null;
      const isOpen = turn && held === EMPTY && (legal?.includes(cell) ?? true);
      const mark = held === EMPTY ? isOpen && turn : held;
      const looks = [
        cell === last && "last",
        won.includes(cell) && "won",
        isFading(details, cell) && "fading",
        boardOf(details, cell)?.taken && "covered",
      ];
      const { text, tone, label } = note ?? {};
      set(node, { class: ["cell", mark, ...looks], "data-note": text, "data-tone": tone });
      fill(node, held !== EMPTY && markIcon(held));
      if (!this.#afterDrawing) return;
      const said = [this.nameOf(cell), spoken(held), label, ...factsAbout(details, cell)];
      set(node, { "aria-label": said.filter(Boolean).join(", "), "aria-disabled": !isOpen });
    });
    this.root.classList.toggle("decided", won.length > 0);
    this.#drawSmalls(won);
    fill(this.#strikes, ...lines.map((line) => strike(line, this.size)));
    const listed = marks.map(spoken).join(", ");
    if (this.#afterDrawing) this.#afterDrawing();
    else set(this.root, { "aria-label": t("Board: {marks}", { marks: listed }) });
  }

  /**
   * Shows where a move on this cell would send the other side; with null, nowhere.
   * @param {number | null} cell
   */
  pointAt(cell) {
    const { details = {} } = this.drawing;
    const next = destinations(details, cell);
    details.boards?.forEach((small, index) =>
      this.#smalls.children[index].classList.toggle("next", next.includes(small)),
    );
  }

  /** @param {number[]} won */
  #drawSmalls(won) {
    const { turn, last, details: { boards = [] } = {} } = this.drawing;
    this.root.classList.toggle("nested", boards.length > 0);
    if (!boards.length) fill(this.#smalls);
    boards.forEach(({ cells, open, taken, full }, index) => {
      const node = $$("div", this.#smalls)[index] ?? this.#smalls.appendChild(el("div"));
      const isWon = cells.some((cell) => won.includes(cell));
      const isLast = taken && !isWon && cells.includes(last);
      const looks = [open && "open", full && "full", isWon && "won", isLast && "last"];
      set(node, { class: [taken ?? (open && turn), ...looks], "data-taken": taken });
      fill(node, taken && markIcon(taken));
    });
  }
}

/** @type {(line: number[], size: number) => Child} */
function strike(line, size) {
  const ends = [line[0], line.at(-1)];
  const d = `M${ends.map((cell) => [(cell % size) + 0.5, Math.floor(cell / size) + 0.5]).join(" ")}`;
  return line.length > 0 && el("path", { class: "strike", pathLength: 1, d });
}
