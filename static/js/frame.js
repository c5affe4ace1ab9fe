// What every page does: it keeps up with who the browser is, and with what waits for them.

import { adoptChange } from "./api.js";
import { data, wait } from "./dom.js";

const RETRY_MS = 3000;

/** The socket's library is most of a page's weight, so it comes last, and only for a player. */
async function followInbox() {
  if (!data.me || document.readyState !== "complete") return;
  await import("./inbox.js").catch(() => wait(RETRY_MS).then(followInbox));
}

addEventListener("load", followInbox);
addEventListener("player", followInbox);
// A tab that was asleep may have missed the first of these.
for (const event of ["storage", "pageshow", "visibilitychange"])
  addEventListener(event, adoptChange);
followInbox();
