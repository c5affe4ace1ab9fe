// The home page's list of what to go back to. The server draws it, again whenever it may be stale.

import { fetched, refused, request } from "../api.js";
import { $, $$, fill, focus, keepingFocus, set } from "../dom.js";
import { SLIP_MS } from "../slips.js";
import { t } from "../words.js";

const root = $("#yours");
let latest = 0;

async function redraw() {
  const asked = ++latest;
  const html = await fetch("/")
    .then((reply) => reply.text())
    .catch(() => "");
  const page = new DOMParser().parseFromString(html, "text/html");
  const player = $("#yours", page)?.dataset.player;
  const isCurrent = asked === latest && [player, ""].includes(root.dataset.player);
  if (player === undefined || !isCurrent) return;
  root.dataset.player = player;
  $(".yours details", page)?.toggleAttribute("open", Boolean($(".yours details[open]")));
  const { offsetTop } = $(".start");
  // The list below the board, and the game above it in which a friend waits.
  for (const { id, childNodes } of $$(".yours", page))
    keepingFocus(
      () => fill($(`#${id}`), [...childNodes]),
      () => focus(root),
    );
  // If that game has come or gone, the whole page has moved under any finger that was on its way.
  if ($(".start").offsetTop !== offsetTop)
    $("main").animate({ pointerEvents: ["none", "none"] }, SLIP_MS);
}

/** @param {HTMLElement} button */
export async function drop(button) {
  const { drop: game, resigns, title, text } = button.dataset;
  if (title) {
    const dialog = await fetched(() => import("../parts/dialog.js"));
    const yes = resigns ? t("Yes, resign") : t("Yes, call it off");
    if (!(await dialog?.confirm({ title, text, yes, no: t("Keep the game") }))) return;
  }
  const [method, path] = resigns
    ? ["POST", `/games/${game}/resign`]
    : ["DELETE", `/me/games/${game}`];
  set(button, { "aria-disabled": true });
  if (refused(await request(method, path))) set(button, { "aria-disabled": false });
  redraw();
}

addEventListener("inbox", redraw);
