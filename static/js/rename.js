// The player's own name, which a press turns into a field, or where none may be typed, into another.

import { refused, request } from "./api.js";
import { $, data, el, fill, sprite } from "./dom.js";
import { t } from "./words.js";

/** @typedef {(name: string) => void} Renamed */
/** @typedef {(name: string) => Reply | Promise<Reply>} Store */

/** @type {(root: HTMLElement, name: string, onChange?: Renamed) => void} */
export function showOwnName(root, name, onChange) {
  showName(root, name, (name) => request("PATCH", "/me", { name }), onChange);
}

/**
 * Leaves the name alone while it is being edited.
 * @type {(root: HTMLElement, name: string, store: Store, onChange?: Renamed) => void}
 */
export function showName(root, name, store, onChange) {
  if ($("input", root) || root.dataset.name === name) return;
  root.dataset.name = name;
  const [label, icon, onclick] = data.mayTypeName
    ? [t("{name}: change your name", { name }), "pencil", () => edit(root, name, store, onChange)]
    : [t("{name}: get another name", { name }), "dice", () => takeAnother(root, onChange)];
  const attributes = { class: "link", "aria-label": label, "data-key": "own-name", onclick };
  fill(root, el("button", attributes, el("span", {}, name), sprite(icon)));
}

let isAsking = false; // two answers could overtake each other

/** @type {(root: HTMLElement, onChange?: Renamed) => Promise<void>} */
async function takeAnother(root, onChange) {
  if (isAsking) return;
  isAsking = true;
  const reply = await request("POST", "/me/name");
  isAsking = false;
  if (refused(reply)) return;
  showOwnName(root, reply.name, onChange);
  onChange?.(reply.name);
}

/** @type {(root: HTMLElement, name: string, store: Store, onChange?: Renamed) => void} */
function edit(root, name, store, onChange) {
  const field = el("input", { value: name, maxlength: 32, "aria-label": t("Your name") });

  /** @param {string} shown */
  function close(shown) {
    const hadFocus = document.activeElement === field;
    field.onblur = null;
    delete fill(root).dataset.name;
    showName(root, shown, store, onChange);
    onChange?.(shown);
    if (hadFocus) $("button", root).focus();
  }

  async function save() {
    if ([name, ""].includes(field.value.trim())) return close(name);
    const reply = await store(field.value.trim());
    if (!refused(reply)) close(reply.name);
  }

  field.onblur = save;
  field.onkeydown = (event) => {
    if (event.isComposing || !["Enter", "Escape"].includes(event.key)) return;
    event.preventDefault();
    if (event.key === "Enter") save();
    else close(name);
  };
  fill(root, field);
  field.focus();
  field.select();
}
