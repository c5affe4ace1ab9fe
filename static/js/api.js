// The server's JSON routes. A refusal comes back as a value, with `error` and `message`.

import { $, data, toast, wait } from "./dom.js";
import { recall, remember } from "./memory.js";
import { t } from "./words.js";
import "./slips.js"; // which guards every page

const SLOW_MS = 2500;
const RETRY_MS = 1000;
const WAITING = t("Still waiting for the server…");

/** @type {Reply<any>} */
export const UNREACHABLE = {
  ok: false,
  error: "unavailable",
  message: t("The server cannot be reached. Check your connection, and try again."),
};

/** @type {Reply<any>} */
export const NO_COOKIES = {
  ok: false,
  error: "unauthorized",
  message: t("This browser is blocking cookies. Allow them for this site, and try again."),
};

const newKey = () => crypto.getRandomValues(new Uint32Array(16)).join("").slice(0, 64);

/**
 * The server creates one thing for each `key`, however often a broken connection has it sent.
 * @type {<T = Reply>(method: string, path: string, body?: object, key?: string) => Promise<Reply<T>>}
 */
export async function request(method, path, body, key = newKey()) {
  try {
    const headers = {
      "Content-Type": "application/json",
      "X-Player": data.me ?? "",
      "Idempotency-Key": key,
    };
    const reply = await fetch(`/api${path}`, { method, headers, body: JSON.stringify(body) });
    const answer = await reply.json();
    // A proxy may fail with JSON of its own.
    return reply.ok || (answer.ok === false && answer.error) ? answer : UNREACHABLE;
  } catch {
    return UNREACHABLE;
  }
}

/**
 * A request that sets the cookie. It has worked only if the browser has kept that.
 * @type {(path: string, body: object) => Promise<Reply>}
 */
export async function signIn(path, body) {
  const player = await request("POST", path, body);
  if (player.error) return player;
  return (await request("GET", "/me")).error === "unauthorized" ? NO_COOKIES : player;
}

/**
 * Tell the player about a refusal, and say whether there was one.
 * @param {Refusal} reply
 */
export function refused(reply) {
  if (reply.error) toast(reply.message);
  return Boolean(reply.error);
}

/**
 * The same promise. If it takes long, the player is told that their press was not lost.
 * @type {<T>(answer: Promise<T>) => Promise<T>}
 */
export function patiently(answer) {
  const slow = setInterval(() => toast(WAITING), SLOW_MS);
  return answer.finally(() => {
    clearInterval(slow);
    if ($("#toast").textContent === WAITING) toast("");
  });
}

/**
 * The same function, but that a second press does nothing while the first is at work.
 * @type {<A extends unknown[], T>(work: (...all: A) => Promise<T>) => (...all: A) => Promise<T>}
 */
export function singly(work) {
  let isBusy = false;
  return async (...all) => {
    if (isBusy) return;
    isBusy = true;
    return work(...all).finally(() => (isBusy = false));
  };
}

/**
 * What `importing` gives, or after two failures undefined, once the player has been told.
 * @type {<T>(importing: () => Promise<T>) => Promise<T | undefined>}
 */
export async function fetched(importing) {
  try {
    return await patiently(importing().catch(importing));
  } catch {
    toast(UNREACHABLE.message);
  }
}

/**
 * The same for a module that no press waits for: it is asked for until it comes.
 * @type {<T>(importing: () => Promise<T>) => Promise<T>}
 */
export const eventually = (importing) =>
  importing().catch(() => wait(RETRY_MS).then(() => eventually(importing)));

// Who this browser is. The cookie says so, but no script can read it, so each change is noted.

let change = recall("player");
/** @type {Promise<Reply>} */
let arriving = null;

/**
 * Tell the other tabs that the browser is now this player, or with null nobody.
 * @param {PlayerId | null} id
 */
export function noteChange(id) {
  remember("player", (change = { id, at: Date.now() }));
}

/** @returns {PlayerId | null | undefined} Who the browser is, even on an error's page, which does not say. */
export const knownPlayer = () => data.me ?? recall("player")?.id;

/** A visitor's page becomes the new player's. A player's page never becomes someone else's. */
export function adoptChange() {
  const latest = recall("player");
  if (!latest || latest.at === change?.at) return;
  change = latest;
  data.me ??= latest.id;
  dispatchEvent(new Event("player"));
}

/** @param {Reply} player */
function become(player) {
  if (player.error) return player;
  noteChange((data.me = player.id));
  remember("key", null);
  dispatchEvent(new Event("player"));
  return player;
}

/**
 * Make the browser a new player, and let this page carry on as them.
 * @param {string} [name]
 */
export const newPlayer = async (name) => become(await signIn("/players", { name }));

/** All tabs send the same key, so however many ask before a cookie is set, one player is made. */
function sharedKey() {
  if (!recall("key")) remember("key", newKey());
  return recall("key");
}

/**
 * A request that needs a player. A visitor becomes one here, at their first press.
 * @type {typeof request}
 */
export async function asPlayer(method, path, body, key) {
  const isNew = !data.me;
  if (isNew) {
    arriving ??= request("PUT", "/me", { key: sharedKey() }).then(become);
    const player = /** @type {Reply<any>} */ (await arriving);
    arriving = null;
    if (player.error) return player;
  }
  /** @type {Reply<any>} */
  const reply = await request(method, path, body, key);
  if (reply.error !== "unauthorized") return reply;
  data.me = null;
  if (!isNew) return asPlayer(method, path, body, key);
  dispatchEvent(new Event("player"));
  return NO_COOKIES;
}

if (!data.me) sharedKey(); // well before any press, since tabs see each other's storage late

let creating = false;
let creationKey = newKey(); // kept through a failure, which may have lost only the answer

/**
 * Create something and go to its page; false if refused. A second press meanwhile does nothing.
 * @type {(path: string, body: object, pageOf: (id: string) => string) => Promise<boolean>}
 */
export async function create(path, body, pageOf) {
  if (creating) return true;
  creating = true;
  const reply = await patiently(asPlayer("POST", path, body, creationKey));
  creating = !refused(reply);
  if (!creating) return false;
  creationKey = newKey();
  location.assign(pageOf(reply.id));
  return true;
}

/**
 * With no clock, a friend may take days over a move.
 * @param {Record<string, unknown>} settings
 */
export function startGame(settings, query = "") {
  return create("/games", { unhurried: true, ...settings }, (id) => `/g/${id}${query}`);
}

/** @type {(invite: PlayerId, settings?: object) => Promise<boolean>} */
export const challenge = (invite, settings) =>
  startGame({ seats: ["me", "open"], ...settings, invite });

// The Back button can restore a page just as it was left.
addEventListener("pageshow", () => (creating = false));
