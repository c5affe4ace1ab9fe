// A row of buttons, each shown only while it applies.

import { $, el, set, sprite, write } from "./dom.js";

/**
 * The buttons stay in the page, so they keep the focus as they change.
 * @template [Subject=void]
 * @param {Element} root
 * @param {Control<Subject>[]} table
 */
export function controls(root, table) {
  const buttons = table.map(({ kind, icon }) =>
    el("button", { class: kind, hidden: true }, icon && sprite(icon), el("span")),
  );
  const running = new Set();
  root.append(...buttons);

  /** @type {(control: Control<Subject>, subject: Subject) => Promise<void>} */
  async function press(control, subject) {
    running.add(control);
    draw(subject);
    await control.run(subject);
    running.delete(control);
    draw(subject);
  }

  /** @param {Subject} [subject] */
  function draw(subject) {
    table.forEach((control, index) => {
      const text = control.label(subject);
      const isIdle = Boolean(control.idle?.(subject));
      const isDeaf = isIdle || running.has(control);
      const onclick = () => isDeaf || press(control, subject);
      set(buttons[index], { hidden: !text, "aria-disabled": isDeaf, onclick });
      write($("span", buttons[index]), text || "");
      buttons[index].classList.toggle("pausing", isDeaf && !isIdle);
    });
  }

  return draw;
}
