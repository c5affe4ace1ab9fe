// Sentences for players. Each is whole and literal, with named places such as `{cell}`.

/** @typedef {Record<string, string | number>} Values */

export const { lang } = document.documentElement;
/** @type {Record<string, any>} */
const translations = /** @type {any} */ (globalThis).translations ?? {};
const PLACE = /\{(\w+)\}/g;

/** @type {(text: string, values?: Values) => string} */
const filled = (text, values = {}) => text.replace(PLACE, (_, name) => `${values[name]}`);

/** @type {(text: string, values?: Values) => string} */
export const t = (text, values) => filled(translations[text] ?? text, values);

/**
 * With a count, whose place is `{n}`.
 * @type {(one: string, many: string, n: number, values?: Values) => string}
 */
export function tn(one, many, n, values) {
  const form = translations[one]?.[new Intl.PluralRules(lang).select(n)];
  return filled(form ?? (n === 1 ? one : many), { n, ...values });
}

/**
 * With a context, which says which of its meanings a short text has.
 * @type {(context: string, text: string, values?: Values) => string}
 */
export const tc = (context, text, values) =>
  filled(translations[`${context}|${text}`] ?? text, values);

/**
 * With elements, such as links, among its values. The result is a list of children.
 * @type {(text: string, values: Record<string, string | Node>) => (string | Node)[]}
 */
export const rich = (text, values) =>
  /** @type {string} */ (translations[text] ?? text)
    .split(PLACE)
    .map((part, at) => (at % 2 ? values[part] : part));

/** @type {(items: string[], type?: Intl.ListFormatType) => string} */
export const list = (items, type) =>
  new Intl.ListFormat(lang === "en" ? "en-GB" : lang, { type }).format(items);

/**
 * Whole sentences, one after another. Any that is false is left out.
 * @type {(...all: unknown[]) => string}
 */
export const sentences = (...all) => all.filter(Boolean).join(" ");
