import { request } from "../api.js";
import { Board } from "../board.js";
import { $, $$, el, fill, wait } from "../dom.js";
import { t, tn } from "../words.js";

const EXAMPLES = [
  "Ada,X,O,\n,,X,O\n,,,X\nBen,O,O,O\n,X,X,\n,X,,",
  "O | O | .\n--+---+--\nX | O | X\n--+---+--\nX | O | X",
  '["OOX", "XXO", "OXX"]',
  "o_x / xx_ / xoo",
  "X.O\nXX.\nXOO",
];
const RESULTS = { X: t("X has a line"), O: t("O has a line"), D: t("Nobody has a line") };
const TOO_LONG = t("That is too much text for this page. Paste it in parts, or use the terminal.");
const INVITATION = t("Type or paste a board to see who won.");
const PAUSE_MS = 250;

const root = $("#referee");
const text = $("textarea", root);
const [size, k] = $$("input", root);
const [answer, spoken] = [".specimens", "[aria-live]"].map((part) => $(part, root));
/** @type {symbol} */
let latest;
let example = 0;

async function judge(pause = 0) {
  const run = (latest = Symbol());
  await wait(pause);
  if (run !== latest) return;
  if (!text.value.trim()) return invite();
  const wrong = [size, k].find((field) => !field.validity.valid);
  if (wrong) {
    const values = { name: wrong.labels[0].textContent, min: wrong.min, max: wrong.max };
    return refuse(t("“{name}” takes a whole number from {min} to {max}, or nothing.", values));
  }
  const [given, length] = [size, k].map(({ value }) => (value ? Number(value) : null));
  const body = { text: text.value, size: given, k: length, each: true };
  /** @type {Reply<{boards: Judged[]}>} */
  const reply = await request("POST", "/lab/referee", body);
  if (run !== latest) return;
  if (reply.error) return refuse(reply.error === "too_large" ? TOO_LONG : reply.message);
  const { boards } = reply;
  if (boards.length === 1 && boards[0].error && !boards[0].name && !boards[0].rows.length) {
    return refuse(boards[0].error);
  }
  const verdicts = boards.map(({ result, error }) => error ?? result).join(" ");
  const said = tn("{n} board: {verdicts}", "{n} boards: {verdicts}", boards.length, { verdicts });
  show(boards.map(figure), said);
}

/** @param {Node[]} parts */
function show(parts, said = "") {
  answer.classList.toggle("many", parts.length > 4);
  fill(answer, parts);
  fill(spoken, said);
}

/** @param {string} message */
const refuse = (message) => show([el("p", { class: "note bad" }, message)], message);

function invite() {
  const caption = el("figcaption", { class: "hint" }, INVITATION);
  show([el("figure", {}, picture(["...", "...", "..."]), caption)]);
}

/** @type {(rows: string[], line?: number[]) => Node} */
function picture(rows, line = []) {
  const board = new Board(el("div"), rows.length);
  board.draw({ board: rows, lines: [line] });
  return board.root;
}

/** @type {(board: Judged, index: number) => HTMLElement} */
function figure({ name, rows, k, result, line, error }, index) {
  const frame = rows.length > 0 && picture(rows, line);
  const caption = el(
    "figcaption",
    {},
    el("strong", {}, name ?? t("Board {number}", { number: index + 1 })),
    frame && el("small", {}, t("{size}×{size}, {k} in a row", { size: rows.length, k })),
    error
      ? el("span", { class: "bad" }, error)
      : el("span", {}, el("b", {}, result), `: ${RESULTS[result]}`),
  );
  return el("figure", { class: frame ? null : "note" }, frame, caption);
}

text.oninput = size.oninput = k.oninput = () => judge(PAUSE_MS);
$("button", root).onclick = () => {
  text.value = EXAMPLES[example++ % EXAMPLES.length];
  size.value = k.value = "";
  judge();
};
judge();
