// One puzzle, played out. The server judges each move, and answers it.

import { asPlayer, refused, request } from "../api.js";
import { Board } from "../board.js";
import { situation } from "../details.js";
import { $, announce, data, fill, focus, keepingFocus, set, wait } from "../dom.js";
import { analysisLink, guessed } from "../notation.js";
import { celebrate } from "../parts/celebrate.js";
import { controls } from "../parts/controls.js";
import { share } from "../parts/copy.js";
import { goTo } from "../travel.js";
import { list, sentences, t, tc, tn } from "../words.js";
import { drawProgress } from "./progress.js";

const REPLY_MS = 450; // long enough to see one's own mark land
const SLOW_MS = 1000;

const { puzzle } = data;
const board = new Board($("#board"), puzzle.size, play);
const { nameOf } = board;

/** @type {Stage} */
let status = "playing";
/** @type {Step[]} The moves on show. */
let steps = [];
/** @type {Step[]} */
let answer = [];
/** @type {Step | null} The reply that a slip allows. */
let refutation = null;
let progress = data.progress;

/** @type {() => Step} */
const position = () => steps.at(-1) ?? { ...puzzle, cell: puzzle.moves.at(-1), line: [] };
const ownCells = () => steps.filter(({ mark }) => mark === puzzle.mark).map(({ cell }) => cell);
const isAnswering = () => status === "answer";
const hasEnded = () => position().line.length > 0;

const drawControls = controls($("#controls"), [
  {
    label: () => isAnswering() && tc("a move earlier", "Back"),
    idle: () => !steps.length,
    run: () => show("answer", steps.slice(0, -1)),
  },
  {
    kind: "primary",
    label: () => isAnswering() && !hasEnded() && t("Next move"),
    run: () => show("answer", answer.slice(0, steps.length + 1)),
  },
  {
    kind: "primary",
    label: () => status === "slipped" && t("Try again"),
    run: () => show("playing", steps.slice(0, -1)),
  },
  {
    kind: "primary",
    label: () => hasEnded() && t("Next puzzle"),
    run: () => goTo(`/puzzles/${data.next}`),
  },
  {
    icon: "share",
    label: () => status === "solved" && t("Share"),
    run: () => share(data.link, t("I solved this puzzle. Can you?")),
  },
  { label: () => isAnswering() && tc("a puzzle", "Try it"), run: () => show("playing", []) },
  {
    label: () => !isAnswering() && !hasEnded() && t("See the answer"),
    idle: () => status === "asking",
    run: showAnswer,
  },
]);

/** @param {number} cell */
async function play(cell) {
  const before = steps;
  status = "asking";
  drawControls();
  board.draw({ ...guessed(position(), cell, puzzle.mark), last: cell });
  const pause = wait(REPLY_MS);
  const cells = [...ownCells(), cell];
  const slow = setTimeout(() => announce(t("Sending your move…")), SLOW_MS);
  const reply = await attempt(cells);
  clearTimeout(slow);
  if (refused(reply)) return show("playing", before);
  if (reply.status !== "solved") {
    steps = reply.status === "playing" ? reply.steps.slice(0, -1) : reply.steps;
    drawBoard();
    await pause;
  }
  refutation = reply.refutation;
  progress = reply.progress ?? progress;
  show(reply.status, reply.steps);
  if (reply.status === "solved") celebrate(board.root);
}

/**
 * A browser may be in a time zone that the server has never heard of.
 * @type {(cells: number[]) => Promise<Reply<Attempt>>}
 */
async function attempt(cells) {
  const timezone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  /** @type {(body: object) => Promise<Reply<Attempt>>} */
  const send = (body) => asPlayer("POST", `/puzzles/${puzzle.id}/attempt`, body);
  const reply = await send({ cells, timezone });
  return reply.error === "bad_request" ? send({ cells }) : reply;
}

async function showAnswer() {
  const asked = steps;
  /** @type {Reply<{steps: Step[]}>} */
  const reply = await request("GET", `/puzzles/${puzzle.id}/answer`);
  if (refused(reply) || steps !== asked || status === "asking") return; // the player moved on
  answer = reply.steps;
  show("answer", answer.slice(0, 1));
}

/** @param {[Stage, Step[]]} state */
function show(...state) {
  [status, steps] = state;
  drawBoard();
  announce(...words());
  drawProgress(progress);
  const moves = [...puzzle.moves, ...steps.map(({ cell }) => cell)].map(nameOf).join(" ");
  set($("#explore a"), { href: analysisLink(puzzle, moves) });
  $("#explore").hidden = status === "playing";
  // The board itself ignores Enter, so that one press too many plays no cell.
  keepingFocus(drawControls, () =>
    focus(status === "playing" ? board.root : $("#controls .primary:not([hidden])")),
  );
}

function drawBoard() {
  const shown = (status === "slipped" && refutation) || position();
  const turn = status === "playing" ? puzzle.mark : null;
  const idle = status === "slipped" ? t("Press Try again first.") : "";
  board.draw({ ...shown, turn, idle, last: shown.cell, lines: [shown.line] });
  board.cells[position().cell].classList.toggle("slipped", status === "slipped");
  if (shown.details.order) drawOrder(shown.details.order);
}

/**
 * A player of the whole game would remember which marks are the oldest.
 * @param {Details["order"]} order
 */
function drawOrder(order) {
  board.cells.forEach((node, cell) => {
    const place = Math.max(...Object.values(order).map((cells) => cells.indexOf(cell)));
    set(node, { "data-order": place >= 0 && place + 1 });
  });
  const said = Object.entries(order).map(([mark, cells]) => `${mark}: ${list(cells.map(nameOf))}.`);
  fill($("#order"), said.join(" "));
}

/** @returns {[string, string]} */
function words() {
  const { mark, details } = position();
  const move = { mark, cell: nameOf(position().cell) };
  const n = puzzle.win_in;
  const left = n - ownCells().length;
  if (status === "solved") {
    const { run } = progress;
    const days = tn("That makes {n} day in a row.", "That makes {n} days in a row.", run);
    const win = t("You win in {n}, against the best defence.", { n });
    return [t("Solved!"), sentences(win, run > 1 && days)];
  }
  if (status === "slipped") {
    const why = refutation ? refuted(left) : t("{cell} does not win.", move);
    return [t("The win in {n} slipped", { n }), why];
  }
  if (isAnswering()) {
    const title = t("The answer is {cell}", { cell: nameOf(answer[0].cell) });
    return [title, steps.length ? stepOfAnswer(move) : t("The start.")];
  }
  const facts = situation(details, puzzle.mark, nameOf);
  if (steps.length) {
    const reply = t("Right. {mark} defended with {cell}.", move);
    return [t("Your turn: win in {n}", { n: left }), sentences(reply, facts)];
  }
  const done = progress.solved.includes(puzzle.id) && t("Solved before");
  const about = [data.name, puzzle.grade, done, facts || data.goal];
  return [puzzle.title, about.filter(Boolean).join(" · ")];
}

/** @param {number} left */
function refuted(left) {
  const reply = { mark: refutation.mark, cell: nameOf(refutation.cell) };
  if (refutation.line.length) return t("{mark} answers {cell}, and wins.", reply);
  if (!left) return t("That was your last move, and {mark} answers {cell}.", reply);
  return tn(
    "{mark} answers {cell}, and you cannot force a win in {n} more move.",
    "{mark} answers {cell}, and you cannot force a win in {n} more moves.",
    left,
    reply,
  );
}

/** @param {{mark: Mark, cell: string}} move */
function stepOfAnswer(move) {
  const values = { ...move, number: steps.length, total: answer.length };
  if (move.mark !== puzzle.mark)
    return t("Move {number} of {total}: {mark} defends with {cell}.", values);
  return hasEnded()
    ? t("Move {number} of {total}: {mark} wins with {cell}.", values)
    : t("Move {number} of {total}: {mark} plays {cell}.", values);
}

show(status, steps);
$("main").classList.add("drawn");
focus(board.root); // so that Tab or an arrow goes to a cell
