// Pick 15: a 3×3 board shown as the numbers 1 to 9. It is drawn just as a Board is.

import { data, el, fill, set, toast } from "./dom.js";
import { EMPTY, markIcon } from "./notation.js";
import { t, tc } from "./words.js";

/** @type {Record<string, number>} */
const STEPS = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

/** @implements {Widget} */
export class Numbers {
  /** @readonly */
  view = "fifteen";
  #hands = el("div", { class: "hands", "aria-hidden": true });
  #isPicture;
  #idle = "";

  /**
   * @param {HTMLElement} root
   * @param {(cell: number) => void} [onPlay]
   */
  constructor(root, onPlay) {
    this.root = root;
    this.#isPicture = !onPlay;
    this.cells = data.square.map((number, cell) => {
      const node = el(onPlay ? "button" : "span");
      const angle = ((number - 1) / 9) * 2 * Math.PI;
      const places = {
        "ring-x": Math.sin(angle).toFixed(3),
        "ring-y": (-Math.cos(angle)).toFixed(3),
        row: Math.floor(cell / 3) - 1,
        column: (cell % 3) - 1,
      };
      for (const [name, at] of Object.entries(places))
        node.style.setProperty(`--${name}`, String(at));
      if (onPlay) node.onclick = (event) => this.#press(event, cell, onPlay);
      return node;
    });
    const inOrder = this.cells.map((_, index) => this.cells[data.square.indexOf(index + 1)]);
    set(root, { class: "board", role: onPlay ? "group" : "img", "aria-label": t("Numbers") });
    fill(root, inOrder, this.#hands).onkeydown = (event) => {
      const step = STEPS[event.key];
      if (!step) return;
      event.preventDefault();
      const at = inOrder.findIndex((node) => node === event.target);
      inOrder.at(at < 0 ? 0 : (at + step) % 9).focus();
    };
  }

  /** @type {(event: MouseEvent, cell: number, onPlay: (cell: number) => void) => void} */
  #press(event, cell, onPlay) {
    if (!this.cells[cell].hasAttribute("aria-disabled")) onPlay(cell);
    else if (event.detail < 2) toast(this.#idle || t("That one is taken."));
  }

  /** @param {number} cell */
  nameOf(cell) {
    return String(data.square[cell]);
  }

  /**
   * Once it is `over`, the numbers slide into the magic square.
   * @param {Drawing} drawing
   */
  draw({ cells, turn = null, last = null, lines = [], notes = {}, over = false, idle = "" }) {
    this.#idle = idle;
    this.cells.forEach((node, cell) => {
      const held = cells[cell] === EMPTY ? null : cells[cell];
      const note = held ? null : notes[cell];
      set(node, { class: held ? `number held ${held}` : "number", "data-note": note?.text });
      node.classList.toggle("last", cell === last);
      node.classList.toggle("won", lines.flat().includes(cell));
      fill(node, this.nameOf(cell), held && markIcon(held));
      if (this.#isPicture) return;
      const label = [this.nameOf(cell), held ?? tc("number", "free"), note?.label]
        .filter(Boolean)
        .join(", ");
      set(node, { "aria-label": label, "aria-disabled": Boolean(held) || !turn });
    });
    /** @param {Mark} mark */
    const hand = (mark) => data.square.filter((_, cell) => cells[cell] === mark).sort();
    fill(
      this.#hands,
      ["X", "O"].map((mark) => el("p", {}, markIcon(mark), hand(mark).join(" "))),
    );
    this.root.classList.toggle("square", over);
  }
}
