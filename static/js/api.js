// The server's JSON routes. A refusal comes back as a value, with `error` and `message`.

import { data, toast } from "./dom.js";
import "./slips.js"; // every page notes its presses, for the page that follows

export const UNREACHABLE = {
  ok: false,
  error: "unavailable",
  message: "The server cannot be reached. Check your connection, and try again.",
};

export async function request(method, path, body) {
  try {
    const headers = { "Content-Type": "application/json" };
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

/** The module of an `import()`, or undefined once the player is told that it cannot be had. */
export const fetched = (importing) => importing.catch(() => toast(UNREACHABLE.message));

/** A request that needs a player. A visitor becomes one here, at their first press. */
export async function asPlayer(method, path, body) {
  if (!data.me) {
    const player = await request("PUT", "/me"); // another tab may have made one meanwhile
    if (player.error) return player;
    data.me = player.id;
    return request(method, path, body);
  }
  const reply = await request(method, path, body);
  if (reply.error !== "unauthorized") return reply;
  data.me = null;
  return asPlayer(method, path, body);
}

let creating = false;

/** Create something and go to its page. A second press meanwhile does nothing. */
export async function create(path, body, pageOf) {
  if (creating) return;
  creating = true;
  const reply = await asPlayer("POST", path, body);
  creating = !refused(reply);
  if (creating) location.assign(pageOf(reply.id));
}

/** With no clock, a friend may take days over a move. */
export function startGame(settings, query = "") {
  const patience = settings.clock ? {} : { claim_after: data.claimAfter };
  return create("/games", { ...patience, ...settings }, (id) => `/g/${id}${query}`);
}

// The Back button can restore a page just as it was left.
addEventListener("pageshow", () => (creating = false));
