// What may follow a finished game: the same again, another level, or a deeper game.

import { startGame } from "../api.js";
import { data } from "../dom.js";
import { remember } from "../memory.js";
import { goTo } from "../travel.js";
import { t } from "../words.js";

/** @param {Session} game */
const canRematch = (game) => game.may("rematch") && !game.state.next_game;
/** @param {Session} game */
const botsOf = ({ state }) => state.seats.filter(({ player }) => !player);
/** @type {(game: Session, level?: string) => string[]} */
const seatsOf = ({ state }, level) =>
  state.seats.map((seat) => (seat.player ? "me" : (level ?? seat.bot)));

/**
 * Whether this player, alone, has just played bots from an empty board.
 * @param {Session} game
 */
const metBots = (game) =>
  canRematch(game) && game.isAlone && botsOf(game).length > 0 && !game.state.given;

/**
 * A draw, played out, with a bot that cannot be beaten.
 * @param {Session} game
 */
export const isPerfect = (game) =>
  game.result === "draw" &&
  game.state.outcome.reason === "full" &&
  botsOf(game).some(({ unbeatable }) => unbeatable);

/**
 * The level that every bot in the game has, if they share one.
 * @param {Session} game
 */
function levelOf(game) {
  const levels = new Set(botsOf(game).map(({ level }) => level));
  return levels.size === 1 && botsOf(game)[0].level;
}

/**
 * One down after a loss, and otherwise one up.
 * @param {Session} game
 */
function nextLevel(game) {
  const level = metBots(game) && levelOf(game);
  const wanted = level + (game.result === "loss" ? -1 : 1);
  return level && data.bots.find((bot) => bot.level === wanted);
}

/**
 * For someone who has no higher level left to try.
 * @param {Session} game
 */
function deeperGame(game) {
  const hasTopped = metBots(game) && levelOf(game) && !nextLevel(game) && game.result !== "loss";
  return hasTopped && game.state.seats.length === 2 && data.deeper;
}

/**
 * Between people the sides rotate. Against bots they stay, and so does a given position.
 * @type {(game: Session, level?: string) => unknown}
 */
function playAgain(game, level) {
  const { given, moves } = game.state;
  const keepsSeats = game.isAlone && (given || botsOf(game).length);
  const same = keepsSeats && { seats: seatsOf(game, level), moves: moves.slice(0, given) };
  return game.act("offer", { kind: "rematch", ...same });
}

/** @param {Session} game */
function startAnother(game) {
  const { variant, size, k, teams, clock, seats } = game.state;
  if (!seats.every(({ bot, player }) => bot && !player)) return goTo("/");
  const time = clock && { seconds: clock.seconds, increment: clock.increment };
  return startGame({ variant, size, k, teams, clock: time, seats: seatsOf(game) });
}

/** @type {Control<Session>[]} */
export const AGAIN = [
  {
    kind: "primary",
    label: (game) => canRematch(game) && !game.state.offer && t("Play again"),
    run: (game) => playAgain(game),
  },
  {
    label: (game) => nextLevel(game) && t("Try level {level}", { level: nextLevel(game).level }),
    run: (game) => {
      remember("level", nextLevel(game).bot);
      return playAgain(game, nextLevel(game).bot);
    },
  },
  {
    // Translators: {game} is the name of a game, such as Ultimate.
    label: (game) => deeperGame(game) && t("Try {game}", { game: data.deeper.label }),
    run: (game) => {
      remember("game", data.deeper.variant);
      return startGame({ variant: data.deeper.variant, seats: ["me", botsOf(game)[0].bot] });
    },
  },
  {
    label: (game) => metBots(game) && game.state.seats.length === 2 && t("Swap sides"),
    run: (game) => game.act("offer", { kind: "rematch" }),
  },
  {
    kind: "primary",
    label: ({ state }) => state.next_game && t("Go to the next game"),
    run: ({ state }) => goTo(`/g/${state.next_game}${location.search}`),
  },
  {
    kind: "primary",
    label: (game) =>
      game.state.outcome &&
      !game.state.tournament &&
      !game.state.next_game &&
      (!canRematch(game) || (game.absentee && !game.mustAnswer)) &&
      t("New game"),
    run: startAnother,
  },
];
