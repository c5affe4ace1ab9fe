// The player's own name, which a press turns into a field, or where none may be typed, into another.

import { refused, request, singly } from "../api.js";
import { $, data, el, fill, sprite } from "../dom.js";
import { t } from "../words.js";

/** @typedef {(root: HTMLElement, name: string, store?: typeof rename) => void} Naming */

/**
 * Without a name, the server picks one.
 * @type {(name?: string) => Reply | Promise<Reply>}
 */
export const rename = (name) =>
  name ? request("PATCH", "/me", { name }) : request("POST", "/me/name");

/**
 * Leaves the name alone while it is being edited.
 * @type {Naming}
 */
export function showName(root, name, store = rename) {
  if ($("input", root)) return;
  const [label, icon, change] = data.mayTypeName
    ? [t("{name}: change your name", { name }), "pencil", edit]
    : [t("{name}: get another name", { name }), "dice", takeAnother];
  const onclick = () => change(root, name, store);
  const attributes = { class: "link", "aria-label": label, "data-key": "own-name", onclick };
  fill(root, el("button", attributes, el("span", {}, name), sprite(icon)));
}

/**
 * One at a time, since two answers could overtake each other.
 * @type {Naming}
 */
const takeAnother = singly(async (root, _name, store) => {
  const reply = await store();
  if (!refused(reply)) showName(root, reply.name, store);
});

/** @type {Naming} */
function edit(root, name, store) {
  const field = el("input", { value: name, maxlength: 32, "aria-label": t("Your name") });

  /** @param {string} shown */
  function close(shown) {
    const hadFocus = document.activeElement === field;
    field.onblur = null;
    field.remove();
    showName(root, shown, store);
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
