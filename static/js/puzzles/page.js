// One puzzle, played out. The server judges each move, and answers it.

import { asPlayer, refused, request } from "../api.js";
import { Board } from "../board.js";
import { celebrate } from "../celebrate.js";
import { controls } from "../controls.js";
import { situation } from "../details.js";
import { $, announce, data, focus, keepingFocus, set, wait, write } from "../dom.js";
import { cellsOf, count, guessed } from "../notation.js";
import { goTo } from "../travel.js";
import { drawProgress } from "./progress.js";

const REPLY_MS = 450; // long enough to see one's own mark land
const SLOW_MS = 1000;

const { puzzle } = data;
const board = new Board($("#board"), puzzle.size, play);
const nameOf = (cell) => board.nameOf(cell);

// `status` is the server's, or else "asking" or "answer". `steps` are the moves on show.
let [status, steps] = ["playing", []];
let answer = [];
let progress = data.progress;

const position = () => steps.at(-1) ?? { ...puzzle, cell: puzzle.moves.at(-1), line: [] };
const ownCells = () => steps.filter(({ mark }) => mark === puzzle.mark).map(({ cell }) => cell);
const isAnswering = () => status === "answer";
const hasEnded = () => position().line.length > 0;

const drawControls = controls($("#controls"), [
  {
    label: () => isAnswering() && "Back",
    idle: () => !steps.length,
    run: () => show("answer", steps.slice(0, -1)),
  },
  {
    kind: "primary",
    label: () => isAnswering() && !hasEnded() && "Next move",
    run: () => show("answer", answer.slice(0, steps.length + 1)),
  },
  {
    kind: "primary",
    label: () => status === "slipped" && "Try again",
    run: () => show("playing", steps.slice(0, -1)),
  },
  { kind: "primary", label: () => hasEnded() && "Next puzzle", run: goOn },
  { label: () => isAnswering() && "Try it", run: () => show("playing", []) },
  {
    label: () => !isAnswering() && !hasEnded() && "See the answer",
    idle: () => status === "asking",
    run: showAnswer,
  },
]);

function goOn() {
  return goTo(`/puzzles/${data.next}`);
}

async function play(cell) {
  const before = steps;
  status = "asking";
  drawControls();
  board.draw({ ...guessed(position(), cell, puzzle.mark), last: cell });
  const pause = wait(REPLY_MS);
  const cells = [...ownCells(), cell];
  const slow = setTimeout(() => announce("Sending your move…"), SLOW_MS);
  const reply = await asPlayer("POST", `/puzzles/${puzzle.id}/attempt`, { cells });
  clearTimeout(slow);
  if (refused(reply)) return show("playing", before);
  if (reply.status === "playing") {
    steps = reply.steps.slice(0, -1);
    drawBoard();
    await pause;
  }
  progress = reply.progress ?? progress;
  show(reply.status, reply.steps);
  if (status === "solved") celebrate(board.root, puzzle.mark);
}

async function showAnswer() {
  const asked = steps;
  const reply = await request("GET", `/puzzles/${puzzle.id}/answer`);
  if (refused(reply) || steps !== asked || status === "asking") return; // the player moved on
  answer = reply.steps;
  show("answer", answer.slice(0, 1));
}

function show(...state) {
  [status, steps] = state;
  drawBoard();
  announce(...words());
  drawProgress(progress);
  const { variant, size, k } = puzzle;
  const moves = [...puzzle.moves, ...steps.map(({ cell }) => cell)].map(nameOf).join(" ");
  set($("#explore a"), { href: `/analysis?${new URLSearchParams({ variant, size, k, moves })}` });
  $("#explore").hidden = status === "playing";
  // The board itself ignores Enter, so that one press too many plays no cell.
  keepingFocus(drawControls, () =>
    focus(status === "playing" ? board.root : $("#controls .primary:not([hidden])")),
  );
}

function drawBoard() {
  const { cell, legal, line, details } = position();
  const turn = status === "playing" ? puzzle.mark : null;
  board.draw({ cells: cellsOf(position()), turn, legal, last: cell, lines: [line], details });
  board.cells[cell].classList.toggle("slipped", status === "slipped");
  if (details.order) drawOrder(details.order);
}

/** A player of the whole game would remember which marks are the oldest. */
function drawOrder(order) {
  board.cells.forEach((node, cell) => {
    const place = Math.max(...Object.values(order).map((cells) => cells.indexOf(cell)));
    set(node, { "data-order": place >= 0 && place + 1 });
  });
  const said = Object.entries(order).map(([mark, cells]) => `${mark}: ${cells.map(nameOf)}.`);
  write($("#order"), said.join(" "));
}

function words() {
  const { cell, mark, details } = position();
  const left = puzzle.win_in - ownCells().length;
  if (status === "solved") {
    const run = progress.run > 1 ? ` That makes ${progress.run} days in a row.` : "";
    return ["Solved!", `You win in ${puzzle.win_in}, against the best defence.${run}`];
  }
  if (status === "slipped") {
    const why = left
      ? `After ${nameOf(cell)}, you cannot force a win in ${count(left, "more move")}.`
      : `${nameOf(cell)} does not win, and it was your last move.`;
    return [`The win in ${puzzle.win_in} slipped`, why];
  }
  if (isAnswering()) {
    const verb = mark !== puzzle.mark ? "defends with" : hasEnded() ? "wins with" : "plays";
    const move = `Move ${steps.length} of ${answer.length}: ${mark} ${verb} ${nameOf(cell)}.`;
    return [`The answer is ${nameOf(answer[0].cell)}`, steps.length ? move : "The start."];
  }
  const facts = situation(details, puzzle.mark, nameOf);
  if (steps.length)
    return [`Your turn: win in ${left}`, `Right. ${mark} defended with ${nameOf(cell)}. ${facts}`];
  const done = progress.solved.includes(puzzle.id) ? " · Solved before" : "";
  return [puzzle.title, `${data.name} · ${puzzle.grade}${done}. ${facts || data.goal}`];
}

show(status, steps);
$("main").classList.add("drawn");
focus(board.root); // so that Tab or an arrow goes to a cell
