// What the page asks before an action that cannot be undone.

import { symbol } from "../notation.js";
import { confirm } from "../parts/dialog.js";
import { sentences, t } from "../words.js";
import { isSeries } from "./seats.js";
import { game } from "./session.js";

export async function resign() {
  const seats = game.own.filter(({ out }) => !out);
  /** @param {Seat} seat */
  const answer = ({ mark }) => [
    mark,
    game.own.length > 1 ? t("{mark} resigns", { mark: symbol(mark) }) : t("Yes, resign"),
  ];
  const mark = await confirm({
    title: t("Resign this game?"),
    text: cost(seats),
    yes: Object.fromEntries(seats.map(answer)),
    no: t("Keep playing"),
  });
  if (mark) await game.act("resign", { mark });
}

/** @param {Seat[]} seats */
function cost(seats) {
  const { state, own } = game;
  const sides = new Set(state.seats.filter(({ out }) => !out).map(({ side }) => side));
  if (sides.size > 2)
    return own.length > 1
      ? t("That seat loses, and a bot plays on for it.")
      : t("You lose, and a bot plays on for you.");
  if (own.length === 1)
    return state.teams ? t("Your whole team loses.") : t("It counts as a loss.");
  const loser = state.teams ? t("Its whole team loses.") : t("That seat loses.");
  return sentences(seats.length > 1 && t("Choose the seat that resigns."), loser);
}

export async function claim() {
  const { name } = game.mover;
  const agreed = await confirm({
    title: t("Claim this game?"),
    text: t("{name} may still come back. If you claim the game, {name} is out for good.", {
      name,
    }),
    yes: t("Yes, claim it"),
    no: t("Keep waiting"),
  });
  if (agreed) await game.act("claim");
}

export async function callOff() {
  const action = game.isWaiting ? "cancel" : "abort";
  const agreed = await confirm({
    title: t("Call off this game?"),
    text: isSeries()
      ? t("Nobody wins or loses. The series keeps its score.")
      : t("Nobody wins or loses."),
    yes: t("Yes, call it off"),
    no: t("Keep the game"),
  });
  if (agreed) await game.act(action);
}
