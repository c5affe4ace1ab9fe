// The few questions that interrupt.

import { el, sprite } from "./dom.js";

/** @typedef {{title: string, text: string, no: string}} Question */

/**
 * Opens a modal dialog that removes itself when it closes.
 * @type {(title: string, ...content: Children) => HTMLDialogElement}
 */
export function open(title, ...content) {
  const dialog = el(
    "dialog",
    { class: "card", "aria-label": title },
    el("form", { class: "stack", method: "dialog" }, el("h2", {}, title), ...content),
  );
  dialog.onclose = () => dialog.remove();
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * Resolves to the value of the answer chosen, or to "" for `no`. `answers` has a label for each
 * value. The safe answer has the focus.
 * @type {(question: Question & {answers: Record<string, string>}) => Promise<string>}
 */
export function choose({ title, text, answers, no }) {
  const risky = Object.entries(answers).map(([value, label]) =>
    el("button", { class: "bad", value }, sprite("tick"), label),
  );
  const decline = el(
    "button",
    { class: "primary", value: "", autofocus: true },
    sprite("undo"),
    no,
  );
  const dialog = open(title, el("p", {}, text), el("div", { class: "row" }, decline, risky));
  dialog.setAttribute("role", "alertdialog");
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue));
  });
}

/** @param {Question & {yes: string}} question */
export const confirm = async ({ yes, ...question }) =>
  Boolean(await choose({ ...question, answers: { yes } }));
