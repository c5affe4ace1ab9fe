// Notifications on this device: the one offer of them, their switch, and keeping them up.

import { knownPlayer, patiently, refused, request, singly } from "../api.js";
import { $, data, el, fill, reveal, set, toast } from "../dom.js";
import { recall, remember } from "../memory.js";
import { lang, t } from "../words.js";

const ABOUT = t("Know when it is your turn, even with this page closed.");
const FAILED = t("This browser could not turn on notifications. Try again later.");

const registration = () => navigator.serviceWorker.ready;
const subscription = async () => (await registration()).pushManager.getSubscription();
const isOn = () => recall("alerts")?.player === data.me;
/** A subscription is renewed when this changes, in case it has lapsed at either end. */
const stamp = () => `${lang} ${new Date().toDateString()}`;
const box = el("div", { class: "stack" });
let isOffer = false;

/** Why they cannot work here, and what would. */
function obstacle() {
  const isApple = /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints;
  if (!isSecureContext) return t("Notifications need an address that begins with https.");
  if (isApple && !matchMedia("(display-mode: standalone)").matches)
    return t(
      "For notifications, press the browser’s Share, then Add to Home Screen, and play from there.",
    );
  if (!("PushManager" in window && "serviceWorker" in navigator))
    return t("For notifications, use an up-to-date Chrome, Edge, Firefox or Safari.");
  if (window.Notification.permission === "denied")
    return t("Notifications are blocked. Allow them in this browser’s settings for this site.");
}

/** @returns {Promise<Refusal>} */
async function subscribe() {
  /** @type {Reply<{key: string}>} */
  const reply = await request("GET", "/push");
  if (reply.error) return reply;
  const options = { userVisibleOnly: true, applicationServerKey: reply.key };
  const made = await (await registration()).pushManager.subscribe(options);
  const stored = await request("PUT", "/me/push", made.toJSON());
  if (!stored.error) remember("alerts", { player: data.me, stamp: stamp() });
  return stored.error === "bad_request" ? { ...stored, message: FAILED } : stored;
}

async function unsubscribe() {
  remember("alerts", null);
  await (await subscription())?.unsubscribe();
}

async function turnOn() {
  // First of all, since Safari asks only in direct answer to a press.
  if ((await window.Notification.requestPermission()) !== "granted") return;
  await unsubscribe(); // one that was made for another key would be in the way
  if (!refused(await patiently(subscribe()))) toast(t("Notifications are on."));
}

async function turnOff() {
  if (!refused(await patiently(request("DELETE", "/me/push")))) await unsubscribe();
}

/** @type {(work: () => Promise<void>) => Promise<void>} */
const press = singly(async (work) => {
  await work().catch(() => toast(FAILED));
  draw();
});

function endOffer() {
  remember("offered", true);
  box.remove();
}

function draw() {
  if (isOffer && isOn()) return endOffer();
  if (obstacle()) return fill(set(box, { class: "hint" }), el("p", {}, obstacle()));
  const [label, work] = isOn()
    ? [t("Turn off notifications"), turnOff]
    : [t("Turn on notifications"), turnOn];
  const buttons = [
    el("button", { onclick: () => press(work), "data-key": "alerts" }, label),
    isOffer && el("button", { onclick: endOffer }, t("No thanks")),
  ];
  fill(box, el("p", {}, ABOUT), el("div", { class: "row" }, buttons));
}

/** @param {Element} above */
export function addSwitch(above) {
  above.after(box);
  draw();
}

/**
 * It stays until it is answered, so that nothing jumps at each turn.
 * @param {Element} above
 */
export function offer(above) {
  box.classList.add("card");
  isOffer = true;
  addSwitch(above);
  dispatchEvent(new Event("offered"));
  // On a phone it may be below the fold, and then it has not been made yet.
  new IntersectionObserver(
    (seen) => seen.at(-1).intersectionRatio >= 0.5 && remember("offered", true),
    { threshold: 0.5 },
  ).observe(box);
  // Whoever has sent the link is about to leave.
  addEventListener("shared", () => box.isConnected && bringForward(), { once: true });
}

function bringForward() {
  $("#controls").after(box);
  reveal(box);
}

/**
 * Take down each notification but those of these games.
 * @param {string[]} games
 */
export async function keepOnly(games) {
  for (const each of await (await registration()).getNotifications())
    if (!games.includes(each.tag)) each.close();
}

/** The server ends them when the device becomes someone else. This clears what they leave. */
export async function keepUp() {
  const kept = recall("alerts");
  const me = knownPlayer();
  if (me !== undefined && me !== kept.player) {
    await Promise.all([unsubscribe(), keepOnly([])]);
  } else if (window.Notification.permission !== "granted") {
    remember("alerts", null);
  } else if (data.me && (kept.stamp !== stamp() || !(await subscription()))) {
    await subscribe().catch(() => {}); // the next page tries again
  }
}
