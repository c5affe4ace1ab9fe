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

const isServerUp = () =>
  fetch("/healthz", { signal: AbortSignal.timeout(ANSWER_MS) }).then(
    ({ ok }) => ok,
    () => false,
  );

/**
 * Waits out an outage, and says so. If it is called again meanwhile, the later address wins.
 * @param {string} url
 */
export async function goTo(url) {
  const isWaiting = destination !== null;
  destination = url;
  if (isWaiting) return;
  while (!(await isServerUp())) {
    toast(t("The server cannot be reached. Trying again…"));
    await wait(RETRY_MS);
  }
  remember("stirredAt", stirredAt, "sessionStorage");
  location.assign(destination);
  destination = null;
}
