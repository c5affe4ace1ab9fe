// The page's one socket to the server, which comes back by itself whatever broke it.

import { io } from "../vendor/socket.io/socket.io.esm.min.js";
import { UNREACHABLE } from "./api.js";
import { data } from "./dom.js";

const ANSWER_MS = 5000;
const RETRY_MS = 2000;
// Long-polling needs sticky routing when there are several servers, so it comes second.
const TRANSPORTS = ["websocket", "polling"];

/**
 * @typedef {object} Events
 * @property {(state: State) => void} [state]
 * @property {(presence: Presence) => void} [presence]
 * @property {(sent: Reacted) => void} [reaction]
 * @property {(inbox: Inbox) => void} [inbox]
 * @property {(sent: {digest?: Digest, patch?: object}) => void} [news]
 * @typedef {{refresh: () => void, onLink?: (online: boolean) => void}} Subscriber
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
/** @type {Subscriber[]} */
const subscribers = [];
let isPolling = false;

/** @param {boolean} online */
const tell = (online) => subscribers.forEach(({ onLink }) => onLink?.(online));
const refreshAll = () => subscribers.forEach(({ refresh }) => refresh());

/** As whichever player the browser now is. */
function reconnect() {
  if (subscribers.length) socket.disconnect().connect();
}

/** For a link that is dead, though nothing has closed it. */
function giveUp() {
  tell(false);
  reconnect();
}

/** @type {<T = Reply>(event: string, body: object) => Promise<Reply<T>>} */
async function ask(event, body) {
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

/**
 * `refresh` runs whenever the page may have missed something; `onLink` says if it is online.
 * @param {Subscriber & {events: Events}} subscriber
 */
export function connect({ events, refresh, onLink }) {
  subscribers.push({ refresh, onLink });
  for (const [event, handler] of Object.entries(events)) socket.on(event, handler);
  if (socket.connected) queueMicrotask(refresh);
  else if (subscribers.length === 1) socket.connect();
  return { ask, reconnect, isOnline: () => socket.connected };
}

/**
 * Whether the same request could succeed in a moment.
 * @param {Refusal} reply
 */
export const isPassing = (reply) => ["unavailable", "rate_limited"].includes(reply.error);

socket.on("connect", () => {
  tell(true);
  refreshAll();
});
// The library moves on from a websocket that fails, but not from one that a proxy leaves hanging.
socket.on("connect_error", (/** @type {Error} */ { message }) => {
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
