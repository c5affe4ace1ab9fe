// Stepping through a finished game, with the coach's review once it is asked for.

import { refused, request } from "../api.js";
import { $, $$, el, fill, focus, keepingFocus, on, set } from "../dom.js";
import { game } from "../game/session.js";
import { isFifteen, nameOf } from "../game/view.js";
import { recall, remember } from "../memory.js";
import { markIcon, spoken } from "../notation.js";
import { t } from "../words.js";
import { drawChances } from "./chances.js";
import * as coach from "./review.js";

const FAULTS = {
  turning: t("The turning point."),
  bad: t("A mistake."),
  doubtful: t("This looks costly."),
};
/** @type {Record<string, string>} */
const KEYS = { ArrowLeft: "back", ArrowRight: "forward", Home: "first", End: "last" };

/** @type {number | null} Which ending this is about, since a loss can be undone. */
let ended = null;
/** How many moves are on the board. */
let step = 0;
/** The step last asked for, which shows once its board has come. */
let wanted = 0;
/** @type {Promise<Reply<{positions: Position[]}>> | null} */
let asking = null;
/** @type {Position[]} */
let positions = [];
let wasFifteen = isFifteen();

/** @returns {Partial<Drawing>} How the board differs from the game's last. */
export function drawing() {
  const { moves } = game.state;
  const shown = { ...positions[step], last: moves[step - 1], notes: coach.notesFor(step - 1) };
  return step < moves.length ? { ...shown, lines: [] } : shown;
}

export const draw = () => keepingFocus(drawParts, () => focus($("[data-step=forward]")));

function drawParts() {
  const { moves, can_review } = game.state;
  if (ended !== game.state.ended) begin();
  else if (wasFifteen !== isFifteen() && coach.isReady()) startReview(step); // it names cells
  wasFifteen = isFifteen();
  $("#replay").hidden = !ended || !moves.length;
  $("#replay").classList.toggle("reviewed", coach.isReady());
  if (!ended) return;

  for (const button of $$("[data-step]"))
    set(button, { "aria-disabled": target(button.dataset.step) === step });
  $("#review").hidden = !can_review || coach.isReady();
  const list = $("#moves");
  fill(list, moves.map(item));
  if (step) list.scrollTop = $("[aria-current]", list).offsetTop - list.clientHeight / 2;
  drawChances(step, go);
  fill($("#comment"), coach.commentOn(step));
}

/** At the end, or after Back or a reload, where this tab had got to. */
function begin() {
  [ended, asking, positions] = [game.state.ended, null, []];
  step = wanted = game.state.moves.length;
  coach.forget();
  const left = recall("replay", "sessionStorage");
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  if (arrival?.type === "navigate" || left?.id !== game.state.id || left.ended !== ended) return;
  go(left.step);
  if (left.isReviewed) startReview(left.step);
}

/** @type {(cell: number, index: number) => Node} */
function item(cell, index) {
  const [{ mark }, name, fault] = [game.seatOfMove(index), nameOf(cell), coach.faultOf(index)];
  const move = t("Move {n}: {mark} on {cell}", { n: index + 1, mark: spoken(mark), cell: name });
  const attributes = {
    class: fault,
    "aria-label": fault ? `${move}? ${FAULTS[fault]}` : move,
    "aria-current": index + 1 === step,
    "data-key": index,
    onclick: () => go(index + 1),
  };
  return el("li", {}, el("button", attributes, markIcon(mark), name, fault && "?"));
}

/** @param {string} direction */
function target(direction) {
  const { length } = game.state.moves;
  const to = { first: 0, back: wanted - 1, forward: wanted + 1, last: length }[direction];
  return Math.min(Math.max(to, 0), length);
}

/** @param {number} to */
async function go(to) {
  const { id, ended } = game.state;
  wanted = to;
  const reply = await (asking ??= request("GET", `/games/${id}/positions`));
  if (ended !== game.state.ended) return;
  if (refused(reply)) {
    [asking, wanted] = [null, step];
    return;
  }
  [step, positions] = [wanted, reply.positions];
  remember("replay", { id, ended, step, isReviewed: coach.isReady() }, "sessionStorage");
  game.onChange();
}

/** @param {number} [at] Without it, the review opens where there is most to learn. */
async function startReview(at) {
  if (!(await coach.fetchReview())) return;
  await go(at ?? coach.opening() + 1);
  coach.showWithBoard($("#comment"));
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const isBusy = event.altKey || event.metaKey || $(":is(input, dialog):focus-within");
  if (!ended || !KEYS[event.key] || isBusy) return;
  event.preventDefault();
  event.stopPropagation();
  go(target(KEYS[event.key]));
}

on("click", "[data-step]", ({ dataset }) => go(target(dataset.step)));
$("#review").onclick = () => startReview();
// Captured, so that the board doesn't also take these keys to move the focus.
addEventListener("keydown", onKey, { capture: true });
