// The menu of languages works without this, but knows only the address that its page came from.

import { $ } from "./dom.js";

const menu = $("details#languages");

// The choice is remembered by now. A friend who is sent this address should read their own.
const here = new URL(location.href);
if (here.searchParams.has("lang")) {
  here.searchParams.delete("lang");
  history.replaceState(history.state, "", here);
}

$("form#language").onsubmit = (event) => {
  event.preventDefault();
  const next = new URL(location.href);
  next.searchParams.set("lang", event.submitter.getAttribute("value"));
  location.replace(next);
};

addEventListener("click", (event) => (menu.open &&= event.composedPath().includes(menu)));
menu.onkeydown = (/** @type {KeyboardEvent} */ { key }) => {
  if (key !== "Escape") return;
  menu.open = false;
  $("summary", menu).focus();
};
