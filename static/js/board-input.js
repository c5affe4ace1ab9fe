// Playing on a board by mouse, keyboard or touch.

import { $, el, focus } from "./dom.js";

const FINGERTIP_PX = 40;
const STEPS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };

export function listen(board, grid, onPlay) {
  const { cells, size } = board;
  const placeOf = (cell) => [Math.floor(cell / size), cell % size];
  const isOpen = (cell) => !cells[cell].hasAttribute("aria-disabled");
  const place = el("button", { class: "primary", onclick: () => play(aimed) });
  const cancel = el("button", { onclick: () => aim(null) }, "Cancel");
  const bar = el("div", { class: "place" }, place, cancel);
  let aimed = null;
  let hovered = null;
  let byTouch = false;
  let current = Math.floor(size / 2) * (size + 1);

  function play(cell) {
    aim(null);
    onPlay(cell);
  }

  function aim(target) {
    aimed = target;
    const [row, column] = target === null ? [] : placeOf(target);
    cells.forEach((node, cell) => {
      node.classList.toggle("aimed", cell === target);
      node.classList.toggle("crossed", placeOf(cell)[0] === row || placeOf(cell)[1] === column);
    });
    // Over the status line, which is the one place near the board with no button to cover.
    if (target === null) bar.remove();
    else $(".status")?.after(bar);
    place.textContent = target === null ? "" : `Place on ${board.nameOf(target)}`;
    point();
  }

  function point() {
    const focused = cells[current].matches(":focus-visible") ? current : null;
    const cell = aimed ?? hovered ?? focused;
    board.pointAt(cell !== null && isOpen(cell) ? cell : null);
  }

  function hover(cell) {
    hovered = cell;
    point();
  }

  /** The board is one stop for Tab, and the arrows move within it. */
  function rove(cell) {
    cells[current].tabIndex = -1;
    cells[cell].tabIndex = 0;
    current = cell;
  }

  cells.forEach((node, cell) => {
    node.tabIndex = -1;
    node.onfocus = () => {
      rove(cell);
      hover(node.matches(":focus-visible") ? null : hovered);
    };
    node.onblur = point;
    node.onpointerenter = (event) => event.pointerType === "touch" || hover(cell);
    node.onpointerleave = () => hover(null);
    node.onclick = (event) => {
      if (!isOpen(cell)) return;
      const isFiddly = byTouch && event.detail > 0 && node.offsetWidth < FINGERTIP_PX;
      if (isFiddly && aimed !== cell) aim(cell);
      else play(cell);
    };
  });
  rove(current);

  // Safari calls every click a mouse's, but is truthful about the pointer that went down.
  grid.onpointerdown = (event) => (byTouch = event.pointerType === "touch");
  addEventListener("pointerdown", ({ target }) => {
    if (aimed !== null && !grid.contains(target) && !bar.contains(target)) aim(null);
  });
  board.root.onkeydown = (event) => {
    if (!STEPS[event.key] || event.altKey || event.metaKey) return;
    event.preventDefault();
    if (event.target === board.root) return cells[current].focus();
    const [row, column] = placeOf(current).map((at, axis) =>
      Math.min(Math.max(at + STEPS[event.key][axis], 0), size - 1),
    );
    cells[row * size + column].focus();
  };

  return {
    focus: () => focus(cells[current]),
    redraw: () => (aimed === null ? point() : aim(isOpen(aimed) ? aimed : null)),
  };
}
