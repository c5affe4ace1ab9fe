// Fetching the coach's review, and showing what it says of a move.

import { refused, request, startGame } from "../api.js";
import { $, el, reveal, set, wait } from "../dom.js";
import { cellName, spoken, symbol } from "../notation.js";

const POLL_MS = 500;
const RESULTS = { win: "winning", draw: "drawn", loss: "lost" };

export const isMistake = (move) =>
  Boolean(move?.before && move.after) && move.before !== move.after;

/** The reviewed moves, or null after a refusal. */
export async function fetchReview(id) {
  const progress = $("#progress");
  for (;;) {
    const reply = await request("GET", `/games/${id}/review`);
    const wasHidden = progress.hidden;
    progress.hidden = !("total" in reply);
    if (progress.hidden) return refused(reply) ? null : reply.moves;
    if (wasHidden) reveal(progress);
    set($("progress", progress), { value: reply.done, max: reply.total });
    await wait(POLL_MS);
  }
}

export function notesFor(move) {
  const better = isMistake(move) ? move.best : [];
  return Object.fromEntries(
    better.map((cell) => [cell, { text: "✓", tone: "win", label: "better" }]),
  );
}

export function commentOn(game, step, review, board) {
  const { moves, size, k, seats } = game.state;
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

  const move = review[step - 1];
  const [before, after] = [move.before, move.after].map((result) => RESULTS[result] ?? "unproved");
  const effect = before === after ? `still ${after}` : `${before} before, ${after} after`;
  const played = moves.slice(0, step).map((cell) => cellName(cell, size));
  const analysis = `/analysis?${new URLSearchParams({ size, k, moves: played.join(" ") })}`;
  const canRetry = isMistake(move) || !move.before || !move.after;
  return [
    step === moves.length && !review.some(isMistake) && el("p", {}, overview(review)),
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

function overview(review) {
  if (review.some(isMistake))
    return "The moves marked ? changed the result. Choose one to see why.";
  const isExact = review.every(({ before, after }) => before && after);
  const verdict = isExact ? "No move changed the result." : "No mistake could be proved.";
  return `${verdict} Step through the game to see each move’s story.`;
}

/** A new game against the best bot, from the position before this move. */
function retry(game, index) {
  const { moves, size, k, teams, seats, view } = game.state;
  const chosen = seats.map((seat) => (seat === game.seatOfMove(index) ? "me" : "hard"));
  startGame({ size, k, teams, view, seats: chosen, moves: moves.slice(0, index) }, location.search);
}
