// Playing on a board by mouse, keyboard or touch.

import { whyNot } from "./details.js";
import { $, el, fill, set, sprite, toast } from "./dom.js";
import { t } from "./words.js";

const FINGERTIP_PX = 40;
/** @type {Record<string, number[]>} */
const STEPS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };

/**
 * Returns what to call after each drawing.
 * @type {(board: import("./board.js").Board, grid: HTMLElement, onPlay: (cell: number) => void) => () => void}
 */
export function listen(board, grid, onPlay) {
  const { cells, size } = board;
  /** @param {number} cell */
  const placeOf = (cell) => [Math.floor(cell / size), cell % size];
  /** @param {number} cell */
  const isOpen = (cell) => !cells[cell].hasAttribute("aria-disabled");
  const place = el("button", { class: "primary", onclick: () => play(aimed) });
  const cancel = el("button", { onclick: () => aim(null) }, sprite("close"), t("Cancel"));
  const bar = el("div", { class: "place strip" }, place, cancel);
  /** @type {number | null} */
  let aimed = null;
  /** @type {number | null} */
  let hovered = null;
  let byTouch = false;
  let current = Math.floor(size / 2) * (size + 1);

  /** @param {number} cell */
  function play(cell) {
    aim(null);
    onPlay(cell);
  }

  /** @param {number | null} target */
  function aim(target) {
    aimed = target;
    const [row, column] = target === null ? [] : placeOf(target);
    cells.forEach((node, cell) => {
      node.classList.toggle("aimed", cell === target);
      node.classList.toggle("crossed", placeOf(cell)[0] === row || placeOf(cell)[1] === column);
    });
    if (target === null) {
      bar.remove();
      removeEventListener("pointerdown", cancelFromOutside);
    } else {
      // Translators: a button that puts your mark on a cell, such as b2.
      fill(place, sprite("tick"), t("Place on {cell}", { cell: board.nameOf(target) }));
      // Over the status line, which is the one place near the board with no button to cover.
      $(".status")?.after(bar);
      addEventListener("pointerdown", cancelFromOutside);
    }
    point();
  }

  /** @param {PointerEvent} event */
  function cancelFromOutside(event) {
    if (!event.composedPath().some((node) => node === grid || node === bar)) aim(null);
  }

  function point() {
    const focused = cells[current].matches(":focus-visible") ? current : null;
    const cell = aimed ?? hovered ?? focused;
    board.pointAt(cell !== null && isOpen(cell) ? cell : null);
    preview(cell ?? current);
  }

  /** @param {number} cell The only one with a faint mark, since a large board would draw slowly. */
  function preview(cell) {
    const { turn, notes = {} } = board.drawing;
    $(".ghost", grid)?.remove();
    if (!isOpen(cell) || notes[cell]) return;
    // No press lands on it, since a press whose target goes before its release is lost.
    cells[cell].append(set(sprite(turn, `mark ${turn} ghost`), { "pointer-events": "none" }));
  }

  /** @param {number | null} cell */
  function hover(cell) {
    hovered = cell;
    point();
  }

  cells.forEach((node, cell) => {
    // The board is one stop for Tab, and the arrows move within it.
    node.tabIndex = cell === current ? 0 : -1;
    node.onfocus = () => {
      cells[current].tabIndex = -1;
      node.tabIndex = 0;
      current = cell;
      hover(node.matches(":focus-visible") ? null : hovered);
    };
    node.onblur = point;
    node.onpointerenter = (event) => event.pointerType === "touch" || hover(cell);
    node.onpointerleave = () => hover(null);
    node.onclick = (event) => {
      if (!isOpen(cell)) return event.detail < 2 && toast(whyNot(board.drawing, cell));
      toast("");
      const isFiddly = byTouch && event.detail > 0 && node.offsetWidth < FINGERTIP_PX;
      if (isFiddly && aimed !== cell) aim(cell);
      else play(cell);
    };
  });

  // Safari calls every click a mouse's, but is truthful about the pointer that went down.
  grid.onpointerdown = (event) => (byTouch = event.pointerType === "touch");
  board.root.onkeydown = (event) => {
    if (!STEPS[event.key] || event.altKey || event.metaKey) return;
    event.preventDefault();
    if (event.target === board.root) return cells[current].focus();
    const [row, column] = placeOf(current).map((at, axis) =>
      Math.min(Math.max(at + STEPS[event.key][axis], 0), size - 1),
    );
    cells[row * size + column].focus();
  };

  return () => (aimed === null ? point() : aim(isOpen(aimed) ? aimed : null));
}
