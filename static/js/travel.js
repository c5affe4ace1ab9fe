// Going on to another page, without landing on the browser's error page.

import { toast, wait } from "./dom.js";
import { recall, remember } from "./memory.js";
import { t } from "./words.js";

const ANSWER_MS = 3000;
const RETRY_MS = 1000;

const openedAt = Date.now();
/** @type {string | null} */
let destination = null;
// A page that was opened by the one before is no sign of anybody.
let stirredAt = recall("stirredAt", "sessionStorage") ?? openedAt;
remember("stirredAt", null, "sessionStorage");

for (const sign of ["pointermove", "pointerdown", "keydown", "wheel", "visibilitychange"])
  addEventListener(sign, () => (stirredAt = Date.now()), { capture: true, passive: true });

/**
 * Whether someone seems to be at this page. A game that it opens counts them as having come.
 * @param {number} withinMs
 */
export const isAttended = (withinMs) => !document.hidden && Date.now() - stirredAt < withinMs;

/** Whether the page before opened this one, and there has been no sign of anybody since. */
export const isUntouched = () => stirredAt < openedAt;

/** @param {number} ms */
const isServerUp = (ms) =>
  fetch("/healthz", { signal: AbortSignal.timeout(ms) }).then(
    ({ ok }) => ok,
    () => false,
  );

/**
 * Waits out an outage, and says so. If it is called again meanwhile, the later address wins.
 * @param {string} url
 * @param {boolean} replaces Whether Back is to pass over this page.
 */
export async function goTo(url, replaces = false) {
  const isWaiting = destination !== null;
  destination = url;
  if (isWaiting) return;
  // The link may be only slow, so each try waits longer.
  for (let ms = ANSWER_MS; !(await isServerUp(ms)); ms = Math.min(2 * ms, 4 * ANSWER_MS)) {
    toast(t("The server cannot be reached. Trying again…"));
    await wait(RETRY_MS);
  }
  remember("stirredAt", stirredAt, "sessionStorage");
  location[replaces ? "replace" : "assign"](destination);
  destination = null;
}
