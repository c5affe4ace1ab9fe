// The Copy and Share buttons beside a link.

import { $, $$, toast } from "./dom.js";
import { t } from "./words.js";

/** @param {ParentNode} root */
export function enableCopying(root = document) {
  for (const row of $$(".copy", root)) {
    const field = $("input", row);
    field.onfocus = () => field.select();
    const button = $("[data-copy]", row);
    button.onclick = async () => {
      if (!(await copy(field))) return toast(t("The link is selected: copy it from there."));
      button.textContent = t("Copied");
      button.focus();
      button.onblur = () => (button.textContent = t("Copy"));
    };
    const share = $("[data-share]", row);
    if (share && navigator.share) {
      share.hidden = false;
      share.onclick = () => navigator.share({ url: field.value }).catch(() => {}); // dismissed
    }
  }
}

/** @param {HTMLInputElement} field */
async function copy(field) {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // Plain HTTP has no clipboard API.
    field.focus();
    field.setSelectionRange(0, field.value.length);
    return document.execCommand("copy");
  }
}
