// A row of buttons, each shown only while it applies.

import { el, fill, set, sprite } from "../dom.js";

/**
 * Returns what draws them. The buttons stay in the page, so they keep the focus as they change.
 * @type {(root: Element, table: Control[]) => () => void}
 */
export function controls(root, table) {
  const buttons = table.map(() => root.appendChild(el("button", { hidden: true })));
  const running = new Set();

  /** @param {Control} control */
  async function press(control) {
    running.add(control);
    draw();
    await control.run();
    running.delete(control);
    draw();
  }

  function draw() {
    table.forEach((control, index) => {
      const [button, text, isIdle] = [buttons[index], control.label(), control.idle?.()];
      const isDeaf = Boolean(isIdle) || running.has(control);
      set(button, { class: [control.kind, isDeaf && !isIdle && "pausing"], hidden: !text });
      set(button, { "aria-disabled": isDeaf, onclick: () => isDeaf || press(control) });
      fill(button, control.icon && sprite(control.icon), el("span", {}, text));
    });
  }

  return draw;
}
