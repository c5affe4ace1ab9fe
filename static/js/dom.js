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
 * Set attributes, `--custom` properties and `on…` handlers. False, null and undefined remove an
 * attribute, and are left out of a list of classes.
 * @type {<E extends HTMLElement>(node: E, attributes: Attributes) => E}
 */
export function set(node, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) Object.assign(node, { [name]: value });
    else if (name.startsWith("--")) node.style.setProperty(name, String(value));
    else if ((value ?? false) === false) node.removeAttribute(name);
    else if (Array.isArray(value)) node.setAttribute(name, value.filter(Boolean).join(" "));
    else node.setAttribute(name, String(value));
  }
  return node;
}

/** @param {Children} children */
const nodesOf = (children) =>
  children
    .flat()
    .filter((child) => child || child === 0)
    .map((child) => (child instanceof Node ? child : new Text(String(child))));

/** @type {<T extends string>(tag: T, attributes?: Attributes, ...children: Children) => Found<T>} */
export function el(tag, attributes = {}, ...children) {
  /** @type {any} */
  const node = SVG_TAGS.has(tag)
    ? document.createElementNS("http://www.w3.org/2000/svg", tag)
    : document.createElement(tag);
  node.append(...nodesOf(children));
  return set(node, attributes);
}

/**
 * Make a node's children look like these. Whatever does already stays in the page, so it is not
 * animated or read aloud again. If the focus is lost, its successor by `data-key` gets it.
 * @type {(node: Element, ...children: Children) => void}
 */
export function fill(node, ...children) {
  const had = document.activeElement;
  const key = node.contains(had) && had.getAttribute("data-key");
  patch(node, nodesOf(children));
  if (key && !had.isConnected) focus($(`[data-key="${key}"]`, node));
}

/**
 * Without its children. A button that slips.js is holding back is still the same button.
 * @param {Node} node
 */
function shell(node) {
  const copy = /** @type {HTMLElement} */ (node.cloneNode());
  return copy.dataset?.held ? set(copy, { "aria-disabled": false, "data-held": false }) : copy;
}

/** @type {(parent: Node, wanted: (Node & {onclick?: unknown})[]) => void} */
function patch(parent, wanted) {
  const present = [...parent.childNodes];
  for (const extra of present.slice(wanted.length)) extra.remove();
  wanted.forEach((fresh, at) => {
    const old = present[at];
    if (!old) parent.appendChild(fresh);
    else if (!shell(old).isEqualNode(shell(fresh))) old.replaceWith(fresh);
    else patch(Object.assign(old, { onclick: fresh.onclick }), [...fresh.childNodes]);
  });
}

/**
 * For whatever matches the selector, now or later. A form is never sent by the browser.
 * @type {<S extends string>(type: string, selector: S, handle: (node: Found<S>) => unknown) => void}
 */
export function on(type, selector, handle) {
  addEventListener(type, (event) => {
    /** @type {any} */
    const node = event.target instanceof Element && event.target.closest(selector);
    if (node && type === "submit") event.preventDefault();
    if (node) handle(node);
  });
}

export const isStill = () => matchMedia("(prefers-reduced-motion)").matches;

/** @type {(node: Element, block?: ScrollLogicalPosition) => void} */
export function reveal(node, block = "nearest") {
  node.scrollIntoView({ block, behavior: isStill() ? "auto" : "smooth" });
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

/** @param {string} name */
export const sprite = (name, kind = "icon") =>
  el("svg", { class: kind, "aria-hidden": true }, el("use", { href: `#${name}` }));

/**
 * Fill in the page's one status line: what comes next, and what just happened.
 * @param {string} headline
 */
export function announce(headline, detail = "") {
  /** @type {(part: string, at: number) => Child} */
  const shown = (part, at) => (at % 2 ? el("i", { class: "unseen" }, part) : part);
  fill($("[role=status] strong"), headline);
  fill($("[role=status] span"), detail.split(ALOUD).map(shown));
}

/**
 * A part of the status line that is for screen readers alone.
 * @param {string} text
 */
export const aloud = (text) => ALOUD + text + ALOUD;

const timers = new WeakMap();

/** @type {(node: Element, text: string, ms: number) => void} */
export function flash(node, text, ms) {
  fill(node, text);
  clearTimeout(timers.get(node));
  timers.set(
    node,
    setTimeout(() => node.replaceChildren(), ms),
  );
}

/** @param {string} message */
export const toast = (message) => flash($("#toast"), message, TOAST_MS);
on("click", "#toast", () => toast(""));
