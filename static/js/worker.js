// The service worker. It keeps no files, so it can never serve an old one.

/* global SITE -- ttt_app/web/pages/worker.py puts it before this script */

const worker = /** @type {any} */ (self);

/** @param {string} event @param {(event: any) => Promise<unknown>} work */
const on = (event, work) =>
  worker.addEventListener(event, (/** @type {any} */ each) => each.waitUntil(work(each)));

// Only pages come this way. In Chromium, any other request that woke this worker as it was
// making way for a new one would keep it in place.
const STRAIGHT = ["cors", "no-cors", "same-origin"].map((requestMode) => ({
  condition: { requestMode },
  source: "network",
}));

on("install", async (event) => {
  await event.addRoutes?.(STRAIGHT);
  await worker.skipWaiting();
});
on("activate", async () => {
  await worker.registration.navigationPreload?.enable(); // so that no page waits for this to start
  await worker.clients.claim();
});

/** @param {{request: Request, preloadResponse?: Promise<Response>}} event */
async function pageFor({ request, preloadResponse }) {
  try {
    return (await preloadResponse) ?? (await fetch(request));
  } catch {
    const headers = { "Content-Type": "text/html; charset=utf-8" };
    return new Response(SITE.offline, { status: 503, headers });
  }
}

worker.onfetch = (/** @type {any} */ event) => {
  const { mode, method } = event.request;
  if (mode === "navigate" && method === "GET") event.respondWith(pageFor(event));
};

on("push", async ({ data }) => {
  const { title, body, url, tag } = data.json();
  const shown = { body, tag, data: url, icon: SITE.icon, renotify: true };
  await worker.registration.showNotification(title, shown);
  /** @type {Inbox} */
  const { items = [] } = await (await fetch("/api/me/inbox")).json();
  await navigator.setAppBadge?.(new Set(items.map(({ game }) => game)).size);
});

on("notificationclick", async ({ notification }) => {
  notification.close();
  /** @type {{url: string, focus: Function}[]} */
  const pages = await worker.clients.matchAll({ type: "window" });
  const open = pages.find(({ url }) => new URL(url).pathname === notification.data);
  await (open ? open.focus() : worker.clients.openWindow(notification.data));
});
