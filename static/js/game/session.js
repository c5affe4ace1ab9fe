// One game as this page knows it: the newest state, who is present, and a move on its way.

import { asPlayer, refused } from "../api.js";
import { data, wait } from "../dom.js";
import { connect, isPassing } from "../live.js";

const RESEND_MS = 1000;
const LONGEST_WAIT_MS = 3_600_000; // a timer overflows after some weeks

export class Session {
  /** The state before the latest change. */
  before = null;
  /** When `state` arrived, by a clock that changing the device's time doesn't move. */
  receivedAt = performance.now();
  presence = null;
  /** A move that is shown, but not yet acknowledged. */
  pending = null;
  hint = null;
  online = true;
  #live;
  #onChange;
  #leaving;

  /** `onChange` is told whether the state itself has moved on. */
  constructor(state, onChange, onReaction) {
    this.state = state;
    this.#onChange = onChange;
    this.#live = connect({
      events: {
        state: (pushed) => this.#take(pushed),
        presence: (presence) => this.#see(presence),
        reaction: onReaction,
      },
      refresh: () => this.#watch(),
      onLink: (online) => {
        this.online = online;
        onChange(false);
      },
    });
  }

  /** This player's seats, those that are out included. */
  get own() {
    return this.state.seats.filter(({ player }) => player && player === data.me);
  }

  /** Whether this player is seated, and nobody else is. */
  get isAlone() {
    return (
      this.own.length > 0 && this.state.seats.every((seat) => !seat.player || this.holds(seat))
    );
  }

  get isPlaying() {
    return this.state.status === "playing" && this.own.some(({ out }) => !out);
  }

  /** The moves as the player should see them, their own unacknowledged one included. */
  get moves() {
    return this.pending ? [...this.state.moves, this.pending.cell] : this.state.moves;
  }

  get mover() {
    return this.state.turn ? this.seatOfMove(this.moves.length) : null;
  }

  get canMove() {
    return !this.pending && this.holds(this.mover) && !this.mover.out;
  }

  /** Whether the person to move has been gone for so long that the game can be claimed. */
  get canClaim() {
    const { seats, moves } = this.state;
    const allHaveMoved = seats.slice(moves.length).every(({ bot }) => bot);
    const hasLeft = () => !this.mover.bot && this.presence?.leaves_in_ms[this.mover.player] === 0;
    return this.isPlaying && !this.pending && !this.holds(this.mover) && allHaveMoved && hasLeft();
  }

  /** Someone who has yet to answer the offer, and is not here. */
  get absentee() {
    const isAway = (player) =>
      player !== data.me && this.presence?.connected.includes(player) === false;
    return this.state.seats.find(
      ({ player }) => this.state.awaited.includes(player) && isAway(player),
    );
  }

  holds(seat) {
    return this.own.includes(seat);
  }

  /** A seat's team is named by its first mark; without teams, a seat is a side of its own. */
  sideOf(seat) {
    const { seats, teams } = this.state;
    return (teams ? seats[seats.indexOf(seat) % 2] : seat).mark;
  }

  seatOfMove(index) {
    return this.state.seats[index % this.state.seats.length];
  }

  /** Shows the move at once, and sends it until the server says yes or no. */
  async move(cell) {
    const move = (this.pending = { cell, version: this.state.version });
    this.#onChange(false);
    let reply = await this.#ask("move", move);
    while (this.pending === move && isPassing(reply)) {
      await wait(RESEND_MS);
      reply = await this.#ask("move", move);
    }
    if (this.pending === move) this.pending = null;
    if (!isPassing(reply)) refused(reply);
    this.#onChange(false);
  }

  async act(action, body) {
    const reply = await this.#ask(action, body);
    refused(reply);
    return reply;
  }

  async askForHint() {
    const { moves } = this.state;
    const { cell } = await this.act("hint");
    if (String(moves) === String(this.state.moves)) this.hint = cell ?? null;
    this.#onChange(false);
  }

  /** Over HTTP, where a visitor can become a player; the socket then reconnects as that player. */
  async join() {
    const reply = await asPlayer("POST", `/games/${this.state.id}/join`);
    refused(reply);
    if (reply.state) this.#take(reply.state);
    this.#live.reconnect();
  }

  async #ask(action, body) {
    const reply = await this.#live.ask(action, { game: this.state.id, ...body });
    if (reply.state) this.#take(reply.state);
    return reply;
  }

  async #watch() {
    if (isPassing(await this.#ask("watch"))) {
      await wait(RESEND_MS);
      if (this.online) this.#watch();
    }
  }

  #take(state) {
    if (state.version < this.state.version) return;
    const isNew = state.version > this.state.version;
    if (isNew) this.before = this.state;
    if (String(state.moves) !== String(this.state.moves) || state.outcome) {
      this.pending = this.hint = null;
    }
    this.state = state;
    this.receivedAt = performance.now();
    // Someone who had left may be back without a socket, which only asking again would show.
    if (isNew && Object.values(this.presence?.leaves_in_ms ?? {}).includes(0)) this.#watch();
    this.#onChange(isNew);
  }

  #see(presence) {
    this.presence = presence;
    clearTimeout(this.#leaving);
    const waits = Object.values(presence.leaves_in_ms).filter(Boolean);
    if (waits.length && !this.state.outcome && this.own.length) {
      this.#leaving = setTimeout(() => this.#watch(), Math.min(...waits, LONGEST_WAIT_MS));
    }
    this.#onChange(false);
  }
}
