// Fetching the coach's review, and showing what it says of a move.

import { refused, request, startGame } from "../api.js";
import { $, data, el, reveal, set, wait } from "../dom.js";
import { cellName, spoken, symbol } from "../notation.js";

const POLL_MS = 500;
const RESULTS = { win: "winning", draw: "drawn", loss: "lost" };

export const isMistake = (move) =>
  Boolean(move?.before && move.after) && move.before !== move.after;

/** The review, or null after a refusal. */
export async function fetchReview(id) {
  const progress = $("#progress");
  for (;;) {
    const reply = await request("GET", `/games/${id}/review`);
    const wasHidden = progress.hidden;
    progress.hidden = !("total" in reply);
    if (progress.hidden) return refused(reply) ? null : reply;
    if (wasHidden) reveal(progress);
    set($("progress", progress), { value: reply.done, max: reply.total });
    await wait(POLL_MS);
  }
}

/** The cells that were better than a move, or at least not shown to lose. */
export function notesFor(review, index) {
  const move = review?.moves[index];
  const notes = {};
  if (move && index === review.decisive && review.instead !== null) {
    notes[review.instead] = { text: "?", tone: "maybe", label: "not shown to lose" };
  }
  for (const cell of isMistake(move) ? move.best : []) {
    notes[cell] = { text: "✓", tone: "win", label: "better" };
  }
  return notes;
}

export function commentOn(game, step, review, board) {
  const { moves, variant, size, k, seats } = game.state;
  if (!review) {
    if (step === moves.length) return null;
    const place =
      step && `${spoken(game.seatOfMove(step - 1).mark)} on ${board.nameOf(moves[step - 1])}`;
    return el(
      "p",
      { class: "hint" },
      step ? `Move ${step} of ${moves.length}: ${place}` : "The start",
    );
  }
  if (!step) return el("p", {}, overview(review));

  const move = review.moves[step - 1];
  const isTurn = review.decisive === step - 1;
  const [before, after] = [move.before, move.after].map((result) => RESULTS[result] ?? "unproved");
  const effect = before === after ? `still ${after}` : `${before} before, ${after} after`;
  const played = moves.slice(0, step).map((cell) => cellName(cell, size));
  const analysis = `/analysis?${new URLSearchParams({ variant, size, k, moves: played.join(" ") })}`;
  const canRetry = isTurn || isMistake(move) || !move.before || !move.after;
  return [
    step === moves.length && !hasFindings(review) && el("p", {}, overview(review)),
    isTurn && el("p", {}, turn(move)),
    el("p", {}, board.reword(move.comment)),
    el("p", { class: "hint" }, `Move ${step}, for ${symbol(move.mark)}: ${effect}.`),
    el(
      "div",
      { class: "row" },
      canRetry &&
        el(
          "button",
          { class: "primary", onclick: () => retry(game, step - 1) },
          "Try again from here",
        ),
      seats.length === 2 && el("a", { class: "button", href: analysis }, "Analyse"),
    ),
  ];
}

const hasFindings = ({ moves, decisive }) => decisive !== null || moves.some(isMistake);

function turn({ mark, before }) {
  if (before === "loss") return `Against best play, ${symbol(mark)} was lost from the start.`;
  const proof = ` From here, ${symbol(mark)}’s loss is proved to the end.`;
  return [el("b", { class: "bad" }, "The turning point."), proof];
}

function overview(review) {
  if (hasFindings(review)) return "The marked moves decided the game. Choose one to see why.";
  const isExact = review.moves.every(({ before, after }) => before && after);
  const verdict = isExact ? "No move changed the result." : "No mistake could be proved.";
  return `${verdict} Step through the game to see each move’s story.`;
}

/** A new game against the top bot. A player keeps their side, and a watcher takes the mover's. */
function retry(game, index) {
  const { moves, variant, size, k, teams, seats, view } = game.state;
  const mover = game.seatOfMove(index);
  const own = game.own.length && !game.holds(mover) ? game.own[0] : mover;
  const isOwnTurn = (at) => at >= 0 && at < moves.length && game.seatOfMove(at) === own;
  const from = [index, index + 1, index - 1].find(isOwnTurn) ?? index;
  const top = data.bots.findLast(({ level }) => level).bot;
  const chosen = seats.map((seat) => (seat === own ? "me" : top));
  const settings = { variant, size, k, teams, view, seats: chosen, moves: moves.slice(0, from) };
  startGame(settings, location.search);
}
