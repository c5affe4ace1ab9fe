// What the page asks before an action that cannot be undone.

import { choose, confirm } from "../dialog.js";
import { symbol } from "../notation.js";
import { isSeries } from "./seats.js";

export async function resign(game) {
  const seats = game.own.filter(({ out }) => !out);
  const answer = ({ mark }) => [
    mark,
    game.own.length > 1 ? `${symbol(mark)} resigns` : "Yes, resign",
  ];
  const mark = await choose({
    title: "Resign this game?",
    text: cost(game, seats),
    answers: Object.fromEntries(seats.map(answer)),
    no: "Keep playing",
  });
  if (mark) await game.act("resign", { mark });
}

function cost({ state, own }, seats) {
  if (own.length === 1) return state.teams ? "Your whole team loses." : "It counts as a loss.";
  const loser = state.teams ? "Its whole team loses." : "That seat loses.";
  return seats.length > 1 ? `Choose the seat that resigns. ${loser}` : loser;
}

export async function claim(game) {
  const { name } = game.mover;
  const agreed = await confirm({
    title: "Claim this game?",
    text: `${name} has left, but may yet come back. If you claim it, ${name} is out for good.`,
    yes: "Yes, claim it",
    no: "Keep waiting",
  });
  if (agreed) await game.act("claim");
}

export async function callOff(game) {
  const action = game.state.status === "waiting" ? "cancel" : "abort";
  const agreed = await confirm({
    title: "Call off this game?",
    text: isSeries(game.state)
      ? "Nobody wins or loses it. The series keeps its score, and can go on."
      : "It ends for everyone, and nobody wins or loses.",
    yes: "Yes, call it off",
    no: "Keep the game",
  });
  if (agreed) await game.act(action);
}
