// The analysis board. The server reads the moves and says what stands on the board.

import { request, startGame } from "../api.js";
import { Board } from "../board.js";
import { situation } from "../details.js";
import { $, $$, announce, el, fill, focus, on, reveal, set } from "../dom.js";
import { analysisLink, guessed, markIcon } from "../notation.js";
import { lengthenWithSize, readBoard } from "../parts/board-picker.js";
import "../parts/copy.js";
import { sentences, t, tc, tn } from "../words.js";
import { GUESS, standing, sureness } from "./estimates.js";

const ASK_AGAIN = t("Press Show to ask again.");
const STEP_BACK = t("Step back to try another move.");

const SIDES = ["X", "O"];

const form = $("form");
/** @type {Fields} */
const fields = form.elements;
/** @type {Board} */
let board;
/** @type {Rules} */
let rules;
/** Whether the moves come from a game on one screen that O began. */
let isOFirst = false;
/** @type {Analysed | null} */
let position;
/** @type {number[]} The moves that led to `position`. */
let drawn;
/** @type {Promise<unknown> | null} */
let asking;
/** @type {{typed: string, from_size?: number} | null} What the server is reading. */
let reading;
/** @type {number[]} */
let moves = [];
/** @type {number[]} */
let undone = [];

const names = () => moves.map((cell) => board.nameOf(cell)).join(" ");
/** @type {(text: string, from_size?: number) => Promise<Reply<Reading>>} */
const read = (text, from_size) => request("POST", "/analysis/moves", { ...rules, text, from_size });
/** @type {(refusal: Refusal, cure: string) => void} */
const noVerdict = ({ message }, cure) => announce(t("No verdict"), sentences(message, cure));

/** Until the server has said what stands on the board, and whose turn that makes it. */
const closeCells = () => board?.draw({ ...board.drawing, turn: null });

function openAddress() {
  const query = new URLSearchParams(location.search);
  for (const [name, usual] of Object.entries({ variant: "classic", size: 3, k: 5 })) {
    fields[name].value = query.get(name);
    fields[name].value ||= usual; // a menu has no value once it is given one that it lacks
  }
  isOFirst = query.get("first") === "O";
  return load(query.get("moves") ?? "");
}

/** Shows what belongs to the chosen game: its rule, or the choice of a board. */
function readRules() {
  const variant = fields.variant.value;
  for (const part of $$("[data-variant]", form)) part.hidden = part.dataset.variant !== variant;
  /** @type {Rules} */
  const chosen = variant === "classic" ? readBoard(fields) : { variant };
  const named = $(`option[data-board="${chosen.size},${chosen.k}"]`);
  fields.variant.value = variant; // Gomoku shares its value, and this goes back to Classic
  if (named) named.selected = true;
  return isOFirst ? { ...chosen, first: "O" } : chosen;
}

/**
 * Gives a change a place of its own in the browser's history, so that Back undoes it.
 * @type {typeof load}
 */
function change(typed, from_size) {
  history.pushState(null, "");
  return load(typed, from_size);
}

/**
 * With `from_size`, the moves were made on another board, and those that fit this one are kept.
 * @type {(typed: string, from_size?: number) => Promise<void>}
 */
async function load(typed, from_size) {
  const run = (reading = { typed, from_size });
  rules = readRules();
  [moves, undone, position] = [[], [], null];
  closeCells();
  keep(typed);
  drawLine([]);
  announce(t("Working it out…"));
  const reply = await read(typed, from_size);
  if (run !== reading) return;
  reading = null;
  if (reply.error) return noVerdict(reply, ASK_AGAIN);
  const meanwhile = fields.moves.value;
  draw(reply, reply.moves);
  show(reply.moves);
  if (reply.problem) keep(typed);
  if (meanwhile !== typed) fields.moves.value = meanwhile;
  complain(reply.problem ?? "");
  if (!reply.left_out) return;
  const left = tn("{n} move did not fit.", "{n} moves did not fit.", reply.left_out);
  fill($("#left-out"), sentences(left, t("To undo the change, go Back in your browser.")));
}

/** @param {number} cell */
function play(cell) {
  board.draw({ ...guessed(position, cell, position.turn), last: cell });
  step([...moves, cell]);
}

/**
 * The position is asked for apart from its verdicts, which take a second on a large board.
 * @type {(played: number[], ahead?: number[]) => Promise<void>}
 */
async function step(played, ahead) {
  closeCells();
  show(played, ahead);
  const reply = await read(names());
  if (moves === played && drawn !== played && !reply.error) draw(reply, played);
}

/** @param {string} message */
function complain(message) {
  fill($("#problem"), message);
  fill($("#left-out"), "");
  set(fields.moves, { "aria-invalid": Boolean(message) });
  if (message) reveal($("#problem"));
}

/** @param {string} typed */
function keep(typed) {
  fields.moves.value = typed;
  history.replaceState(null, "", analysisLink(rules, typed));
  $(".copy input").value = location.href;
}

/** @type {(played: number[], ahead?: number[]) => void} */
function show(played, ahead = []) {
  complain("");
  [moves, undone] = [played, ahead];
  keep(names());
  set($("#step-back"), { "aria-disabled": !moves.length });
  set($("#step-on"), { "aria-disabled": !undone.length });
  $("#clear").hidden = !moves.length;
  $("#outlook").classList.add("stale");
  announce(t("Working it out…"));
  asking ??= ask().finally(() => (asking = null));
}

/** One question at a time: positions that were passed through meanwhile are never asked about. */
async function ask() {
  let asked;
  /** @type {Reply<Analysis>} */
  let reply;
  while (asked !== moves) {
    if (reading || !position) return;
    asked = moves;
    reply = await request("POST", "/analysis", { ...rules, moves });
  }
  if (reply.error) return noVerdict(reply, reply.error === "bad_request" ? STEP_BACK : ASK_AGAIN);
  const verdicts = Object.entries(reply.verdicts).filter(([, { result }]) => result);
  /** @type {Notes} */
  const notes = Object.fromEntries(verdicts.map(([cell, verdict]) => [cell, noteFor(verdict)]));
  const { estimate, turn, outcome } = reply;
  if (estimate) notes[estimate.cell] ??= GUESS;
  draw(reply, moves, notes);
  drawLine(reply.line);
  $("#outlook").classList.toggle("stale", !estimate);
  if (outcome) {
    const { winner } = outcome;
    return announce(winner ? t("{name} wins", { name: winner }) : t("Draw"), STEP_BACK);
  }
  const chance = turn === SIDES[0] ? estimate.chance : 1 - estimate.chance;
  board.cells[estimate.cell].classList.toggle("best", estimate.proved);
  set($("#outlook"), { "--share": `${100 * chance}%` });
  $("#outlook").classList.toggle("proved", estimate.proved);
  fill($("#outlook .tag"), sureness(estimate.proved));
  const cell = board.nameOf(estimate.cell);
  const advice = estimate.proved ? t("{cell} is best.", { cell }) : t("Try {cell}.", { cell });
  const facts = situation(reply.details, turn, board.nameOf);
  const verdict = standing(SIDES, chance, estimate.proved);
  announce(t("{mark} to move", { mark: turn }), sentences(facts, verdict, advice));
}

/** @param {number[]} line Best play from here, of which any move can be gone to. */
function drawLine(line) {
  const from = moves;
  /** @type {(cell: number, at: number) => Node} */
  const item = (cell, at) => {
    const [mark, name] = [SIDES[(from.length + at + Number(isOFirst)) % 2], board.nameOf(cell)];
    const n = from.length + at + 1;
    const attributes = {
      "aria-label": t("Move {n}: {mark} on {cell}", { n, mark, cell: name }),
      "data-key": at,
      onclick: () => step([...from, ...line.slice(0, at + 1)], line.slice(at + 1)),
    };
    return el("li", {}, el("button", attributes, markIcon(mark), name));
  };
  fill($("#moves"), line.map(item));
}

/** @type {(reply: Analysed, played: number[], notes?: Notes) => void} */
function draw(reply, played, notes) {
  [position, drawn] = [reply, played];
  $("#take-over").hidden = Boolean(reply.outcome);
  const size = reply.board.length;
  if (board?.size !== size) board = new Board($("#board"), size, play);
  board.draw({ ...reply, last: played.at(-1), lines: [reply.outcome?.line ?? []], notes });
}

/**
 * For each result: its initial, its word, and what a screen reader says.
 * @type {Record<Result, (plies: number | null) => string[]>}
 */
const NOTES = {
  win: (n) => [
    tc("initial of Win", "W"),
    n ? t("Win in {n}", { n }) : tc("a result", "Win"),
    n ? tn("win in {n} move", "win in {n} moves", n) : tc("a result", "win"),
  ],
  loss: (n) => [
    tc("initial of Loss", "L"),
    n ? t("Loss in {n}", { n }) : tc("a result", "Loss"),
    n ? tn("loss in {n} move", "loss in {n} moves", n) : tc("a result", "loss"),
  ],
  draw: () => [tc("initial of Draw", "D"), t("Draw"), tc("a result", "draw")],
};

/** @param {Verdict} verdict */
function noteFor({ result, plies }) {
  const [initial, word, label] = NOTES[result](plies);
  return { text: board.size === 3 ? word : initial + (plies ?? ""), tone: result, label };
}

$("#take-over").onclick = () =>
  position &&
  startGame({ ...rules, moves, seats: moves.length % 2 ? ["hard", "me"] : ["me", "hard"] });
$("#step-back").onclick = () => moves.length && step(moves.slice(0, -1), [moves.at(-1), ...undone]);
$("#step-on").onclick = () => undone.length && step([...moves, undone[0]], undone.slice(1));
$("#clear").onclick = () => {
  if (moves.length) change("");
  focus($(".cell[tabindex='0']"));
};
on("change", "main select", (menu) => {
  const preset = $("option[data-board]:checked", menu)?.dataset.board;
  if (preset) [fields.size.value, fields.k.value] = preset.split(",");
  // Moves that are still being typed were meant for the board that is now chosen.
  const typed = fields.moves.value;
  keep(typed);
  if (typed === reading?.typed) change(typed, reading.from_size);
  else change(typed, typed === names() ? board?.size : null);
});
on("submit", "main form", () => {
  const typed = fields.moves.value;
  (location.href.endsWith(analysisLink(rules, typed)) ? load : change)(typed);
});
addEventListener("popstate", openAddress);

lengthenWithSize(fields);
await openAddress();
$("main").classList.add("drawn");
