// Nothing changes under a finger. This watches the page, so no other script need think of it.

import { $, $$, set } from "./dom.js";
import { recall, remember } from "./memory.js";

export const SLIP_MS = 700;
const SAME_SPOT_PX = 12;
const BUTTONS = ":is(button, .button):not(.board *, details:not([open]) *)";

const observer = new MutationObserver(look);
/** A timer for each meaning that is held back, since a button may be drawn afresh meanwhile. */
const held = new Map();
/** @typedef {ReturnType<typeof describe>} Spot */
/** @type {Spot[]} */
let shown = null;
/** @type {HTMLElement} */
let pressed = null;

/**
 * Where a button is, however the page is scrolled, and what a press on it means.
 * @param {HTMLElement} node
 */
function describe(node) {
  let [x, y] = [0, 0];
  for (let at = node; at; at = /** @type {HTMLElement} */ (at.offsetParent))
    [x, y] = [x + at.offsetLeft, y + at.offsetTop];
  const meaning = `${node.dataset.key} ${node.getAttribute("aria-label") ?? node.textContent}`;
  return { node, meaning, x, y, width: node.offsetWidth, height: node.offsetHeight };
}

/**
 * Whether it has appeared, or has slid to where another was.
 * @param {Spot} spot
 */
function isNew({ meaning, x, y, width, height }) {
  /** @type {(offset: number, length: number) => boolean} */
  const isIn = (offset, length) => offset >= 0 && offset <= length;
  /** @param {Spot} old */
  const wasHere = (old) =>
    isIn(x + width / 2 - old.x, old.width) && isIn(y + height / 2 - old.y, old.height);
  const same = shown.filter((old) => old.meaning === meaning);
  return !same.length || (!same.some(wasHere) && shown.some(wasHere));
}

/** @param {Spot} spot */
function hold({ meaning }) {
  clearTimeout(held.get(meaning));
  held.set(
    meaning,
    setTimeout(() => {
      held.delete(meaning);
      look();
    }, SLIP_MS),
  );
}

/**
 * `data-held` says that `aria-disabled` was set here, and not for a reason of the page's own.
 * @param {MutationRecord[]} changes
 */
function look(changes = []) {
  const buttons = $$(BUTTONS)
    .map(describe)
    .filter(({ width }) => width);
  if (shown) buttons.filter(isNew).forEach(hold);
  if (!$("main.table:not(.drawn)")) shown = buttons;
  for (const { attributeName, target } of changes)
    if (attributeName === "aria-disabled")
      set(/** @type {HTMLElement} */ (target), { "data-held": false });
  for (const { node, meaning } of buttons) {
    const isHeld = held.has(meaning);
    if (isHeld ? !node.hasAttribute("aria-disabled") : node.dataset.held)
      set(node, { "aria-disabled": isHeld, "data-held": isHeld });
  }
  observer.takeRecords();
}

/**
 * The second half of a double press, on something that has gone: from this page, or with the last.
 * @param {MouseEvent} click
 */
function isEcho({ detail, x, y }) {
  const last = recall("press", "sessionStorage");
  if (!detail || !last || pressed?.offsetWidth) return false;
  const isSoon = Math.abs(Date.now() - last.at) < SLIP_MS;
  return isSoon && Math.hypot(x - last.x, y - last.y) < SAME_SPOT_PX;
}

/** @param {MouseEvent} click */
function onClick(click) {
  /** @type {HTMLElement} */
  const control = /** @type {Element} */ (click.target).closest("button, a, #toast");
  if (!control) return;
  // A cell that is not disabled promises that a press counts.
  if (
    control.matches("[data-held], :has([data-held])") ||
    (isEcho(click) && !control.closest(".board"))
  ) {
    click.preventDefault();
    click.stopPropagation();
  } else if (!control.hasAttribute("aria-disabled")) {
    pressed = control;
    remember("press", { at: Date.now(), x: click.x, y: click.y }, "sessionStorage");
  }
}

addEventListener("click", onClick, { capture: true });
addEventListener("DOMContentLoaded", () => {
  const attributeFilter = ["hidden", "open", "class", "aria-label", "aria-disabled"];
  observer.observe(document.body, { subtree: true, childList: true, attributeFilter });
  look();
});
