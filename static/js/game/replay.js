// Stepping through a finished game, with the coach's review once it is asked for.

import { refused, request } from "../api.js";
import { $, $$, el, fill, reveal, set } from "../dom.js";
import { recall, remember } from "../memory.js";
import { markIcon, spoken } from "../notation.js";
import { commentOn, fetchReview, isMistake, notesFor } from "./review.js";

const KEYS = { ArrowLeft: "back", ArrowRight: "forward", Home: "first", End: "last" };

export class Replay {
  /** How many moves are on the board. */
  step = 0;
  #ended = null;
  #review = null;
  /** The request for the board at each step, and its answer. */
  #asking = null;
  #positions = [];
  /** The step last asked for, which shows once its board has come. */
  #wanted = 0;
  #said = "";
  #game;
  #redraw;

  constructor(game, redraw) {
    this.#game = game;
    this.#redraw = redraw;
    for (const button of $$("[data-step]")) button.onclick = () => this.#move(button.dataset.step);
    $("#review").onclick = () => this.#startReview();
    // Captured, so that the board doesn't also take these keys to move the focus.
    addEventListener("keydown", (event) => this.#onKey(event), { capture: true });
  }

  get position() {
    return this.#positions[this.step] ?? this.#game.state;
  }

  /** The cells that were better than the move on show. */
  get notes() {
    return notesFor(this.#review, this.step - 1);
  }

  draw(board) {
    const { moves, ended, can_review } = this.#game.state;
    if (ended !== this.#ended) this.#begin(ended, moves.length);
    $("#replay").hidden = !ended || !moves.length;
    $("#replay").classList.toggle("reviewed", Boolean(this.#review));
    if (!ended) return;

    for (const button of $$("[data-step]")) {
      set(button, { "aria-disabled": this.#target(button.dataset.step) === this.step });
    }
    $("#review").hidden = !can_review || Boolean(this.#review);
    const list = fill(
      $("#moves"),
      moves.map((cell, index) => this.#item(board.nameOf(cell), index)),
    );
    const current = $("[aria-current]", list);
    if (current) list.scrollTop = current.offsetTop - list.clientHeight / 2;
    const said = `${ended} ${this.step} ${Boolean(this.#review)} ${board.nameOf(0)}`;
    if (said !== this.#said)
      fill($("#comment"), commentOn(this.#game, this.step, this.#review, board));
    this.#said = said;
  }

  /** At the end, or after Back or a reload, where this tab had got to. */
  #begin(ended, length) {
    [this.#ended, this.step, this.#review] = [ended, length, null];
    [this.#asking, this.#positions, this.#wanted] = [null, [], length];
    const left = recall("replay", "sessionStorage");
    const isReturn = performance.getEntriesByType("navigation")[0]?.type !== "navigate";
    if (!isReturn || left?.id !== this.#game.state.id || left.ended !== ended) return;
    this.#go(left.step);
    if (left.isReviewed) this.#startReview(left.step);
  }

  #item(name, index) {
    const { mark } = this.#game.seatOfMove(index);
    const wentWrong = isMistake(this.#review?.moves[index]);
    const isTurn = this.#review?.decisive === index;
    const verdict = isTurn ? "? The turning point" : wentWrong ? "? A mistake" : "";
    const attributes = {
      class: isTurn ? "turning" : wentWrong && "bad",
      "aria-label": `Move ${index + 1}: ${spoken(mark)} on ${name}${verdict}`,
      "aria-current": index + 1 === this.step,
      "data-key": index,
      onclick: () => this.#go(index + 1),
    };
    return el("li", {}, el("button", attributes, markIcon(mark), name, verdict[0]));
  }

  #target(direction) {
    const { length } = this.#game.state.moves;
    const steps = { first: 0, back: this.#wanted - 1, forward: this.#wanted + 1, last: length };
    return Math.min(Math.max(steps[direction], 0), length);
  }

  #move(direction) {
    this.#go(this.#target(direction));
  }

  async #go(wanted) {
    const { id, ended } = this.#game.state;
    this.#wanted = wanted;
    const reply = await (this.#asking ??= request("GET", `/games/${id}/positions`));
    if (ended !== this.#ended) return;
    if (refused(reply)) return void ([this.#asking, this.#wanted] = [null, this.step]);
    const step = (this.step = this.#wanted);
    this.#positions = reply.positions;
    remember("replay", { id, ended, step, isReviewed: Boolean(this.#review) }, "sessionStorage");
    this.#redraw();
  }

  #onKey(event) {
    const isBusy = event.altKey || event.metaKey || event.target.closest("input, dialog");
    if (!this.#ended || !KEYS[event.key] || isBusy) return;
    event.preventDefault();
    event.stopPropagation();
    this.#move(KEYS[event.key]);
  }

  /** Without a `step`, opens at the turn, or this player's last mistake, or anyone's, or the end. */
  async #startReview(step) {
    const [game, ended] = [this.#game, this.#ended];
    if (!$("#progress").hidden) return;
    const review = await fetchReview(game.state.id);
    if (!review || ended !== this.#ended) return;
    const { moves, decisive } = review;
    const own = moves.findLastIndex((move, i) => isMistake(move) && game.holds(game.seatOfMove(i)));
    const stops = [decisive ?? -1, own, moves.findLastIndex(isMistake), moves.length - 1];
    this.#review = review;
    await this.#go(step ?? stops.find((index) => index >= 0) + 1);
    reveal($("#comment"));
  }
}
