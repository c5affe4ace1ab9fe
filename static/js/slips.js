// Telling the second half of a double press from a new one.

import { recall, remember } from "./memory.js";

export const SLIP_MS = 700;

let pressed = null;

addEventListener(
  "click",
  ({ target }) => {
    const control = target.closest("button:not([aria-disabled]), a");
    if (!control) return;
    pressed = control;
    remember("pressedAt", Date.now(), "sessionStorage");
  },
  { capture: true },
);

/**
 * True just after a press on something that has since gone, on this page or the one before, when
 * another would land on whatever took its place. `then` is called once that is over.
 */
export function maySlip(then) {
  const elapsed = Date.now() - recall("pressedAt", "sessionStorage");
  if (pressed?.getClientRects().length || elapsed < 0 || elapsed >= SLIP_MS) return false;
  setTimeout(then, SLIP_MS - elapsed);
  return true;
}
