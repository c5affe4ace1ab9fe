// A row of buttons, each shown only while it applies.

import { el, set, write } from "./dom.js";

/**
 * Each control has a `label(…)` that is false while it doesn't apply, a `run(…)`, and perhaps a
 * `kind` and an `idle(…)`. The buttons stay in the page, so they keep the focus as they change.
 */
export function controls(root, table) {
  const buttons = table.map(({ kind }) => el("button", { class: kind, hidden: true }));
  const running = new Set();
  root.append(...buttons);

  async function press(control, subject) {
    running.add(control);
    draw(subject);
    await control.run(subject);
    running.delete(control);
    draw(subject);
  }

  function draw(subject) {
    table.forEach((control, index) => {
      const text = control.label(subject);
      const isIdle = Boolean(control.idle?.(subject));
      const isDeaf = isIdle || running.has(control);
      const onclick = () => isDeaf || press(control, subject);
      write(set(buttons[index], { hidden: !text, "aria-disabled": isDeaf, onclick }), text || "");
      buttons[index].classList.toggle("pausing", isDeaf && !isIdle);
    });
  }

  return draw;
}
