// Fetching the coach's review, and showing what it says of a move.

import { refused, request, startGame } from "../api.js";
import { $, data, el, reveal, set, wait } from "../dom.js";
import { GUESS, standing, sureness } from "../estimates.js";
import { cellName, spoken, symbol } from "../notation.js";
import { sentences, t, tc } from "../words.js";

const POLL_MS = 500;
const BETTER = { text: "✓", tone: "win", label: tc("cell", "better") };

const styles = new URL("../../css/coach.css", import.meta.url);
document.head.append(el("link", { rel: "stylesheet", href: styles.href }));

/** @param {Review} review */
export const hasEstimates = (review) => review.first_chance !== null;

/**
 * The move of a side that had lost before it moved, if that is how the game was decided.
 * @param {Review} review
 */
const doomed = ({ moves, decisive }) => (moves[decisive]?.before === "loss" ? decisive : null);

/**
 * What was wrong with a move, if anything: it is proved, or it only looks so.
 * @type {(review: Review | null, index: number) => Fault | null}
 */
export function faultOf(review, index) {
  const move = review?.moves[index];
  if (!move || move.before === "loss") return null;
  if (index === review.decisive) return "turning";
  if (move.before && move.after && move.before !== move.after) return "bad";
  return review.mistakes.includes(index) ? "doubtful" : null;
}

/**
 * The index of the move to open on.
 * @param {Review} review
 */
export function opening(review) {
  const { moves, costliest, decisive } = review;
  const faulty = moves.findLastIndex((_, index) => faultOf(review, index));
  return costliest[0] ?? decisive ?? (faulty < 0 ? moves.length - 1 : faulty);
}

/** @type {(game: Session) => Mark[]} */
export const sidesOf = ({ state }) => state.seats.slice(0, 2).map(({ mark }) => mark);

/**
 * Who began, where it was not X.
 * @param {Session} game
 */
const firstOf = ({ state: { seats } }) => seats[0].mark !== "X" && { first: seats[0].mark };

/** @type {(game: Session, review: Review, board: Widget) => ChancePoint[]} */
export function pointsOf(game, review, board) {
  const start = { chance: review.first_chance, after: review.moves[0].before };
  return [start, ...review.moves].map((move, step) => {
    const isFirstSide = step === 0 || step % 2 === 1;
    const [chance, isProved] = [isFirstSide ? move.chance : 1 - move.chance, Boolean(move.after)];
    const stands = standing(sidesOf(game), chance, isProved);
    const said = sentences(`${place(game, step, board)}.`, stands);
    const fault = faultOf(review, step - 1);
    const isSlight = fault === "doubtful" && !review.costliest.includes(step - 1);
    return { chance, isProved, stands, said, flag: isSlight ? null : fault };
  });
}

/**
 * The review, or null after a refusal.
 * @type {(id: string, view: Widget["view"]) => Promise<Review | null>}
 */
export async function fetchReview(id, view) {
  const query = view === "fifteen" ? "?view=fifteen" : "";
  const progress = $("#progress");
  for (;;) {
    /** @type {Reply<Review & {done?: number, total?: number}>} */
    const reply = await request("GET", `/games/${id}/review${query}`);
    const wasHidden = progress.hidden;
    progress.hidden = !("total" in reply);
    if (progress.hidden) return refused(reply) ? null : reply;
    if (wasHidden) reveal(progress);
    set($("progress", progress), { value: reply.done, max: reply.total });
    await wait(POLL_MS);
  }
}

/**
 * The cells that were better than a move, or that look it.
 * @type {(review: Review | null, index: number) => Notes}
 */
export function notesFor(review, index) {
  if (!faultOf(review, index)) return {};
  const { best, suggested } = review.moves[index];
  if (best.length) return Object.fromEntries(best.map((cell) => [cell, BETTER]));
  const cell = index === review.decisive ? review.instead : suggested;
  return cell === null ? {} : { [cell]: GUESS };
}

/** @type {(game: Session, step: number, review: Review | null, board: Widget) => Child | Child[]} */
export function commentOn(game, step, review, board) {
  const { moves, variant, size, k, seats } = game.state;
  if (!review) return step < moves.length && el("p", { class: "hint" }, place(game, step, board));
  if (!step) return el("p", {}, overview(review));

  const [index, move] = [step - 1, review.moves[step - 1]];
  const fault = faultOf(review, index);
  const isGoingOn = step < moves.length || !game.state.outcome.line.length;
  const point = hasEstimates(review) && isGoingOn && pointsOf(game, review, board)[step];
  const played = moves.slice(0, step).map((cell) => cellName(cell, size));
  const query = new URLSearchParams({
    variant,
    size: `${size}`,
    k: `${k}`,
    moves: played.join(" "),
    ...firstOf(game),
  });
  /** @type {(label: string, onclick: () => void) => Node} */
  const offer = (label, onclick) => el("button", { class: "primary", onclick }, label);
  const isDoomed = index === doomed(review);
  const canRetry = fault || (move.before !== "loss" && !(move.before && move.after));
  const canSwap = isDoomed && (!game.own.length || game.holds(game.seatOfMove(index)));
  const turning = fault === "turning" && [el("b", { class: "bad" }, t("The turning point.")), " "];
  return [
    el("p", { class: "unseen" }, place(game, step, board)),
    step === moves.length && !hasFaults(review) && el("p", {}, overview(review)),
    isDoomed
      ? el("p", {}, overview(review))
      : (turning || move.comment) && el("p", {}, turning, move.comment),
    point &&
      el(
        "p",
        { class: "hint" },
        el("b", { class: point.isProved ? "tag proved" : "tag" }, sureness(point.isProved)),
        " ",
        point.stands,
      ),
    el(
      "div",
      { class: "row" },
      canRetry && offer(t("Try again from here"), () => retry(game, index)),
      canSwap && offer(t("Play the other side"), () => meetBot(game, seats[0], 0)),
      seats.length === 2 && el("a", { class: "button", href: `/analysis?${query}` }, t("Analyse")),
    ),
  ];
}

/** @type {(game: Session, step: number, board: Widget) => string} */
function place(game, step, board) {
  if (!step) return t("The start");
  const { moves } = game.state;
  const [mark, cell] = [spoken(game.seatOfMove(step - 1).mark), board.nameOf(moves[step - 1])];
  return t("Move {n} of {total}: {mark} on {cell}", { n: step, total: moves.length, mark, cell });
}

/** @param {Review} review */
const hasFaults = (review) => review.moves.some((_, index) => faultOf(review, index));

/** @param {Review} review */
function overview(review) {
  if (doomed(review) !== null) {
    const mark = symbol(review.moves[review.decisive].mark);
    return t("No move was to blame: against best play, {mark} was lost from the start.", { mark });
  }
  if (hasFaults(review)) return t("The marked moves decided the game. Choose one to see why.");
  const isExact = review.moves.every(({ before, after }) => before && after);
  return isExact ? t("No move changed the result.") : t("No move looks like a big mistake.");
}

/**
 * A player keeps their side, and a watcher takes the mover's.
 * @type {(game: Session, index: number) => void}
 */
function retry(game, index) {
  const { moves } = game.state;
  const mover = game.seatOfMove(index);
  const own = game.own.length && !game.holds(mover) ? game.own[0] : mover;
  /** @param {number} at */
  const isOwnTurn = (at) => at >= 0 && at < moves.length && game.seatOfMove(at) === own;
  meetBot(game, own, [index, index + 1, index - 1].find(isOwnTurn) ?? index);
}

/**
 * A new game against the top bot, in this seat, after so many of this game's moves.
 * @type {(game: Session, own: Seat, from: number) => void}
 */
function meetBot(game, own, from) {
  const { moves, variant, size, k, teams, seats, view } = game.state;
  const top = data.bots.findLast(({ level }) => level).bot;
  const chosen = seats.map((seat) => (seat === own ? "me" : top));
  const settings = { variant, size, k, teams, view, seats: chosen, moves: moves.slice(0, from) };
  startGame({ ...settings, ...firstOf(game) }, location.search);
}
