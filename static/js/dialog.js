// The few questions that interrupt.

import { el } from "./dom.js";

const SLIP_MS = 600;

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

/** The safe answer has the focus, and the other waits out a double press. */
export function confirm({ title, text, yes, no }) {
  const agree = el("button", { class: "bad", value: "yes", disabled: true }, yes);
  const decline = el("button", { class: "primary", autofocus: true }, no);
  const dialog = open(title, el("p", {}, text), el("div", { class: "row" }, decline, agree));
  dialog.setAttribute("role", "alertdialog");
  setTimeout(() => (agree.disabled = false), SLIP_MS);
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"));
  });
}
