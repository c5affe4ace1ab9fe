// Fetching the coach's review, and showing what it says of a move.

import { refused, request, startGame } from "../api.js";
import { $, data, el, reveal, set, wait } from "../dom.js";
import { game } from "../game/session.js";
import { isFifteen, nameOf } from "../game/view.js";
import { analysisLink, cellName, spoken, symbol } from "../notation.js";
import { sentences, t, tc } from "../words.js";
import { GUESS, standing, sureness } from "./estimates.js";

const POLL_MS = 500;
const ESTIMATES_MS = 2000;
const BETTER = { text: "✓", tone: "win", label: tc("cell", "better") };

const styles = new URL("../../css/coach.css", import.meta.url);
document.head.append(el("link", { rel: "stylesheet", href: styles.href }));

/** @type {Review | null} */
let review = null;
/** @type {symbol | null} */
let latest = null;

export const isReady = () => review !== null;
export const hasEstimates = () => isReady() && review.first_chance !== null;
export const sides = () => game.state.seats.slice(0, 2).map(({ mark }) => mark);
const hasFaults = () => review.moves.some((_, index) => faultOf(index));
/** Whether the game was decided by the move of a side that had lost before it moved. */
const isDoomed = () => review.moves[review.decisive]?.before === "loss";
/** Who began, where it was not X. */
const firstMark = () => (sides()[0] === "X" ? undefined : sides()[0]);
const address = () => `/games/${game.state.id}/review${isFifteen() ? "?view=fifteen" : ""}`;

export function forget() {
  review = latest = null;
  $("#progress").hidden = true;
}

/** Says whether it came. One that was stored with only its proofs gains the rest afterwards. */
export async function fetchReview() {
  const [run, progress] = [(latest = Symbol()), $("#progress")];
  for (;;) {
    const asked = address();
    /** @type {Reply<Review & {done?: number, total?: number}>} */
    const reply = await request("GET", asked);
    if (run !== latest) return false;
    const wasHidden = progress.hidden;
    progress.hidden = !("total" in reply);
    if (refused(reply)) return false;
    if (progress.hidden && asked === address()) {
      review = reply;
      if (!hasEstimates()) awaitEstimates(run);
      return true;
    }
    if (wasHidden) showWithBoard(progress);
    set($("progress", progress), { value: reply.done, max: reply.total });
    await wait(POLL_MS);
  }
}

/** @param {symbol} run */
async function awaitEstimates(run) {
  await wait(ESTIMATES_MS);
  if (run === latest && (await fetchReview())) game.onChange();
}

/**
 * Scrolls it into view, stopping at the top of a part of the page, so that none is cut in half.
 * @param {HTMLElement} node
 */
export function showWithBoard(node) {
  const { bottom } = node.getBoundingClientRect();
  const parts = ["body", ".above", ".status", "#board", "#replay"].map((part) => $(part));
  const first = parts.find((part) => bottom - part.getBoundingClientRect().top < innerHeight);
  reveal(first ?? node, "start");
}

/**
 * What was wrong with a move, if anything: it is proved, or it only looks so.
 * @type {(index: number) => "turning" | "bad" | "doubtful" | null}
 */
export function faultOf(index) {
  const move = review?.moves[index];
  if (!move || move.before === "loss") return null;
  if (index === review.decisive) return "turning";
  if (move.before && move.after && move.before !== move.after) return "bad";
  return review.mistakes.includes(index) ? "doubtful" : null;
}

/** The index of the move to open on. */
export function opening() {
  const { moves, costliest, decisive } = review;
  const faulty = moves.findLastIndex((_, index) => faultOf(index));
  return costliest[0] ?? decisive ?? (faulty < 0 ? moves.length - 1 : faulty);
}

/**
 * How the game stood after so many moves. `chance` is the first side's.
 * @param {number} step
 */
export function pointAt(step) {
  const move = review.moves[step - 1] ?? {
    chance: review.first_chance,
    after: review.moves[0].before,
  };
  const isFirstSide = step === 0 || step % 2 === 1;
  const [chance, isProved] = [isFirstSide ? move.chance : 1 - move.chance, Boolean(move.after)];
  const stands = standing(sides(), chance, isProved);
  const said = sentences(`${place(step)}.`, stands);
  const fault = faultOf(step - 1);
  const isSlight = fault === "doubtful" && !review.costliest.includes(step - 1);
  return { chance, isProved, stands, said, flag: isSlight ? null : fault };
}

/**
 * The cells that were better than a move, or that look it.
 * @type {(index: number) => Notes}
 */
export function notesFor(index) {
  if (!faultOf(index)) return {};
  const { best, suggested } = review.moves[index];
  if (best.length) return Object.fromEntries(best.map((cell) => [cell, BETTER]));
  const cell = index === review.decisive ? review.instead : suggested;
  return cell === null ? {} : { [cell]: GUESS };
}

/** @type {(step: number) => Child | Child[]} */
export function commentOn(step) {
  const { moves, outcome } = game.state;
  if (!review) return step < moves.length && el("p", { class: "hint" }, place(step));
  if (!step) return el("p", {}, overview());

  const index = step - 1;
  const isExcused = isDoomed() && index === review.decisive;
  const comment = isExcused ? overview() : review.moves[index].comment;
  const isTurning = faultOf(index) === "turning";
  const turning = isTurning && [el("b", { class: "bad" }, t("The turning point.")), " "];
  const isGoingOn = step < moves.length || !outcome.line.length;
  return [
    el("p", { class: "unseen" }, place(step)),
    step === moves.length && !hasFaults() && !isExcused && el("p", {}, overview()),
    (turning || comment) && el("p", {}, turning, comment),
    hasEstimates() && isGoingOn && outlook(step),
    el("div", { class: "row" }, nextSteps(index, isExcused)),
  ];
}

/** @param {number} step */
function outlook(step) {
  const { isProved, stands } = pointAt(step);
  const tag = el("b", { class: ["tag", isProved && "proved"] }, sureness(isProved));
  return el("p", { class: "hint" }, tag, " ", stands);
}

/** @type {(index: number, isExcused: boolean) => Child[]} */
function nextSteps(index, isExcused) {
  const { moves, size, seats } = game.state;
  const { before, after } = review.moves[index];
  const played = moves.slice(0, index + 1).map((cell) => cellName(cell, size));
  const href = analysisLink({ ...game.state, first: firstMark() }, played.join(" "));
  /** @type {(label: string, onclick: () => void) => Node} */
  const offer = (label, onclick) => el("button", { class: "primary", onclick }, label);
  const canRetry = faultOf(index) || (before !== "loss" && !(before && after));
  const canSwap = isExcused && (!game.own.length || game.holds(game.seatOfMove(index)));
  return [
    canRetry && offer(t("Try again from here"), () => retry(index)),
    canSwap && offer(t("Play the other side"), () => meetBot(seats[0], 0)),
    seats.length === 2 && el("a", { class: "button", href }, t("Analyse")),
  ];
}

/** @param {number} step */
function place(step) {
  if (!step) return t("The start");
  const { moves } = game.state;
  const [mark, cell] = [spoken(game.seatOfMove(step - 1).mark), nameOf(moves[step - 1])];
  return t("Move {n} of {total}: {mark} on {cell}", { n: step, total: moves.length, mark, cell });
}

function overview() {
  if (isDoomed()) {
    const mark = symbol(review.moves[review.decisive].mark);
    return t("No move was to blame: against best play, {mark} was lost from the start.", { mark });
  }
  if (hasFaults()) return t("The marked moves decided the game. Choose one to see why.");
  const isExact = review.moves.every(({ before, after }) => before && after);
  return isExact ? t("No move changed the result.") : t("No move looks like a big mistake.");
}

/**
 * A player keeps their side, and a watcher takes the mover's.
 * @param {number} index
 */
function retry(index) {
  const mover = game.seatOfMove(index);
  const own = game.own.length && !game.holds(mover) ? game.own[0] : mover;
  /** @param {number} at */
  const isOwnTurn = (at) => at >= 0 && at < game.moves.length && game.seatOfMove(at) === own;
  meetBot(own, [index, index + 1, index - 1].find(isOwnTurn) ?? index);
}

/**
 * A new game against the top bot, in this seat, after so many of this game's moves.
 * @type {(own: Seat, from: number) => void}
 */
function meetBot(own, from) {
  const { moves, variant, size, k, teams, seats, view } = game.state;
  const top = data.bots.findLast(({ level }) => level).bot;
  const chosen = seats.map((seat) => (seat === own ? "me" : top));
  const settings = { variant, size, k, teams, view, seats: chosen, moves: moves.slice(0, from) };
  startGame({ ...settings, first: firstMark() }, location.search);
}
