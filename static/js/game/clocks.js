// Counts down from the times that the server last gave. Only the server ends a game.

import { $, fill } from "../dom.js";
import { duration } from "../notation.js";
import { game } from "./session.js";

const TICK_MS = 100;
const LOW_MS = 10_000;

let heardAt = performance.now();
/** @type {State} */
let askedAbout = null;

function tick() {
  const { clock, turn } = game.state;
  // Offline they stand still, since an outage of the server is charged to no one.
  if (game.online) heardAt = performance.now();
  const spent = Math.max(heardAt - game.receivedAt - (clock.starts_in_ms ?? Infinity), 0);
  for (const [mark, left] of Object.entries(clock.remaining_ms)) {
    const face = $(`.seat.${mark} .clock`);
    const ms = mark === turn ? Math.max(left - spent, TICK_MS) : left;
    fill(face, ms < LOW_MS ? (ms / 1000).toFixed(1) : duration(ms));
    face.classList.toggle("low", ms < LOW_MS);
  }
  if (spent > clock.remaining_ms[turn] && askedAbout !== game.state) {
    askedAbout = game.state;
    game.refresh(); // no word has come, so the link may be dead
  }
}

tick();
setInterval(tick, TICK_MS);
