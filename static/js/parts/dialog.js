// The few questions that interrupt.

import { $, el, sprite } from "../dom.js";
import { t } from "../words.js";

/**
 * A modal dialog, which removes itself when it closes. Each text becomes a paragraph.
 * @type {(title: string, ...content: Child[]) => HTMLDialogElement}
 */
function open(title, ...content) {
  const parts = content.map((part) => (typeof part === "string" ? el("p", {}, part) : part));
  const form = el("form", { class: "stack", method: "dialog" }, el("h2", {}, title), parts);
  const dialog = el("dialog", { class: "card", "aria-label": title }, form);
  dialog.onclose = () => dialog.remove();
  document.body.appendChild(dialog).showModal();
  return dialog;
}

/** @type {typeof open} */
export const tell = (title, ...content) =>
  open(title, ...content, el("button", { class: "primary", autofocus: true }, t("Done")));

/**
 * Resolves to "" for `no`, which is safe and has the focus. `yes` is one label, or one for each
 * value that it may resolve to.
 * @param {{title: string, text: string, yes: string | Record<string, string>, no?: string}} question
 * @returns {Promise<string>}
 */
export function confirm({ title, text, yes, no = t("Cancel") }) {
  if ($("dialog[open]")) return Promise.resolve("");
  const risky = Object.entries(typeof yes === "string" ? { yes } : yes).map(([value, label]) =>
    el("button", { class: "bad", value }, sprite("tick"), label),
  );
  const safe = el("button", { class: "primary", value: "", autofocus: true }, sprite("undo"), no);
  const dialog = open(title, text, el("div", { class: "row" }, safe, risky));
  dialog.setAttribute("role", "alertdialog");
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue));
  });
}
