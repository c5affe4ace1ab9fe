// Pick 15: a 3×3 board shown as the numbers 1 to 9. It is drawn just as a Board is.

import { data, el, fill, set, toast } from "../dom.js";
import { EMPTY, cellsOf, markIcon } from "../notation.js";
import { t, tc } from "../words.js";

/** @type {Record<string, number>} */
const STEPS = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

/** @implements {Widget} */
export class Numbers {
  #hands = el("div", { class: "hands", "aria-hidden": true });
  #onPlay;

  /**
   * @param {HTMLElement} root
   * @param {(cell: number) => void} [onPlay]
   */
  constructor(root, onPlay) {
    this.root = root;
    this.#onPlay = onPlay;
    this.cells = data.square.map((number, cell) => {
      const angle = ((number - 1) / 9) * 2 * Math.PI;
      return el(onPlay ? "button" : "span", {
        "--ring-x": Math.sin(angle).toFixed(3),
        "--ring-y": (-Math.cos(angle)).toFixed(3),
        "--row": Math.floor(cell / 3) - 1,
        "--column": (cell % 3) - 1,
      });
    });
    const inOrder = this.cells.map((_, index) => this.cells[data.square.indexOf(index + 1)]);
    set(root, { class: "board", role: onPlay ? "group" : "img", "aria-label": t("Numbers") });
    root.replaceChildren(...inOrder, this.#hands);
    root.onkeydown = (event) => {
      const step = STEPS[event.key];
      if (!step) return;
      event.preventDefault();
      const at = inOrder.findIndex((node) => node === event.target);
      inOrder.at(at < 0 ? 0 : (at + step) % 9).focus();
    };
  }

  /** @param {number} cell */
  nameOf = (cell) => String(data.square[cell]);

  /**
   * Once it is `over`, the numbers slide into the magic square.
   * @param {Drawing} drawing
   */
  draw({ board, turn, last, lines = [], notes = {}, over = false, idle }) {
    const marks = cellsOf({ board });
    this.cells.forEach((node, cell) => {
      const held = marks[cell] === EMPTY ? null : marks[cell];
      const note = held ? null : notes[cell];
      const looks = [held && "held", cell === last && "last", lines.flat().includes(cell) && "won"];
      set(node, { class: ["number", held, ...looks], "data-note": note?.text });
      fill(node, this.nameOf(cell), held && markIcon(held));
      if (!this.#onPlay) return;
      const said = [this.nameOf(cell), held ?? tc("number", "free"), note?.label];
      const isOpen = turn && !held;
      set(node, { "aria-label": said.filter(Boolean).join(", "), "aria-disabled": !isOpen });
      node.onclick = ({ detail }) => {
        if (isOpen) this.#onPlay(cell);
        else if (detail < 2) toast(turn ? t("That one is taken.") : idle);
      };
    });
    const hands = ["X", "O"].map((mark) => {
      const held = data.square.filter((_, cell) => marks[cell] === mark);
      return el("p", {}, markIcon(mark), held.sort().join(" "));
    });
    fill(this.#hands, hands);
    this.root.classList.toggle("square", over);
  }
}
