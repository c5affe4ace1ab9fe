// Stepping through a finished game, with the coach's review once it is asked for.

import { refused, request } from "../api.js";
import { $, $$, el, fill, reveal, set, wait } from "../dom.js";
import { recall, remember } from "../memory.js";
import { markIcon, spoken } from "../notation.js";
import { t } from "../words.js";
import { Chances } from "./chances.js";
import * as coach from "./review.js";

const ESTIMATES_MS = 2000;
/** @type {Record<Fault, string>} */
const FAULTS = {
  turning: t("The turning point."),
  bad: t("A mistake."),
  doubtful: t("This looks costly."),
};
/** @type {Record<string, string>} */
const KEYS = { ArrowLeft: "back", ArrowRight: "forward", Home: "first", End: "last" };

export class Replay {
  /** How many moves are on the board. */
  step = 0;
  /** @type {number | null} */
  #ended = null;
  /** @type {Review | null} */
  #review = null;
  /** @type {Chances | null} */
  #chances = null;
  /** @type {Promise<Reply<{positions: Position[]}>> | null} The request for the board at each step. */
  #asking = null;
  /** @type {Position[]} */
  #positions = [];
  /** The step last asked for, which shows once its board has come. */
  #wanted = 0;
  #said = "";
  /** @type {Widget["view"]} */
  #view;
  #game;
  #redraw;

  /**
   * @param {Session} game
   * @param {() => void} redraw
   */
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
    return coach.notesFor(this.#review, this.step - 1);
  }

  /** @param {Widget} board */
  draw(board) {
    const { moves, ended, can_review } = this.#game.state;
    const hasViewChanged = board.view !== this.#view;
    this.#view = board.view;
    if (ended !== this.#ended) this.#begin(ended, moves.length);
    else if (hasViewChanged && this.#review) this.#startReview(this.step);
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
    const said = `${ended} ${this.step} ${Boolean(this.#review)} ${board.view}`;
    if (!this.#said) this.#drawChances(board);
    this.#chances?.show(this.step);
    if (said !== this.#said)
      fill($("#comment"), coach.commentOn(this.#game, this.step, this.#review, board));
    this.#said = said;
  }

  /** @param {Widget} board */
  #drawChances(board) {
    const [game, review] = [this.#game, this.#review];
    const points = review && coach.hasEstimates(review) && coach.pointsOf(game, review, board);
    this.#chances?.root.remove();
    this.#chances = points ? new Chances(points, coach.sidesOf(game), (at) => this.#go(at)) : null;
    if (this.#chances) $("[data-step=back]").after(this.#chances.root);
  }

  /**
   * At the end, or after Back or a reload, where this tab had got to.
   * @type {(ended: number | null, length: number) => void}
   */
  #begin(ended, length) {
    [this.#ended, this.step, this.#review, this.#said] = [ended, length, null, ""];
    [this.#asking, this.#positions, this.#wanted] = [null, [], length];
    const left = recall("replay", "sessionStorage");
    const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (
      performance.getEntriesByType("navigation")
    );
    const isReturn = arrival?.type !== "navigate";
    if (!isReturn || left?.id !== this.#game.state.id || left.ended !== ended) return;
    this.#go(left.step);
    if (left.isReviewed) this.#startReview(left.step);
  }

  /** @type {(name: string, index: number) => Node} */
  #item(name, index) {
    const { mark } = this.#game.seatOfMove(index);
    const fault = coach.faultOf(this.#review, index);
    const move = t("Move {n}: {mark} on {cell}", { n: index + 1, mark: spoken(mark), cell: name });
    const attributes = {
      class: fault,
      "aria-label": fault ? `${move}? ${FAULTS[fault]}` : move,
      "aria-current": index + 1 === this.step,
      "data-key": index,
      onclick: () => this.#go(index + 1),
    };
    return el("li", {}, el("button", attributes, markIcon(mark), name, fault && "?"));
  }

  /** @param {string} direction */
  #target(direction) {
    const { length } = this.#game.state.moves;
    /** @type {Record<string, number>} */
    const steps = { first: 0, back: this.#wanted - 1, forward: this.#wanted + 1, last: length };
    return Math.min(Math.max(steps[direction], 0), length);
  }

  /** @param {string} direction */
  #move(direction) {
    this.#go(this.#target(direction));
  }

  /** @param {number} wanted */
  async #go(wanted) {
    const { id, ended } = this.#game.state;
    this.#wanted = wanted;
    const reply = await (this.#asking ??= request("GET", `/games/${id}/positions`));
    if (ended !== this.#ended) return;
    if (refused(reply)) {
      [this.#asking, this.#wanted] = [null, this.step];
      return;
    }
    const step = (this.step = this.#wanted);
    this.#positions = reply.positions;
    remember("replay", { id, ended, step, isReviewed: Boolean(this.#review) }, "sessionStorage");
    this.#redraw();
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const isBusy = event.altKey || event.metaKey || $(":is(input, dialog):focus-within");
    if (!this.#ended || !KEYS[event.key] || isBusy) return;
    event.preventDefault();
    event.stopPropagation();
    this.#move(KEYS[event.key]);
  }

  /**
   * Without a `step`, opens where there is most to learn.
   * @type {(step?: number) => Promise<void>}
   */
  async #startReview(step) {
    const [game, ended, view] = [this.#game, this.#ended, this.#view];
    if (!$("#progress").hidden) return;
    const review = await coach.fetchReview(game.state.id, view);
    if (!review || ended !== this.#ended) return;
    if (view !== this.#view) return this.#startReview(step); // its comments are of the other view
    [this.#review, this.#said] = [review, ""];
    await this.#go(step ?? coach.opening(review) + 1);
    reveal($("#comment"));
    this.#awaitEstimates(review);
  }

  /**
   * A review that was stored with only its proofs gains the rest meanwhile.
   * @param {Review} shown
   */
  async #awaitEstimates(shown) {
    let review = shown;
    while (review && !coach.hasEstimates(review) && this.#review === shown) {
      await wait(ESTIMATES_MS);
      review = await coach.fetchReview(this.#game.state.id, this.#view);
    }
    if (!review || review === shown || this.#review !== shown) return;
    [this.#review, this.#said] = [review, ""];
    this.#redraw();
  }
}
