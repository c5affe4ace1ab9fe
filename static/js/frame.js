// What every page does: it keeps up with who the browser is, and with what waits for them.

import { adoptChange, eventually, knownPlayer } from "./api.js";
import { $, data } from "./dom.js";
import "./language-menu.js";
import { recall, remember } from "./memory.js";
import { language } from "./words.js";

/** The socket's library is most of a page's weight, so it comes last, and only for a player. */
function followInbox() {
  if (data.me && document.readyState === "complete") eventually(() => import("./player/inbox.js"));
}

addEventListener("load", followInbox);
addEventListener("load", () => {
  if (!$("link[rel=manifest]")) return; // the worker is behind the passcode too
  navigator.serviceWorker?.register(`/worker.${language}.js`).catch(() => {}); // the next page tries again
  if (recall("alerts"))
    eventually(() => import("./player/alerts.js")).then((code) => code.keepUp());
});
addEventListener("player", followInbox);
// A tab that was asleep may have missed the first of these.
for (const event of ["storage", "pageshow", "visibilitychange"])
  addEventListener(event, adoptChange);

// The names typed for a shared screen, and the app's badge, go with their player, as after Forget me.
const me = knownPlayer();
if (recall("sharers")?.by !== me) remember("sharers", null);
if (me === null) navigator.setAppBadge?.(0).catch(() => {});

// A private link in the code box is opened from here, so that its secret reaches no log.
$("#by-code")?.addEventListener("submit", (submitted) => {
  const [, secret] = $("input#code").value.split("/continue#");
  if (!secret) return;
  submitted.preventDefault();
  location.assign(`/continue#${secret}`);
});
