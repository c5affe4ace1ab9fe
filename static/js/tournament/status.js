// The sentences that say how a tournament stands, and what comes next for whoever is looking.

import { data } from "../dom.js";
import { sentences, t, tc, tn } from "../words.js";
import { event } from "./event.js";
import { stageName, tieBreak } from "./terms.js";

export function headline() {
  const { status, winner, present, rounds } = event;
  if (status === "waiting")
    return present.length
      ? tn("{n} player", "{n} players", present.length)
      : t("Nobody has joined yet");
  if (status === "playing" && event.format === "arena")
    return event.open ? t("The arena is on") : t("Time is up");
  if (status === "playing") return stageName(event, rounds.length - 1);
  if (winner && winner === data.me) return t("You win the tournament!");
  if (winner) return t("{name} wins", { name: event.byId.get(winner).name });
  if (!event.ended_early) return t("Nobody wins");
  return event.hasBegun ? tc("a tournament", "Ended early") : tc("a tournament", "Called off");
}

export function detail() {
  const { own } = event;
  if (event.status === "finished") return ending();
  if (event.status === "waiting") {
    if (event.isCreator)
      return sentences(
        t("Share the link, and start when everyone is in."),
        !own && t("To play, join it too."),
      );
    return own
      ? t("You are in. Your first game opens by itself.")
      : t("Join to play, or stay to watch.");
  }
  if (event.ownPairing?.live && !own.hasLeft) return t("Your game is on.");
  if (event.format === "arena" && !event.open) return t("Games in play will finish and count.");
  if (!own) return event.open ? t("Join to play, or stay to watch.") : WATCH;
  if (own.status !== "in") return ASIDE[own.status];
  if (event.format === "arena") return WAITS[own.waits_for ?? "anyone"];
  if (event.isOut) return sentences(t("You are out."), WATCH);
  if (event.rounds.length === event.round_count)
    return t("You have played all your games. Waiting for the others.");
  return event.ownPairing?.entrants.includes(null)
    ? t("You have a bye this round. Your next game opens by itself.")
    : t("Waiting for the rest of this round. Your next game opens by itself.");
}

const WATCH = t("Open any game to watch it.");

const WAITS = {
  anyone: t("Finding your next opponent… If nobody is free, a bot steps in."),
  change: t("Waiting for a different opponent to be free."),
  person: t("You just played a bot. Waiting for a person to be free."),
  time: t("Your pause called off a game, so you wait at least 30 seconds."),
};

const ASIDE = {
  paused: t("You are paused. Say when you are back."),
  absent: t("You missed a game, so you are paused. Say when you are back."),
  withdrawn: t("You left the tournament."),
  removed: t("The organiser removed you."),
};

export const reconnecting = () =>
  event.isIn && !event.isOut && event.status !== "finished"
    ? t("Reconnecting… your next game may start meanwhile.")
    : t("Reconnecting… the results are saved.");

function ending() {
  if (!event.winner) return event.ended_early ? "" : t("Only someone who plays and stays can win.");
  const place = event.standings.findIndex(({ entrant }) => entrant.id === event.winner);
  const [first, second] = event.standings.slice(place);
  const thinking_ms = [first?.thinking_ms, second?.thinking_ms];
  const tie = first ? { by: first.tie_break, thinking_ms } : event.rounds.at(-1)[0].tie_break;
  return sentences(
    place > 0 && t("Someone who never moved cannot win."),
    tie?.by && sentences(t("Tied on points."), tieBreak(tie)),
    event.ended_early && t("It was ended early."),
  );
}

/** Whether a latecomer can still enter. */
export function entry() {
  if (event.status === "finished") return t("It is over. The link shows the results.");
  if (!event.open) return t("It is too late to join, but anyone can watch.");
  if (event.entrants.length >= data.most) return t("It is full, but anyone can watch.");
  return t("Anyone can join.");
}
