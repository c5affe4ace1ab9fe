// The server's JSON routes. A refusal comes back as a value, with `error` and `message`.

import { $, data, toast } from "./dom.js";
import { recall, remember } from "./memory.js";
import "./slips.js"; // which guards every page

const SLOW_MS = 2500;
const WAITING = "Still waiting for the server…";

export const UNREACHABLE = {
  ok: false,
  error: "unavailable",
  message: "The server cannot be reached. Check your connection, and try again.",
};

export async function request(method, path, body) {
  try {
    const headers = { "Content-Type": "application/json", "X-Player": data.me ?? "" };
    const reply = await fetch(`/api${path}`, { method, headers, body: JSON.stringify(body) });
    return await reply.json();
  } catch {
    return UNREACHABLE;
  }
}

/** Tell the player about a refusal, and say whether there was one. */
export function refused(reply) {
  if (reply.error) toast(reply.message);
  return Boolean(reply.error);
}

/** The same promise. If it takes long, the player is told that their press was not lost. */
export function patiently(answer) {
  const slow = setInterval(() => toast(WAITING), SLOW_MS);
  return answer.finally(() => {
    clearInterval(slow);
    if ($("#toast").textContent === WAITING) toast("");
  });
}

/** The module of an `import()`, or undefined once the player is told that it cannot be had. */
export const fetched = (importing) => patiently(importing).catch(() => toast(UNREACHABLE.message));

// Who this browser is. The cookie says so, but no script can read it, so each change is noted.

let change = recall("player");
let arriving = null;

/** Tell the other tabs that the browser is now this player, or with null nobody. */
export function noteChange(id) {
  remember("player", (change = { id, at: Date.now() }));
}

/** A visitor's page becomes the new player's. A player's page never becomes someone else's. */
export function adoptChange() {
  const latest = recall("player");
  if (!latest || latest.at === change?.at) return;
  change = latest;
  data.me ??= latest.id;
  dispatchEvent(new Event("player"));
}

function become(player) {
  if (player.error) return player;
  noteChange((data.me = player.id));
  remember("key", null);
  dispatchEvent(new Event("player"));
  return player;
}

/** Make the browser a new player, and let this page carry on as them. */
export const newPlayer = async (name) => become(await request("POST", "/players", { name }));

/** All tabs send the same key, so however many ask before a cookie is set, one player is made. */
function sharedKey() {
  if (!recall("key"))
    remember("key", crypto.getRandomValues(new Uint32Array(16)).join("").slice(0, 64));
  return recall("key");
}

/** A request that needs a player. A visitor becomes one here, at their first press. */
export async function asPlayer(method, path, body) {
  if (!data.me) {
    arriving ??= request("PUT", "/me", { key: sharedKey() }).then(become);
    const player = await arriving;
    arriving = null;
    return player.error ? player : request(method, path, body);
  }
  const reply = await request(method, path, body);
  if (reply.error !== "unauthorized") return reply;
  data.me = null;
  return asPlayer(method, path, body);
}

if (!data.me) sharedKey(); // well before any press, since tabs see each other's storage late

let creating = false;

/** Create something and go to its page; false if refused. A second press meanwhile does nothing. */
export async function create(path, body, pageOf) {
  if (creating) return true;
  creating = true;
  const reply = await patiently(asPlayer("POST", path, body));
  creating = !refused(reply);
  if (creating) location.assign(pageOf(reply.id));
  return creating;
}

/** With no clock, a friend may take days over a move. */
export function startGame(settings, query = "") {
  const patience = settings.clock ? {} : { claim_after: data.claimAfter };
  return create("/games", { ...patience, ...settings }, (id) => `/g/${id}${query}`);
}

export const challenge = (invite, settings) =>
  startGame({ seats: ["me", "open"], ...settings, invite });

// The Back button can restore a page just as it was left.
addEventListener("pageshow", () => (creating = false));
