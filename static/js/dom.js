// Building and changing the page. Text only ever goes in as text, never as HTML.

const SVG_TAGS = new Set(["svg", "use", "path"]);
const TOAST_MS = 5000;

export const $ = (selector, root = document) => root.querySelector(selector);
export const $$ = (selector, root = document) => [...root.querySelectorAll(selector)];
export const wait = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** What the server sent with the page. `me` is the id of this browser's player, or null. */
export const data = JSON.parse($("#data").textContent);

/** Set attributes and `on…` handlers. False, null and undefined remove an attribute. */
export function set(node, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node[name] = value;
    else if ((value ?? false) === false) node.removeAttribute(name);
    else node.setAttribute(name, value);
  }
  return node;
}

export function el(tag, attributes = {}, ...children) {
  const node = SVG_TAGS.has(tag)
    ? document.createElementNS("http://www.w3.org/2000/svg", tag)
    : document.createElement(tag);
  return fill(set(node, attributes), ...children);
}

/** Replace a node's children. If one had the focus, its successor with the same `data-key` gets it. */
export function fill(node, ...children) {
  const key = node.contains(document.activeElement) && document.activeElement.dataset.key;
  node.replaceChildren(...children.flat().filter((child) => child || child === 0));
  if (key) focus($(`[data-key="${key}"]`, node));
  return node;
}

export const isStill = () => matchMedia("(prefers-reduced-motion)").matches;

/** Scroll only as far as it takes to see all of this. */
export function reveal(node) {
  node.scrollIntoView({ block: "nearest", behavior: isStill() ? "auto" : "smooth" });
}

export const focus = (node) => node?.focus({ preventScroll: true });

/** Runs `draw`. If that hides or removes what had the focus, `moveOn` gives it a new place. */
export function keepingFocus(draw, moveOn) {
  const had = document.activeElement;
  draw();
  const isGone = !had.isConnected || had.closest("[hidden]");
  if (isGone && [had, document.body].includes(document.activeElement)) moveOn(had);
}

/** Leaves equal text alone, so that a screen reader doesn't say it again. */
export function write(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

export const sprite = (name, kind = "icon") =>
  el("svg", { class: kind, "aria-hidden": true }, el("use", { href: `#${name}` }));

/** Fill in the page's one status line: what comes next, and what just happened. */
export function announce(headline, detail = "") {
  write($("[role=status] strong"), headline);
  write($("[role=status] span"), detail);
}

const timers = new WeakMap();

export function flash(node, text, ms) {
  write(node, text);
  clearTimeout(timers.get(node));
  timers.set(
    node,
    setTimeout(() => node.replaceChildren(), ms),
  );
}

export const toast = (message) => flash($("#toast"), message, TOAST_MS);
