import { request } from "../api.js";
import { readBoard } from "../board-picker.js";
import { Board } from "../board.js";
import { $, announce, reveal, set, write } from "../dom.js";
import { EMPTY, cellName, cellsOf, cellsWith, count, readCell } from "../notation.js";

const form = $("form");
const fields = form.elements;
let board, rules, moves, undone, asking, position;

function load(size, k, typed) {
  const has = (field, value) => [...field.options].some((option) => option.value === value);
  fields.size.value = has(fields.size, size) ? size : 3;
  fields.k.value = has(fields.k, k) ? k : 5;
  rules = readBoard(fields);
  board = new Board($("#board"), rules.size, play);
  position = null;
  const read = [];
  for (const name of typed
    .normalize("NFKC")
    .split(/[\s,;]+/)
    .filter(Boolean)) {
    const cell = readCell(name, rules.size);
    if (cell === null || read.includes(cell)) {
      show(read);
      fields.moves.value = typed;
      complain(`“${name}” is ${cell === null ? "not on this board" : "played twice"}. Correct it.`);
      return;
    }
    read.push(cell);
  }
  show(read);
}

/** The mark shows at once, though its verdicts take a second on a large board. */
function play(cell) {
  if (!asking) board.draw({ cells: cellsWith(position, cell, position.turn), last: cell });
  show([...moves, cell]);
}

function complain(message) {
  write($("#problem"), message);
  set(fields.moves, { "aria-invalid": Boolean(message) });
  if (message) reveal($("#problem"));
}

function show(played, ahead = []) {
  complain("");
  [moves, undone] = [played, ahead];
  fields.moves.value = moves.map((cell) => cellName(cell, rules.size)).join(" ");
  history.replaceState(
    null,
    "",
    `?${new URLSearchParams({ ...rules, moves: fields.moves.value })}`,
  );
  set($("#undo"), { "aria-disabled": !moves.length });
  set($("#redo"), { "aria-disabled": !undone.length });
  $("#clear").hidden = !moves.length;
  announce("Working it out…");
  asking ??= ask().finally(() => (asking = null));
}

/** One question at a time: positions that were passed through meanwhile are never asked about. */
async function ask() {
  let asked, reply;
  while (asked !== moves) {
    asked = moves;
    reply = await request("POST", "/analysis", { ...rules, moves });
  }
  if (reply.error) {
    const cure = reply.error === "bad_request" ? "Step back." : "Press Show to ask again.";
    return announce("No verdict", `${reply.message} ${cure}`);
  }
  const verdicts = Object.entries(reply.verdicts).filter(([, { result }]) => result);
  position = reply;
  const cells = cellsOf(reply);
  board.draw({
    cells,
    turn: reply.turn,
    legal: reply.legal,
    last: moves.at(-1),
    lines: [reply.outcome?.line ?? []],
    notes: Object.fromEntries(verdicts.map(([cell, verdict]) => [cell, noteFor(verdict)])),
  });
  if (reply.outcome) {
    const { winner } = reply.outcome;
    return announce(winner ? `${winner} wins` : "Draw", "Step back to try another move.");
  }
  const results = verdicts.map(([, { result }]) => result);
  const isWhole = results.length === cells.filter((held) => held === EMPTY).length;
  announce(`${reply.turn} to move`, summary(reply.turn, results, isWhole));
}

function noteFor({ result, plies }) {
  const label = plies ? `${result} in ${count(plies, "move")}` : result;
  const short = result[0].toUpperCase() + (plies ?? "");
  const long = result[0].toUpperCase() + result.slice(1) + (plies ? ` in ${plies}` : "");
  return { text: rules.size === 3 ? long : short, tone: result, label };
}

function summary(turn, results, isWhole) {
  if (results.includes("win")) return `${turn} can force a win.`;
  if (!isWhole) return "The result could not be proved in time.";
  return results.includes("draw") ? "A draw with best play." : `${turn} loses against best play.`;
}

$("#undo").onclick = () => moves.length && show(moves.slice(0, -1), [moves.at(-1), ...undone]);
$("#redo").onclick = () => undone.length && show([...moves, undone[0]], undone.slice(1));
$("#clear").onclick = () => {
  show([]);
  board.focus();
};
fields.size.onchange = () => load(fields.size.value, null, "");
fields.k.onchange = () => load(fields.size.value, fields.k.value, "");
form.onsubmit = (event) => {
  event.preventDefault();
  load(fields.size.value, fields.k.value, fields.moves.value);
};

const query = new URLSearchParams(location.search);
load(query.get("size"), query.get("k"), query.get("moves") ?? "");
$("main").classList.add("drawn");
