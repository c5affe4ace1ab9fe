// What a tournament adds to the page of one of its games.

import { refused, request } from "../api.js";
import { $, data, el, fill, toast } from "../dom.js";
import { game } from "../game/session.js";
import { remember } from "../memory.js";
import { duration, points } from "../notation.js";
import { controls } from "../parts/controls.js";
import { goTo, isUntouched } from "../travel.js";
import { t, tc, tn } from "../words.js";
import { stageName } from "./terms.js";

const RESULT_MS = 4000; // to take in a result, before going back
const TICK_MS = 250;
const ASK_MS = 7000; // into a first turn, whether anybody is there
const GONE_MS = 15_000;

const { setting } = data;
const home = `/t/${data.state.tournament}`;
const title = [el("a", { href: home }, setting.name), " · ", stageName(setting, setting.round)];
const words = el("div", {}, el("p", {}, title));
const note = el(
  "section",
  { id: "setting", class: "note strip spread", "aria-label": t("Tournament") },
  words,
);
let hasNextGame = false; // to which the inbox takes the player

remember(`visited.${data.state.id}`, true, "sessionStorage"); // the inbox opens each game once
addEventListener("inbox", ({ detail: { items } }) => {
  hasNextGame = items.some(({ kind, game }) => kind === "tournament" && game !== data.state.id);
});

/** The game has just ended. Go back, unless the player presses something to look at it. */
export function finish() {
  game.isLeaving = true;
  $("#replay").onclick = () => {
    game.isLeaving = false;
    game.onChange();
  };
  setTimeout(() => game.isLeaving && !hasNextGame && goTo(home), RESULT_MS);
}

/** @param {Seat} seat */
const hasMoved = (seat) => game.moves.length > game.state.seats.indexOf(seat);

/** An arena's games follow one another at once, so this is where its entrants see how they stand. */
function showArena() {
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
  const drawControls = controls(buttons, [
    { label: () => is("in") && !game.isCalledOff && pauseLabel(), run: pause },
    {
      label: () =>
        is("paused") &&
        (game.state.outcome ? tc("end a pause", "Play on") : t("Play on after this game")),
      run: () => change("join", "in"),
    },
  ]);
  /** @type {number[] | null} */
  let timers = null;

  function draw() {
    // An outage stops the arena's time, and the state that follows it says what is left.
    if (game.online) leftMs = game.state.arena_ends_in_ms - (performance.now() - game.receivedAt);
    fill(line, awaited() ?? progress(own, leftMs));
    drawControls();
    if (own?.status === "in" && game.online && game.canMove && !hasMoved(game.own[0])) {
      timers ??= [ifNobody(askIfThere, ASK_MS), ifNobody(pause, GONE_MS)];
    } else {
      timers?.forEach(clearTimeout);
      timers = null;
    }
  }

  draw();
  setInterval(draw, TICK_MS);
}

function pauseLabel() {
  return !game.state.outcome && hasMoved(game.own[0])
    ? t("Pause after this game")
    : tc("a button", "Pause");
}

function awaited() {
  const { mover } = game;
  if (!mover || !game.isAway(mover) || hasMoved(mover)) return null;
  return t("{name} is not here yet, and has 20 seconds to come.", { name: mover.name });
}

/** @type {(own: Place | null, leftMs: number) => string} */
function progress(own, leftMs) {
  if (game.isCalledOff) return "";
  const time =
    leftMs > 0
      ? t("{time} left", { time: duration(leftMs) })
      : t("Time is up: this game still counts");
  if (!own || game.state.outcome) return time; // the place is from before this game's result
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
 * @type {(then: () => void, ms: number) => number}
 */
const ifNobody = (then, ms) => setTimeout(() => isUntouched() && then(), ms);
const askIfThere = () => toast(t("Are you there? Touch the page, or you will be paused."));

$("#terms").after(note);
if (game.state.arena_ends_in_ms !== null && !game.state.outcome) showArena();
