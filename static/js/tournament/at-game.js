// What a tournament adds to the page of one of its games.

import { refused, request } from "../api.js";
import { controls } from "../controls.js";
import { $, data, el, toast, write } from "../dom.js";
import { duration, points } from "../notation.js";
import { goTo, isUntouched } from "../travel.js";
import { t, tc, tn } from "../words.js";
import { stageName } from "./pairings.js";

const RESULT_MS = 4000; // to take in a result, before going back
const TICK_MS = 250;
const ASK_MS = 7000; // into a first turn, whether anybody is there
const GONE_MS = 15_000;

const { setting } = data;
const home = `/t/${data.state.tournament}`;
let hasNextGame = false; // to which the inbox takes the player

addEventListener("inbox", ({ detail: { items } }) => {
  hasNextGame = items.some(({ kind, game }) => kind === "tournament" && game !== data.state.id);
});

/** @param {Session} game */
export function begin(game) {
  const words = el(
    "div",
    {},
    el("p", {}, el("a", { href: home }, setting.name), " · ", stageName(setting, setting.round)),
  );
  const note = el(
    "section",
    { id: "setting", class: "note strip spread", "aria-label": t("Tournament") },
    words,
  );
  $("#terms").after(note);
  if (game.state.arena_ends_in_ms !== null && !game.state.outcome) showArena(game, note, words);
}

/**
 * The game has just ended. Go back, unless the player presses something to look at it.
 * @type {(game: Session, draw: () => void) => void}
 */
export function finish(game, draw) {
  game.isLeaving = true;
  const stay = () => {
    game.isLeaving = false;
    draw();
  };
  $("#replay").addEventListener("click", stay, { once: true });
  setTimeout(() => game.isLeaving && !hasNextGame && goTo(home), RESULT_MS);
}

/** @type {(game: Session, seat: Seat) => boolean} */
const hasMoved = ({ moves, state }, seat) => moves.length > state.seats.indexOf(seat);

/**
 * An arena's games follow one another at once, so this is where its entrants see how they stand.
 * @type {(game: Session, note: Element, words: Element) => void}
 */
function showArena(game, note, words) {
  const own = game.own.length ? setting.own : null;
  const [line, buttons] = [words.appendChild(el("p")), note.appendChild(el("div"))];
  let leftMs = game.state.arena_ends_in_ms;

  /** @type {(action: string, status: Place["status"]) => Promise<void>} */
  async function change(action, status) {
    const reply = await request("POST", `/tournaments/${data.state.tournament}/${action}?quiet`);
    if (!refused(reply)) own.status = status;
  }

  const pause = () => change("pause", "paused");
  // After a forfeit, they may no longer be in it.
  /** @param {Place["status"]} status */
  const is = (status) => leftMs > 0 && own?.status === status && !game.state.unrated;
  const isCalledOff = () => game.state.outcome?.reason === "cancelled";
  const drawControls = controls(buttons, [
    { label: () => is("in") && !isCalledOff() && pauseLabel(game), run: pause },
    {
      label: () =>
        is("paused") &&
        (game.state.outcome ? tc("end a pause", "Play on") : t("Play on after this game")),
      run: () => change("join", "in"),
    },
  ]);
  const pauseIfGone = lookout(pause);

  function draw() {
    // An outage stops the arena's time, and the state that follows it says what is left.
    if (game.online) leftMs = game.state.arena_ends_in_ms - (performance.now() - game.receivedAt);
    write(line, awaited(game) ?? progress(game, own, leftMs));
    drawControls();
    pauseIfGone(is("in") && game.online && game.canMove && !hasMoved(game, game.own[0]));
  }

  draw();
  setInterval(draw, TICK_MS);
}

/** @param {Session} game */
function pauseLabel(game) {
  return !game.state.outcome && hasMoved(game, game.own[0])
    ? t("Pause after this game")
    : tc("a button", "Pause");
}

/** @param {Session} game */
function awaited(game) {
  const { mover, presence } = game;
  const isAway = mover?.player && presence?.connected.includes(mover.player) === false;
  if (!isAway || game.holds(mover) || hasMoved(game, mover)) return null;
  return t("{name} is not here yet, and has 20 seconds to come.", { name: mover.name });
}

/** @type {(game: Session, own: Place | null, leftMs: number) => string} */
function progress({ state }, own, leftMs) {
  if (state.outcome?.reason === "cancelled") return "";
  const time =
    leftMs > 0
      ? t("{time} left", { time: duration(leftMs) })
      : t("Time is up: this game still counts");
  if (!own || state.outcome) return time; // the place is from before this game's result
  const place = tn(
    "Place {place} of {total}, with {n} point",
    "Place {place} of {total}, with {n} points",
    own.points,
    { place: own.place, total: own.of, n: points(own.points) },
  );
  return `${place} · ${time}`;
}

/**
 * A page opens its games by itself, so the server cannot tell that its player has walked away.
 * @type {(pause: () => void) => (isAwaited: boolean) => void}
 */
function lookout(pause) {
  /** @type {number[] | null} */
  let timers = null;
  /** @param {() => void} then */
  const ifNobody = (then) => () => isUntouched() && then();
  const ask = () => toast(t("Are you there? Touch the page, or you will be paused."));
  return (isAwaited) => {
    if (isAwaited) {
      timers ??= [setTimeout(ifNobody(ask), ASK_MS), setTimeout(ifNobody(pause), GONE_MS)];
    } else {
      timers?.forEach(clearTimeout);
      timers = null;
    }
  };
}
