// Counts down from the times that the server last gave. Only the server ends a game.

import { $, $$, write } from "../dom.js";
import { duration } from "../notation.js";

const TICK_MS = 100;
const LOW_MS = 10_000;

export function runClocks(game) {
  const faces = $$(".clock");

  function tick() {
    const { clock, seats, turn } = game.state;
    const elapsed = performance.now() - game.receivedAt;
    const spent = clock.starts_in_ms === null ? 0 : elapsed - clock.starts_in_ms;
    seats.forEach(({ mark }, index) => {
      const ms = Math.max(clock.remaining_ms[mark] - (mark === turn ? Math.max(spent, 0) : 0), 0);
      write(faces[index], ms < LOW_MS ? (ms / 1000).toFixed(1) : duration(ms));
      faces[index].classList.toggle("low", ms < LOW_MS);
    });
    write($("#grace"), spent < 0 ? `The clock starts in ${Math.ceil(-spent / 1000)} s.` : "");
  }

  tick();
  setInterval(tick, TICK_MS);
}
