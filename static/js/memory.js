// Choices that this browser keeps. Where storage is blocked, they last as long as the page.

/** @typedef {"localStorage" | "sessionStorage"} Store */

const fallback = new Map();

/** @type {(name: string, store?: Store) => any} */
export function recall(name, store = "localStorage") {
  try {
    return fallback.get(name) ?? JSON.parse(window[store].getItem(`ttt.${name}`));
  } catch {
    return null;
  }
}

/** @type {(name: string, value: unknown, store?: Store) => void} */
export function remember(name, value, store = "localStorage") {
  try {
    if (value === null) window[store].removeItem(`ttt.${name}`);
    else window[store].setItem(`ttt.${name}`, JSON.stringify(value));
  } catch {
    fallback.set(name, value);
  }
}
