// The socket to the server, which comes back by itself whatever broke it.

import { io } from "../vendor/socket.io/socket.io.esm.min.js";
import { UNREACHABLE } from "./api.js";

const ANSWER_MS = 5000;
const RETRY_MS = 2000;

/** `refresh` runs whenever the page may have missed something; `onLink` says if it is online. */
export function connect({ events, refresh, onLink }) {
  const socket = io({
    // Long-polling needs sticky routing when there are several servers, so it comes second.
    transports: ["websocket", "polling"],
    tryAllTransports: true,
    reconnectionDelay: 300,
    reconnectionDelayMax: RETRY_MS,
  });
  const reconnect = () => socket.disconnect().connect();

  for (const [event, handler] of Object.entries(events)) socket.on(event, handler);
  socket.on("connect", () => {
    onLink(true);
    refresh();
  });
  for (const event of ["disconnect", "connect_error"]) {
    socket.on(event, (reason) => {
      if (reason === "io client disconnect") return;
      onLink(false);
      // The library retries a lost connection, but not one that the server turned away.
      if (!socket.active) setTimeout(() => socket.connect(), RETRY_MS);
    });
  }
  addEventListener("offline", reconnect);
  addEventListener("online", reconnect);
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden && socket.connected) refresh();
  });

  async function ask(event, body) {
    const { id } = socket;
    try {
      return await socket.timeout(ANSWER_MS).emitWithAck(event, body);
    } catch {
      if (id && id === socket.id) reconnect(); // it looks connected, but nothing comes back
      return UNREACHABLE;
    }
  }

  return { ask, reconnect, isOnline: () => socket.connected };
}

/** Whether the same request could succeed in a moment. */
export const isPassing = (reply) => ["unavailable", "rate_limited"].includes(reply.error);
