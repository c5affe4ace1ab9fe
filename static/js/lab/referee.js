import { request } from "../api.js";
import { Board } from "../board.js";
import { $, el, fill, wait } from "../dom.js";

const EXAMPLES = [
  "O | O | .\n--+---+--\nX | O | X\n--+---+--\nX | O | X",
  '["OOX", "XXO", "OXX"]',
  "o_x / xx_ / xoo",
  "X.O\nXX.\nXOO",
];
const RESULTS = { X: "X has a line", O: "O has a line", D: "Nobody has a line" };
const MOST_DRAWN = 6;
const PAUSE_MS = 250;

const root = $("#referee");
const [text, k, answer] = ["textarea", "input", ".specimens"].map((part) => $(part, root));
let latest;
let example = 0;

async function judge(pause = 0) {
  const run = (latest = Symbol());
  await wait(pause);
  if (run !== latest) return;
  const body = { text: text.value, k: k.value ? Number(k.value) : null };
  const reply = await request("POST", "/lab/referee", body);
  if (run !== latest) return;
  if (reply.error) return fill(answer, el("p", { class: "note bad" }, reply.message));
  const rest = reply.boards.slice(MOST_DRAWN).map(({ result }) => result);
  const more = rest.length > 0 && el("p", {}, `The rest, in order: ${rest.join(" ")}`);
  fill(answer, reply.boards.slice(0, MOST_DRAWN).map(picture), more);
}

function picture({ rows, result, line }) {
  const frame = el("div");
  new Board(frame, rows.length).draw({ cells: rows.join(""), lines: [line] });
  return el("figure", {}, frame, el("figcaption", {}, el("b", {}, result), `: ${RESULTS[result]}`));
}

text.oninput = k.oninput = () => judge(PAUSE_MS);
$("button", root).onclick = () => {
  text.value = EXAMPLES[example++ % EXAMPLES.length];
  k.value = "";
  judge();
};
judge();
