// The sentences that say how a tournament stands, and what comes next for whoever is looking.

import { data } from "../dom.js";
import { count } from "../notation.js";
import { stageName } from "./pairings.js";
import { tieBreak } from "./ties.js";

export function headline(event) {
  const { status, winner, entrants, rounds } = event;
  const present = entrants.filter(({ hasLeft }) => !hasLeft).length;
  if (status === "waiting") return present ? count(present, "entrant") : "Nobody has joined yet";
  if (status === "playing" && event.format === "arena")
    return event.open ? "The arena is on" : "Time is up";
  if (status === "playing") return stageName(event, rounds.length - 1);
  if (winner)
    return winner === data.me ? "You win the tournament!" : `${event.byId.get(winner).name} wins`;
  if (!event.ended_early) return "Nobody wins";
  return event.hasBegun ? "Ended early" : "Called off";
}

export function detail(event) {
  const { own } = event;
  if (event.status === "finished") return ending(event);
  if (event.status === "waiting") {
    if (event.isCreator)
      return `Share the link, and start when everyone is in.${own ? "" : " To play, join it too."}`;
    return own ? "You are in. Your first game opens by itself." : "Join to play, or stay to watch.";
  }
  if (event.ownPairing?.live && !own.hasLeft) return "Your game is on.";
  if (event.format === "arena" && !event.open) return "The games in play will finish, and count.";
  if (!own)
    return event.open
      ? "Join to play, or open any game to watch it."
      : "Open any game to watch it.";
  if (own.status !== "in") return ASIDE[own.status];
  if (event.format === "arena") return WAITS[own.waits_for ?? "anyone"];
  if (isOut(event)) return "You are out. Open any game to watch it.";
  if (event.rounds.length === event.round_count)
    return "You have played all your games. Waiting for the others to finish theirs.";
  return event.ownPairing?.entrants.includes(null)
    ? "You have a bye. Your next game opens by itself, once this round is over."
    : "Waiting for the rest of this round. Your next game opens by itself.";
}

const WAITS = {
  anyone: "Finding your next opponent… If nobody is free, a bot steps in.",
  change: "Waiting for another game to end, so that you get a different opponent.",
  person: "You have just played a bot, so you are waiting for a person to be free.",
  time: "Your pause called a game off, so your next one comes at least 30 seconds after it.",
};

const ASIDE = {
  paused: "You are paused. Say when you are back.",
  absent: "You missed a game, so you are paused. Say when you are back.",
  withdrawn: "You have withdrawn.",
  removed: "The organiser removed you.",
};

export const isOut = ({ format, ownPairing }) =>
  format === "knockout" && ownPairing?.isOver && ownPairing.winner !== data.me;

function ending(event) {
  if (!event.winner) return event.ended_early ? "" : "Only someone who plays, and stays, can win.";
  const place = event.standings.findIndex(({ entrant }) => entrant.id === event.winner);
  const [first, second] = event.standings.slice(place);
  const tie = first
    ? first.tie_break && {
        by: first.tie_break,
        thinking_ms: [first.thinking_ms, second.thinking_ms],
      }
    : event.rounds.at(-1)[0].tie_break;
  const sentences = [
    place > 0 && "Someone who never moved cannot win.",
    tie && `Level on points, so it was decided by a tie-break: ${tieBreak(tie)}.`,
    event.ended_early && "It was ended early.",
  ];
  return sentences.filter(Boolean).join(" ");
}

/** Whether a latecomer can still enter. */
export function entry({ status, open, entrants }) {
  if (status === "finished") return "It is over. The link shows the results.";
  if (!open) return "Entries are closed, but anyone can watch.";
  if (entrants.length >= data.most) return "It is full, but anyone can watch.";
  return status === "waiting" ? "Anyone can join." : "Anyone can still join.";
}
