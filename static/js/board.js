// Draws a board. It is told what is on it and who may play, and knows no rules.

import { listen } from "./board-input.js";
import { boardOf, destinations, factsAbout, isFading, whyNot } from "./details.js";
import { el, fill, set } from "./dom.js";
import { EMPTY, cellName, letter, markIcon, spoken } from "./notation.js";
import { t } from "./words.js";

const DENSE_SIZE = 8;

/** @implements {Widget} */
export class Board {
  /** @readonly */
  view = "grid";
  /** @type {string[]} */
  #drawn = [];
  #strikes = el("svg", { class: "lines", "aria-hidden": true });
  #struck = "";
  #smalls = el("div", { class: "smalls", "aria-hidden": true });
  #input;
  /** @type {Drawing} */
  #drawing = { cells: [] };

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
    /** @type {(kind: string, label: (at: number) => Child) => Node} */
    const edge = (kind, label) =>
      el(
        "div",
        { class: kind, "aria-hidden": true },
        places.map((at) => el("span", {}, label(at))),
      );
    const grid = el("div", { class: "grid" }, this.cells);

    root.style.setProperty("--size", String(size));
    set(root, { class: "board", role: onPlay ? "group" : "img", "aria-label": t("Board") });
    root.classList.toggle("dense", size >= DENSE_SIZE);
    root.classList.toggle("tiny", size === 3);
    fill(
      root,
      el("svg", frame, el("path", { class: "rules", d: rules.join("") })),
      this.#smalls,
      onPlay && [edge("letters", letter), edge("digits", (at) => at + 1)],
      set(this.#strikes, frame),
      grid,
    );
    this.#input = onPlay && listen(this, grid, onPlay);
  }

  /** @param {number} cell */
  nameOf(cell) {
    return cellName(cell, this.size);
  }

  /** @param {Drawing} drawing */
  draw(drawing) {
    const { cells, turn = null, legal, last, lines = [], notes = {}, details = {} } = drawing;
    this.#drawing = drawing;
    const won = new Set(lines.flat());
    this.cells.forEach((node, cell) => {
      const held = cells[cell];
      const note = held === EMPTY ? notes[cell] : null;
      const ghost = held === EMPTY && (legal?.includes(cell) ?? true) ? turn : null;
      const mark = held === EMPTY ? ghost : held;
      set(node, { class: `cell ${mark ?? ""}`, "data-note": note?.text, "data-tone": note?.tone });
      node.classList.toggle("last", cell === last);
      node.classList.toggle("won", won.has(cell));
      node.classList.toggle("fading", isFading(details, cell));
      node.classList.toggle("covered", Boolean(boardOf(details, cell)?.taken));
      this.#drawMark(cell, note ? null : mark, Boolean(ghost));
      if (this.#input) {
        const said = [this.nameOf(cell), spoken(held), note?.label, ...factsAbout(details, cell)];
        set(node, { "aria-label": said.filter(Boolean).join(", "), "aria-disabled": !ghost });
      }
    });
    this.root.classList.toggle("decided", won.size > 0);
    this.#drawSmalls(won);
    this.#drawStrikes(lines.filter((line) => line.length));
    if (this.#input) this.#input.redraw();
    else
      set(this.root, {
        "aria-label": t("Board: {marks}", { marks: [...cells].map(spoken).join(", ") }),
      });
  }

  /** @param {number} cell */
  whyNot(cell) {
    return whyNot(this.#drawing, cell);
  }

  focus() {
    this.#input.focus();
  }

  /**
   * Shows where a move on this cell would send the other side; with null, nowhere.
   * @param {number | null} cell
   */
  pointAt(cell) {
    const { details = {} } = this.#drawing;
    const next = destinations(details, cell);
    details.boards?.forEach((small, index) =>
      this.#smalls.children[index].classList.toggle("next", next.includes(small)),
    );
  }

  /** @param {Set<number>} won */
  #drawSmalls(won) {
    const { turn, last, details: { boards = [] } = {} } = this.#drawing;
    this.root.classList.toggle("nested", boards.length > 0);
    if (this.#smalls.children.length !== boards.length) {
      fill(
        this.#smalls,
        boards.map(() => el("div")),
      );
    }
    boards.forEach(({ cells, open, taken, full }, index) => {
      const node = this.#smalls.children[index];
      if (taken !== node.getAttribute("data-taken")) fill(node, taken && markIcon(taken));
      const isWon = cells.some((cell) => won.has(cell));
      const looks = [taken ?? (open && turn), open && "open", full && "full", isWon && "won"];
      set(node, { class: looks.filter(Boolean).join(" "), "data-taken": taken });
      node.classList.toggle("last", Boolean(taken) && !isWon && cells.includes(last));
    });
  }

  /**
   * Only what has changed is replaced, so that only a new mark strokes itself in.
   * @type {(cell: number, mark: Mark | null, isGhost: boolean) => void}
   */
  #drawMark(cell, mark, isGhost) {
    const look = `${mark} ${isGhost}`;
    if (this.#drawn[cell] === look) return;
    this.#drawn[cell] = look;
    const icon = mark && markIcon(mark);
    icon?.classList.toggle("ghost", isGhost);
    fill(this.cells[cell], icon);
  }

  /** @param {number[][]} lines */
  #drawStrikes(lines) {
    if (this.#struck === lines.join(" ")) return;
    this.#struck = lines.join(" ");
    /** @param {number} cell */
    const centre = (cell) => [(cell % this.size) + 0.5, Math.floor(cell / this.size) + 0.5];
    /** @param {number[]} line */
    const strike = (line) => {
      const d = `M${centre(line[0])} ${centre(line.at(-1))}`;
      return el("path", { class: "strike", pathLength: 1, d });
    };
    fill(this.#strikes, lines.map(strike));
  }
}
