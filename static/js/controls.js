// A row of buttons, each shown only while it applies.

import { el, set, write } from "./dom.js";

/**
 * Each control has a `label(…)` that is false while it doesn't apply, a `run(…)`, and perhaps a
 * `kind` and an `idle(…)`. The buttons stay in the page, so they keep the focus as they change.
 */
export function controls(root, table) {
  const buttons = table.map(({ kind }) => el("button", { class: kind, hidden: true }));
  root.append(...buttons);
  return (subject) => {
    table.forEach(({ label, run, idle }, index) => {
      const text = label(subject);
      const isIdle = Boolean(idle?.(subject));
      // The second click of a double-click would land on whichever button took this one's place.
      const onclick = (event) => isIdle || (event.detail > 1 && !idle) || run(subject);
      write(set(buttons[index], { hidden: !text, "aria-disabled": isIdle, onclick }), text || "");
    });
  };
}
