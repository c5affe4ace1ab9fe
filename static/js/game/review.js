// Fetching the coach's review, and showing what it says of a move.

import { refused, request, startGame } from "../api.js";
import { $, data, el, reveal, set, wait } from "../dom.js";
import { cellName, spoken, symbol } from "../notation.js";
import { sentences, t, tc } from "../words.js";

const POLL_MS = 500;
const BEFORE = {
  // Translators: this and the next seven say how a side stood, before and after its move.
  win: t("Before: winning"),
  draw: t("Before: drawn"),
  loss: t("Before: lost"),
  unproved: t("Before: unproved"),
};
const AFTER = {
  win: t("After: winning"),
  draw: t("After: drawn"),
  loss: t("After: lost"),
  unproved: t("After: unproved"),
};

/** @param {ReviewedMove} [move] */
export const isMistake = (move) =>
  Boolean(move?.before && move.after) && move.before !== move.after;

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
 * The cells that were better than a move, or at least not shown to lose.
 * @type {(review: Review | null, index: number) => Notes}
 */
export function notesFor(review, index) {
  const move = review?.moves[index];
  /** @type {Notes} */
  const notes = {};
  if (move && index === review.decisive && review.instead !== null) {
    notes[review.instead] = { text: "?", tone: "maybe", label: tc("cell", "not shown to lose") };
  }
  for (const cell of isMistake(move) ? move.best : []) {
    notes[cell] = { text: "✓", tone: "win", label: tc("cell", "better") };
  }
  return notes;
}

/** @type {(game: Session, step: number, review: Review | null, board: Widget) => Child | Child[]} */
export function commentOn(game, step, review, board) {
  const { moves, variant, size, k, seats } = game.state;
  if (!review) return step < moves.length && el("p", { class: "hint" }, place(game, step, board));
  if (!step) return el("p", {}, overview(review));

  const move = review.moves[step - 1];
  const isTurn = review.decisive === step - 1;
  const effect = [
    t("Move {n}, for {mark}", { n: step, mark: symbol(move.mark) }),
    BEFORE[move.before ?? "unproved"],
    AFTER[move.after ?? "unproved"],
  ];
  const played = moves.slice(0, step).map((cell) => cellName(cell, size));
  const query = new URLSearchParams({
    variant,
    size: `${size}`,
    k: `${k}`,
    moves: played.join(" "),
  });
  const canRetry = isTurn || isMistake(move) || !move.before || !move.after;
  return [
    step === moves.length && !hasFindings(review) && el("p", {}, overview(review)),
    isTurn && el("p", {}, turn(move)),
    el("p", {}, move.comment),
    el("p", { class: "hint" }, effect.join(" · ")),
    el(
      "div",
      { class: "row" },
      canRetry &&
        el(
          "button",
          { class: "primary", onclick: () => retry(game, step - 1) },
          t("Try again from here"),
        ),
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
const hasFindings = ({ moves, decisive }) => decisive !== null || moves.some(isMistake);

/** @param {ReviewedMove} move */
function turn({ mark, before }) {
  const values = { mark: symbol(mark) };
  if (before === "loss") return t("Against best play, {mark} was lost from the start.", values);
  const proof = t("From here, {mark}’s loss is proved to the end.", values);
  return [el("b", { class: "bad" }, t("The turning point.")), " ", proof];
}

/** @param {Review} review */
function overview(review) {
  if (hasFindings(review)) return t("The marked moves decided the game. Choose one to see why.");
  const isExact = review.moves.every(({ before, after }) => before && after);
  const verdict = isExact ? t("No move changed the result.") : t("No mistake could be proved.");
  return sentences(verdict, t("Step through the game to see each move’s story."));
}

/**
 * A new game against the top bot. A player keeps their side, and a watcher takes the mover's.
 * @type {(game: Session, index: number) => void}
 */
function retry(game, index) {
  const { moves, variant, size, k, teams, seats, view } = game.state;
  const mover = game.seatOfMove(index);
  const own = game.own.length && !game.holds(mover) ? game.own[0] : mover;
  /** @param {number} at */
  const isOwnTurn = (at) => at >= 0 && at < moves.length && game.seatOfMove(at) === own;
  const from = [index, index + 1, index - 1].find(isOwnTurn) ?? index;
  const top = data.bots.findLast(({ level }) => level).bot;
  const chosen = seats.map((seat) => (seat === own ? "me" : top));
  const settings = { variant, size, k, teams, view, seats: chosen, moves: moves.slice(0, from) };
  startGame(settings, location.search);
}
