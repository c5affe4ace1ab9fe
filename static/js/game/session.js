// The page's one game, as it knows it: the newest state, who is present, and moves on their way.

import { asPlayer, patiently, refused, request } from "../api.js";
import { data, toast, wait } from "../dom.js";
import { ask, connect, hear, isPassing, keepAsking, reconnect } from "../live.js";
import { guessed } from "../notation.js";
import { shownName } from "../player/names.js";
import { sentences, t } from "../words.js";
import * as unsent from "./unsent.js";

const RESEND_MS = 1000;
const LONGEST_WAIT_MS = 3_600_000; // a timer overflows after some weeks

/** @type {(state: State) => State} */
const withShownNames = (state) => ({
  ...state,
  seats: state.seats.map((seat) => ({ ...seat, name: shownName(seat) })),
  invited: state.invited && { ...state.invited, name: shownName(state.invited) },
});

class Session {
  state = withShownNames(data.state);
  /** @type {State | null} The state before the latest change. */
  before = null;
  /** When `state` arrived, by a clock that changing the device's time doesn't move. */
  receivedAt = performance.now();
  /** When it last differed from the one before. */
  changedAt = this.receivedAt;
  /** @type {Presence | null} */
  presence = null;
  presenceAt = 0;
  /** @type {unsent.Move[]} Moves that are shown, but not yet acknowledged. */
  #queue = [];
  /** When a move or a request for a hint was last sent off. */
  sentAt = 0;
  /** @type {number | null} The cell that a hint found. */
  hint = null;
  isHinting = false;
  online = true;
  /** Whether the page is about to go back to the game's tournament. */
  isLeaving = false;
  /** @type {(isNew?: boolean) => void} It is told whether the state itself has moved on. */
  onChange = () => {};
  #leaving = 0;
  /** @type {Promise<Reply> | null} The answer to an action that is on its way. */
  #acting = null;

  /** Until now it has stood as it came with the page. */
  begin() {
    hear("state", (state) => this.#take(state));
    hear("presence", (presence) => this.#see(presence));
    connect(this.refresh, (online) => {
      this.online = online;
      this.onChange();
    });
    // An arena waits only so long for someone who looks away before their first move.
    document.addEventListener("visibilitychange", () => {
      if (document.hidden && this.state.arena_ends_in_ms !== null) this.refresh();
    });
    this.#follow(unsent.recover(this.state));
    this.onChange();
  }

  /** The move that is being sent. */
  get pending() {
    return this.#queue.at(0);
  }

  /** This player's seats, those that are out included. */
  get own() {
    return this.state.seats.filter(({ player }) => player && player === data.me);
  }

  get isHost() {
    return this.own.length > 0 || this.state.creator === data.me;
  }

  /** Whether this player is seated, and nobody else is. */
  get isAlone() {
    return (
      this.own.length > 0 && this.state.seats.every((seat) => !seat.player || this.holds(seat))
    );
  }

  /** Whether every seat is played at this screen. */
  get isOneScreen() {
    return this.state.seats.every((seat) => this.holds(seat) && !seat.bot);
  }

  get isPlaying() {
    return this.may("resign");
  }

  get isWaiting() {
    return this.state.status === "waiting";
  }

  get isCalledOff() {
    return this.state.outcome?.reason === "cancelled";
  }

  /** The moves as the player should see them, their own unacknowledged ones included. */
  get moves() {
    return [...this.state.moves, ...this.#queue.map(({ cell }) => cell)];
  }

  /** @returns {Position} The board with those moves on it. */
  get position() {
    const { length } = this.state.moves;
    return this.#queue.reduce(
      (position, { cell }, index) => guessed(position, cell, this.seatOfMove(length + index).mark),
      /** @type {Position} */ (this.state),
    );
  }

  get mover() {
    return this.state.turn && this.seatOfMove(this.moves.length);
  }

  get mustAnswer() {
    return this.state.awaited.includes(data.me);
  }

  get canMove() {
    return (!this.pending || this.isOneScreen) && this.may("move");
  }

  /** Whether the person to move has been gone for so long that the game can be claimed. */
  get canClaim() {
    return this.may("claim") && this.presence?.leaves_in_ms[this.mover.player] === 0;
  }

  /** How long until it can be, if they stay away; undefined while they are here. */
  get claimInMs() {
    const ms = this.may("claim") ? this.presence?.leaves_in_ms[this.mover.player] : undefined;
    return ms && Math.max(ms - (performance.now() - this.presenceAt), 0);
  }

  /** "win", "loss" or "draw" for this player; null for a watcher, or for someone on both sides. */
  get result() {
    return new Set(this.own.map(({ side }) => side)).size === 1 ? this.own[0].result : null;
  }

  /** Someone who has yet to answer the offer, and is not here. */
  get absentee() {
    const { seats, awaited } = this.state;
    return seats.find((seat) => awaited.includes(seat.player) && this.isAway(seat));
  }

  /** @param {Seat} seat Someone else's, for it to be true. */
  isAway({ player }) {
    return player && player !== data.me && this.presence?.connected.includes(player) === false;
  }

  /** @param {Seat} seat */
  holds(seat) {
    return this.own.includes(seat);
  }

  /** @param {Right} action */
  may(action) {
    return this.own.some(({ may }) => may.includes(action));
  }

  /** @param {Mark} mark */
  seatOf(mark) {
    return this.state.seats.find((seat) => seat.mark === mark);
  }

  /** @param {number} index */
  seatOfMove(index) {
    const { seats } = this.state;
    return seats[index % seats.length];
  }

  /**
   * Shows the move at once, and sends it in its turn. One made just after Undo or Redo is meant
   * for the board that they bring, so it waits for that.
   * @param {number} cell
   */
  async move(cell) {
    if (this.isAlone && this.#acting && ((await this.#acting).error || !this.canMove)) return;
    this.#follow([...this.#queue, { cell }]);
    this.onChange();
  }

  /** @type {(action: string, body?: object) => Promise<Reply>} */
  async act(action, body) {
    const reply = await (this.#acting = patiently(this.#ask(action, body)));
    this.#acting = null;
    refused(reply);
    return reply;
  }

  /** Over HTTP, since a busy server may think for longer than the socket waits. */
  async askForHint() {
    const { id, moves } = this.state;
    this.isHinting = true;
    this.sentAt = performance.now();
    this.onChange();
    const reply = await this.#ask("hint", {}, () => request("POST", `/games/${id}/hint`));
    refused(reply);
    this.isHinting = false;
    if (String(moves) === String(this.state.moves)) this.hint = reply.cell ?? null;
    this.onChange();
  }

  /** Over HTTP, where a visitor can become a player; the socket then reconnects as that player. */
  async join() {
    const reply = await patiently(asPlayer("POST", `/games/${this.state.id}/join`));
    refused(reply);
    if (reply.state) this.#take(reply.state);
    reconnect();
  }

  /** No clock may run until the start has been shown here, and by then this link could be dead. */
  refresh = () => this.#ask("watch", { hidden: this.isWaiting && this.own.length > 0 }, keepAsking);

  /** @type {(action: string, body?: object, send?: typeof ask) => Promise<Reply>} */
  async #ask(action, body, send = ask) {
    const { id, version } = this.state;
    const reply = await send(action, { game: id, ...body });
    // No answer is older than what was known before asking, unless a backup has been restored.
    if (reply.state?.version < version) location.reload();
    else if (reply.state) this.#take(reply.state);
    return reply;
  }

  /** @param {unsent.Move[]} queue */
  #follow(queue) {
    const isNext = queue.length && queue[0] !== this.pending;
    this.#queue = queue;
    if (isNext) this.#send();
    unsent.keep(this.state, queue);
  }

  /** Until the server says yes or no. A no ends the queue, since the rest were played upon it. */
  async #send() {
    const move = this.pending;
    move.version ??= this.state.version;
    this.sentAt = performance.now();
    let reply = await this.#ask("move", move);
    while (this.pending === move && isPassing(reply)) {
      await wait(RESEND_MS);
      reply = await this.#ask("move", move);
    }
    const hasMore = this.pending === move && this.#queue.length > 1;
    if (this.pending === move) this.#follow([]);
    const cause = !isPassing(reply) && reply.message;
    if (cause || hasMore) toast(sentences(cause, hasMore && t("The moves after it do not count.")));
    this.onChange();
  }

  /** @param {State} state */
  #take(state) {
    if (state.version < this.state.version) return;
    const isNew = state.version > this.state.version;
    if (isNew) [this.before, this.changedAt] = [this.state, performance.now()];
    const { moves } = this.state;
    this.state = withShownNames(state);
    if (String(state.moves) !== String(moves) || state.outcome) {
      [this.hint, this.isHinting] = [null, false];
      if (this.pending) this.#follow(unsent.remaining(this.#queue, moves, state));
    }
    this.receivedAt = performance.now();
    // A move may alter when an absent player counts as gone, which only asking again would show.
    const hasAbsent = !this.isAlone && Object.keys(this.presence?.leaves_in_ms ?? {}).length;
    if (isNew && (hasAbsent || this.before.status === "waiting")) this.refresh();
    this.onChange(isNew);
  }

  /** @param {Presence} presence */
  #see(presence) {
    this.presence = presence;
    this.presenceAt = performance.now();
    clearTimeout(this.#leaving);
    const waits = Object.values(presence.leaves_in_ms).filter(Boolean);
    if (waits.length && !this.state.outcome && this.own.length) {
      this.#leaving = setTimeout(this.refresh, Math.min(...waits, LONGEST_WAIT_MS));
    }
    this.onChange();
  }
}

export const game = new Session();
