// The player's own name, which a press turns into a field.

import { refused, request } from "./api.js";
import { $, el, fill, sprite } from "./dom.js";

/** Leaves the name alone while it is being edited. */
export function showOwnName(root, name, onChange) {
  if ($("input", root) || root.dataset.name === name) return;
  root.dataset.name = name;
  const label = `${name}: change your name`;
  const onclick = () => edit(root, name, onChange);
  const content = [el("span", {}, name), sprite("pencil")];
  fill(root, el("button", { class: "link", "aria-label": label, onclick }, content));
}

function edit(root, name, onChange) {
  const field = el("input", { value: name, maxlength: 32, "aria-label": "Your name" });

  function close(shown) {
    const hadFocus = document.activeElement === field;
    field.onblur = null;
    delete fill(root).dataset.name;
    showOwnName(root, shown, onChange);
    onChange?.(shown);
    if (hadFocus) $("button", root).focus();
  }

  async function save() {
    if ([name, ""].includes(field.value.trim())) return close(name);
    const reply = await request("PATCH", "/me", { name: field.value });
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
