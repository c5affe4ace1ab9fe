// What a tournament adds to the page of one of its games.

import { refused, request } from "../api.js";
import { controls } from "../controls.js";
import { $, data, el, write } from "../dom.js";
import { duration, points } from "../notation.js";
import { goTo } from "../travel.js";

const RESULT_MS = 4000; // to take in a result, before going back
const TICK_MS = 500;

let isOver = false;
let hasNextGame = false; // to which the inbox takes the player

addEventListener("inbox", ({ detail: { items } }) => {
  hasNextGame = items.some(({ kind, game }) => kind === "tournament" && game !== data.state.id);
});

/** The game has just ended. Go back, unless the player presses something to look at it. */
export function finish(game, draw) {
  isOver = true;
  if (game.state.unrated || !game.result) $("#arena")?.remove(); // there may be no next game
  game.isLeaving = true;
  const stay = () => {
    game.isLeaving = false;
    draw();
  };
  $("#replay").addEventListener("click", stay, { once: true });
  const leave = () => game.isLeaving && !hasNextGame && goTo(`/t/${data.state.tournament}`);
  setTimeout(leave, RESULT_MS);
}

/** An arena's games follow one another at once, so this is where its entrants see how they stand. */
function showArena(arena) {
  const endsAt = performance.now() + arena.ends_in_ms;
  const [words, buttons] = [el("p"), el("div")];
  $("#terms").after(
    el("section", { id: "arena", class: "note", "aria-label": "Arena" }, words, buttons),
  );

  async function change(action, status) {
    const reply = await request("POST", `/tournaments/${data.state.tournament}/${action}?quiet`);
    if (!refused(reply)) arena.status = status;
  }

  const after = () => (isOver ? "" : " after this game");
  const drawControls = controls(buttons, [
    {
      label: (left) => left > 0 && arena.status === "in" && `Pause${after()}`,
      run: () => change("pause", "paused"),
    },
    {
      label: (left) => left > 0 && arena.status === "paused" && `Play on${after()}`,
      run: () => change("join", "in"),
    },
  ]);

  function draw() {
    const left = endsAt - performance.now();
    const score = `${points(arena.points)} ${arena.points === 1 ? "point" : "points"}`;
    const time = left > 0 ? `${duration(left)} left` : "Time is up: this game still counts";
    // The place is from before this game's result.
    write(words, isOver ? time : `Place ${arena.place} of ${arena.of}, with ${score} · ${time}`);
    drawControls(left);
  }

  draw();
  setInterval(draw, TICK_MS);
}

if (data.arena) showArena(data.arena);
