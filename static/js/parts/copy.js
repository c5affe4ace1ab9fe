// Passing a link on: the Share button, and the Copy button beside a link.

import { $, el, fill, on, toast } from "../dom.js";
import { t } from "../words.js";

/**
 * With the device's own sheet where there is one, and otherwise through the clipboard.
 * @type {(url: string, text?: string) => Promise<void>}
 */
export async function share(url, text) {
  try {
    await navigator.share({ url, text });
  } catch (error) {
    if (/** @type {Error} */ (error).name === "AbortError") return; // the sheet was dismissed
    toast((await copy(url)) ? t("Link copied. Paste it into a message.") : url);
  }
}

on("focusin", ".copy input", (field) => field.select());
on("click", "[data-share]", (button) => share($("input", button.parentElement).value));
on("click", "[data-copy]", async (button) => {
  const field = $("input", button.parentElement);
  if (!(await copy(field.value))) {
    field.focus();
    return toast(t("Copy the selected link."));
  }
  fill(button, t("Copied"));
  button.focus();
  button.onblur = () => fill(button, t("Copy"));
});

/** @param {string} text */
async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // Plain HTTP has no clipboard API, and can copy only what is selected.
    const node = el("span", { class: "unseen" }, text);
    ($("dialog[open]") ?? document.body).append(node);
    getSelection().selectAllChildren(node);
    const isCopied = document.execCommand("copy");
    node.remove();
    return isCopied;
  }
}
