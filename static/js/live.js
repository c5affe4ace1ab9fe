// The page's one socket to the server, which comes back by itself whatever broke it.

import { io } from "../vendor/socket.io/socket.io.esm.min.js";
import { UNREACHABLE } from "./api.js";
import { data, toast, wait } from "./dom.js";

const ANSWER_MS = 5000;
const RETRY_MS = 2000;
const AGAIN_MS = 1000;
// Long-polling needs sticky routing when there are several servers, so it comes second.
const TRANSPORTS = ["websocket", "polling"];

/**
 * @typedef {object} Events
 * @property {State} state
 * @property {Presence} presence
 * @property {{mark: Mark, reaction: string}} reaction
 * @property {Inbox} inbox
 * @property {{digest?: Digest, patch?: object}} news
 */

const socket = io({
  autoConnect: false,
  auth: (/** @type {Function} */ send) => send({ player: data.me }),
  transports: TRANSPORTS,
  tryAllTransports: true,
  timeout: ANSWER_MS,
  reconnectionDelay: 300,
  reconnectionDelayMax: RETRY_MS,
});
/** @type {{refresh: () => void, onLink?: (online: boolean) => void}[]} */
const subscribers = [];
let isPolling = false;

/** @param {boolean} online */
const tell = (online) => subscribers.forEach(({ onLink }) => onLink?.(online));
const refreshAll = () => subscribers.forEach(({ refresh }) => refresh());

/** As whichever player the browser now is. */
export function reconnect() {
  if (subscribers.length) socket.disconnect().connect();
}

/** For a link that is dead, though nothing has closed it. */
function giveUp() {
  tell(false);
  reconnect();
}

/** @type {<T = Reply>(event: string, body: object) => Promise<Reply<T>>} */
export async function ask(event, body) {
  const { id } = socket;
  try {
    // To watch a game is to have seen it, unless nobody can be looking.
    const sent = document.hidden ? { ...body, hidden: true } : body;
    const reply = await socket.timeout(ANSWER_MS).emitWithAck(event, sent);
    // What this page shows is gone, as after a backup was restored. The server's page says so.
    if (reply.error === "not_found") location.reload();
    return reply;
  } catch {
    if (id && id === socket.id) giveUp();
    return UNREACHABLE;
  }
}

/** @type {<E extends keyof Events>(event: E, handle: (sent: Events[E]) => void) => void} */
export const hear = (event, handle) => socket.on(event, handle);

/**
 * `refresh` runs whenever the page may have missed something; `onLink` says if it is online.
 * @type {(refresh: () => void, onLink?: (online: boolean) => void) => void}
 */
export function connect(refresh, onLink) {
  subscribers.push({ refresh, onLink });
  if (socket.connected) refresh();
  else if (subscribers.length === 1) socket.connect();
}

/**
 * Whether the same request could succeed in a moment.
 * @param {Refusal} reply
 */
export const isPassing = (reply) => ["unavailable", "rate_limited"].includes(reply.error);

/**
 * Asks again after such a refusal, unless the link is down: a new one brings its own refresh.
 * @type {typeof ask}
 */
export async function keepAsking(event, body) {
  const reply = /** @type {Reply<any>} */ (await ask(event, body));
  if (!isPassing(reply)) return reply;
  await wait(AGAIN_MS);
  return socket.connected ? keepAsking(event, body) : reply;
}

socket.on("connect", () => {
  tell(true);
  refreshAll();
});
// The library moves on from a websocket that fails, but not from one that a proxy leaves hanging.
socket.on("connect_error", (/** @type {Error & {data?: Refusal}} */ { message, data: why }) => {
  if (why?.error) toast(message); // the server's own reason, such as a new passcode
  isPolling = !isPolling && message === "timeout";
  socket.io.opts.transports = isPolling ? ["polling"] : TRANSPORTS;
});
for (const event of ["disconnect", "connect_error"]) {
  socket.on(event, (/** @type {unknown} */ reason) => {
    if (reason === "io client disconnect") return;
    tell(false);
    // The library retries a lost connection, but not one that the server turned away.
    if (!socket.active) setTimeout(() => socket.connect(), RETRY_MS);
  });
}
addEventListener("offline", giveUp);
addEventListener("online", reconnect);
addEventListener("player", reconnect);
document.addEventListener("visibilitychange", () => {
  if (!document.hidden && socket.connected) refreshAll();
});
