// Sentences for players. Each is whole and literal, with named places such as `{cell}`.
// The server sends each script with those literals already translated.

/** @typedef {Record<string, string | number>} Values */

const page = document.documentElement;
export const language = new Intl.Locale(page.lang).language;
const region = navigator.languages
  .find((tag) => tag.startsWith(`${language}-`))
  ?.match(/-([A-Z]{2}|\d{3})\b/)?.[1];

/** For `Intl`: the page's language, as the browser's region writes it, in the cells' digits. */
export const lang = `${new Intl.Locale(page.lang, { region, numberingSystem: "latn" })}`;

const PLACE = /\{(\w+)\}/g;
// ttt_app/languages has the same rule for values.
const FROM_RIGHT = "\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}";
const HAS_RIGHT = new RegExp(`[${FROM_RIGHT}]`, "u");
const SAFE_FROM_RIGHT = new RegExp(`^(\\d*|[ ${FROM_RIGHT}]*)$`, "u");

/**
 * A value between fences, if its direction could reorder the sentence around it.
 * @type {(value: string | Node) => (string | Node)[]}
 */
function fenced(value) {
  const text = value instanceof Node ? value.textContent : value;
  const hasRight = HAS_RIGHT.test(text);
  if (page.dir !== "rtl") return hasRight ? ["\u2068", value, "\u2069"] : [value];
  return SAFE_FROM_RIGHT.test(text) ? [value] : [hasRight ? "\u2067" : "\u2066", value, "\u2069"];
}

/** @param {string | number} value */
export const isolated = (value) => fenced(`${value}`).join("");

/** @type {(text: string, values?: Values) => string} */
const filled = (text, values) => {
  const whole = text.replace(PLACE, (_, name) => isolated(values[name]));
  const isEnglish = !HAS_RIGHT.test(text) && /[a-z]/.test(text.replace(PLACE, ""));
  return page.dir === "rtl" && isEnglish ? `\u2066${whole}\u2069` : whole;
};

export const t = filled;

/**
 * With a count, whose place is `{n}`. Once translated, `one` holds a text for each kind of number.
 * @type {(one: string | Record<string, string>, many: string, n: number, values?: Values) => string}
 */
export function tn(one, many, n, values) {
  const isEnglish = typeof one === "string";
  const form = isEnglish ? n === 1 && one : one[new Intl.PluralRules(page.lang).select(n)];
  return filled(form || many, { n, ...values });
}

/**
 * With a context, which says which of its meanings a short text has.
 * @type {(context: string, text: string, values?: Values) => string}
 */
export const tc = (_context, text, values) => filled(text, values);

/**
 * With elements, such as links, among its values. The result is a list of children.
 * @type {(text: string, values: Record<string, string | Node>) => (string | Node)[]}
 */
export const rich = (text, values) =>
  text.split(PLACE).flatMap((part, at) => (at % 2 ? fenced(values[part]) : part));

/** @type {(items: string[], type?: Intl.ListFormatType) => string} */
export const list = (items, type) =>
  new Intl.ListFormat(language === "en" ? "en-GB" : lang, { type }).format(items.map(isolated));

/**
 * Whole sentences, one after another, with no gap in Chinese. Any that is false is left out.
 * @type {(...all: unknown[]) => string}
 */
export const sentences = (...all) =>
  all
    .filter(Boolean)
    .join(" ")
    .replace(/([。！？]) /g, "$1");
