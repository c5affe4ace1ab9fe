// The few questions that interrupt.

import { el } from "./dom.js";
import { SLIP_MS } from "./slips.js";

/** Opens a modal dialog that removes itself when it closes. */
export function open(title, ...content) {
  const dialog = el(
    "dialog",
    { class: "card", "aria-label": title, onclose: () => dialog.remove() },
    el("form", { class: "stack", method: "dialog" }, el("h2", {}, title), ...content),
  );
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * Resolves to the value of the answer chosen, or to "" for `no`. `answers` has a label for each
 * value. The safe answer has the focus, and the others wait out a double press.
 */
export function choose({ title, text, answers, no }) {
  const risky = Object.entries(answers).map(([value, label]) =>
    el("button", { class: "bad", value, disabled: true }, label),
  );
  const decline = el("button", { class: "primary", value: "", autofocus: true }, no);
  const dialog = open(title, el("p", {}, text), el("div", { class: "row" }, decline, risky));
  dialog.setAttribute("role", "alertdialog");
  setTimeout(() => risky.forEach((button) => (button.disabled = false)), SLIP_MS);
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue));
  });
}

export const confirm = async ({ yes, ...question }) =>
  Boolean(await choose({ ...question, answers: { yes } }));
