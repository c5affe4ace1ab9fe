// Pick 15: a 3×3 board shown as the numbers 1 to 9. It is drawn just as a Board is.

import { data, el, fill, set } from "./dom.js";
import { EMPTY, cellName, markIcon } from "./notation.js";

// The coach's words for the grid, and what each means among the numbers.
const WORDS = {
  "completes the line": "makes 15",
  "fills the board": "is the last number",
  "a corner": "an even number",
  "A corner": "An even number",
  "an edge": "an odd number but 5",
  "An edge": "An odd number but 5",
  "other cell": "other number",
  " at (?=[1-9])": " with ",
};

export class Numbers {
  #hands = el("div", { class: "hands", "aria-hidden": true });
  #isPicture;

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
      for (const [name, at] of Object.entries(places)) node.style.setProperty(`--${name}`, at);
      if (onPlay) node.onclick = () => node.hasAttribute("aria-disabled") || onPlay(cell);
      return node;
    });
    const inOrder = this.cells.map((_, index) => this.cells[data.square.indexOf(index + 1)]);
    set(root, { class: "board", role: onPlay ? "group" : "img", "aria-label": "Numbers" });
    fill(root, inOrder, this.#hands).onkeydown = (event) => {
      const step = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 }[event.key];
      if (!step) return;
      event.preventDefault();
      inOrder.at(event.target === root ? 0 : (inOrder.indexOf(event.target) + step) % 9).focus();
    };
  }

  nameOf(cell) {
    return String(data.square[cell]);
  }

  /** One of the coach's sentences, said of numbers. */
  reword(sentence) {
    const numbered = data.square.reduce(
      (text, number, cell) => text.replaceAll(cellName(cell, 3), number),
      sentence,
    );
    return Object.entries(WORDS).reduce(
      (text, [grid, numbers]) => text.replace(new RegExp(grid, "g"), numbers),
      numbered,
    );
  }

  /** Once it is `over`, the numbers slide into the magic square. */
  draw({ cells, turn = null, last = null, lines = [], notes = {}, over = false }) {
    this.cells.forEach((node, cell) => {
      const held = cells[cell] === EMPTY ? null : cells[cell];
      const note = held ? null : notes[cell];
      set(node, { class: held ? `number held ${held}` : "number", "data-note": note?.text });
      node.classList.toggle("last", cell === last);
      node.classList.toggle("won", lines.flat().includes(cell));
      fill(node, this.nameOf(cell), held && markIcon(held));
      if (this.#isPicture) return;
      const label = [this.nameOf(cell), held ?? "free", note?.label].filter(Boolean).join(", ");
      set(node, { "aria-label": label, "aria-disabled": Boolean(held) || !turn });
    });
    const hand = (mark) => data.square.filter((_, cell) => cells[cell] === mark).sort();
    fill(
      this.#hands,
      ["X", "O"].map((mark) => el("p", {}, markIcon(mark), hand(mark).join(" "))),
    );
    this.root.classList.toggle("square", over);
  }
}
