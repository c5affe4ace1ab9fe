// Building and changing the page. Text only ever goes in as text, never as HTML.

const SVG_TAGS = new Set(["svg", "use", "path"]);
const TOAST_MS = 5000;
const ALOUD = "\0";

/** @type {<S extends string>(selector: S, root?: ParentNode) => Found<S>} */
export const $ = (selector, root = document) => /** @type {any} */ (root.querySelector(selector));
/** @type {<S extends string>(selector: S, root?: ParentNode) => Found<S>[]} */
export const $$ = (selector, root = document) =>
  /** @type {any[]} */ ([...root.querySelectorAll(selector)]);
/** @param {number} ms */
export const wait = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/**
 * What the server sent with the page. `me` is the id of this browser's player, or null.
 * @type {PageData}
 */
export const data = JSON.parse($("#data").textContent);

/**
 * Set attributes and `on…` handlers. False, null and undefined remove an attribute.
 * @type {<E extends Element>(node: E, attributes: Attributes) => E}
 */
export function set(node, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) Object.assign(node, { [name]: value });
    else if ((value ?? false) === false) node.removeAttribute(name);
    else node.setAttribute(name, String(value));
  }
  return node;
}

/** @type {<T extends string>(tag: T, attributes?: Attributes, ...children: Children) => Found<T>} */
export function el(tag, attributes = {}, ...children) {
  const node = SVG_TAGS.has(tag)
    ? document.createElementNS("http://www.w3.org/2000/svg", tag)
    : document.createElement(tag);
  return /** @type {any} */ (fill(set(node, attributes), ...children));
}

/**
 * Replace a node's children. If one had the focus, its successor with the same `data-key` gets it.
 * @type {<E extends Element>(node: E, ...children: Children) => E}
 */
export function fill(node, ...children) {
  const key =
    node.contains(document.activeElement) && document.activeElement.getAttribute("data-key");
  const shown = children.flat().filter((child) => child || child === 0);
  node.replaceChildren(.../** @type {Node[]} */ (shown));
  if (key) focus($(`[data-key="${key}"]`, node));
  return node;
}

export const isStill = () => matchMedia("(prefers-reduced-motion)").matches;

/**
 * Scroll only as far as it takes to see all of this.
 * @param {Element} node
 */
export function reveal(node) {
  node.scrollIntoView({ block: "nearest", behavior: isStill() ? "auto" : "smooth" });
}

/** @param {HTMLElement} node */
export const focus = (node) => node?.focus({ preventScroll: true });

/**
 * Runs `draw`. If that hides or removes what had the focus, `moveOn` gives it a new place.
 * @type {(draw: () => void, moveOn: (had: HTMLElement) => void) => void}
 */
export function keepingFocus(draw, moveOn) {
  const had = /** @type {HTMLElement} */ (document.activeElement);
  draw();
  const isGone = !had.isConnected || had.closest("[hidden]");
  if (isGone && [had, document.body].some((node) => node === document.activeElement)) moveOn(had);
}

/**
 * Leaves equal text alone, so that a screen reader doesn't say it again.
 * @type {(node: Node, text: string) => void}
 */
export function write(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/** @param {string} name */
export const sprite = (name, kind = "icon") =>
  el("svg", { class: kind, "aria-hidden": true }, el("use", { href: `#${name}` }));

/**
 * Fill in the page's one status line: what comes next, and what just happened.
 * @param {string} headline
 */
export function announce(headline, detail = "") {
  write($("[role=status] strong"), headline);
  const [line, parts] = [$("[role=status] span"), detail.split(ALOUD)];
  if (line.textContent === parts.join("")) return;
  fill(
    line,
    parts.map((part, at) => (at % 2 ? el("i", { class: "unseen" }, part) : part)),
  );
}

/**
 * A part of the status line that is for screen readers alone.
 * @param {string} text
 */
export const aloud = (text) => ALOUD + text + ALOUD;

const timers = new WeakMap();

/** @type {(node: Element, text: string, ms: number) => void} */
export function flash(node, text, ms) {
  write(node, text);
  clearTimeout(timers.get(node));
  timers.set(
    node,
    setTimeout(() => node.replaceChildren(), ms),
  );
}

/** @param {string} message */
export const toast = (message) => flash($("#toast"), message, TOAST_MS);
