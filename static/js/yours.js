// The home page's list of what to go back to. The server draws it, again whenever it may be stale.

import { fetched, refused, request } from "./api.js";
import { $, focus, set } from "./dom.js";
import { t } from "./words.js";

const root = $("#yours");
let drawn = root.innerHTML;
let latest = 0;

async function redraw() {
  const asked = ++latest;
  const html = await fetch("/")
    .then((reply) => reply.text())
    .catch(() => "");
  const fresh = $("#yours", new DOMParser().parseFromString(html, "text/html"));
  const isCurrent = asked === latest && [fresh?.dataset.player, ""].includes(root.dataset.player);
  if (!fresh || !isCurrent || fresh.innerHTML === drawn) return;
  drawn = fresh.innerHTML;
  const focused = root.contains(document.activeElement) && document.activeElement;
  $("details", fresh)?.toggleAttribute("open", Boolean($("details[open]", root)));
  root.dataset.player = fresh.dataset.player;
  root.replaceChildren(...fresh.children);
  if (focused) focus($(`[data-key="${focused.getAttribute("data-key")}"]`, root) ?? root);
}

/** @param {HTMLElement} button */
async function drop(button) {
  const { drop: game, resigns, title, text } = button.dataset;
  if (title) {
    const dialog = await fetched(() => import("./dialog.js"));
    const yes = resigns ? t("Yes, resign") : t("Yes, drop it");
    if (!(await dialog?.confirm({ title, text, yes, no: t("Keep it") }))) return;
  }
  const [method, path] = resigns
    ? ["POST", `/games/${game}/resign`]
    : ["DELETE", `/me/games/${game}`];
  set(button, { "aria-disabled": true });
  if (refused(await request(method, path))) set(button, { "aria-disabled": false });
  redraw();
}

addEventListener("inbox", redraw);
root.addEventListener("click", ({ target }) => {
  /** @type {HTMLElement} */
  const button = /** @type {Element} */ (target).closest("[data-drop]:not([aria-disabled])");
  if (button) drop(button);
});
