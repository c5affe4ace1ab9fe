// What may follow a finished game: the same again, another level, or a deeper game.

import { startGame } from "../api.js";
import { $, $$, data, el, set } from "../dom.js";
import { remember } from "../memory.js";
import { goTo } from "../travel.js";
import { t } from "../words.js";

/** @param {Session} game */
const canRematch = (game) => game.may("rematch") && !game.state.next_game;
/** @param {Session} game */
const botsOf = ({ state }) => state.seats.filter(({ player }) => !player);
/**
 * Whether this player faces bots alone, and may begin again at any moment.
 * @param {Session} game
 */
const facesBots = (game) =>
  game.isAlone &&
  botsOf(game).length > 0 &&
  !game.state.tournament &&
  !game.state.seats.some(({ name }) => !name);

/**
 * Whether this player, alone, has just played bots from an empty board.
 * @param {Session} game
 */
const metBots = (game) => canRematch(game) && facesBots(game) && !game.state.given;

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
 * Every level as its number, any of which begins a game. After one, the next to try stands out.
 * @param {Session} game
 */
export function drawLevels(game) {
  const root = $("#levels");
  const current = facesBots(game) && levelOf(game);
  root.hidden = !current;
  if (!current) return;
  const levels = data.bots.filter(({ level }) => level);
  levels.forEach((choice, index) => {
    const { bot, level } = choice;
    const button = $$("button", root)[index] ?? root.appendChild(el("button", {}, level));
    const isNext = choice === nextLevel(game);
    set(button, {
      class: isNext && "next",
      "aria-label": isNext ? t("Try level {level}", { level }) : t("Level {level}", { level }),
      "aria-current": level === current,
      onclick: () => {
        remember("level", bot);
        if (level !== current || !game.isPlaying) game.act("restart", { bot });
      },
    });
  });
}

/** @param {Session} game */
function startAnother(game) {
  const { variant, size, k, teams, clock, seats } = game.state;
  if (!seats.every(({ bot, player }) => bot && !player)) return goTo("/");
  const time = clock && { seconds: clock.seconds, increment: clock.increment };
  return startGame({ variant, size, k, teams, clock: time, seats: seats.map(({ bot }) => bot) });
}

/** @type {Control<Session>[]} */
export const AGAIN = [
  {
    kind: "primary",
    icon: "again",
    label: (game) => canRematch(game) && !game.state.offer && t("Play again"),
    run: (game) => (game.isAlone ? game.act("restart") : game.act("offer", { kind: "rematch" })),
  },
  {
    icon: "plus",
    label: (game) => facesBots(game) && !game.state.next_game && t("New game"),
    run: (game) => game.act("restart"),
  },
  {
    icon: "up",
    // Translators: {game} is the name of a game, such as Ultimate.
    label: (game) => deeperGame(game) && t("Try {game}", { game: data.deeper.label }),
    run: (game) => {
      remember("game", data.deeper.variant);
      return startGame({ variant: data.deeper.variant, seats: ["me", botsOf(game)[0].bot] });
    },
  },
  {
    icon: "swap",
    label: (game) => metBots(game) && game.state.seats.length === 2 && t("Swap sides"),
    run: (game) => game.act("offer", { kind: "rematch" }),
  },
  {
    kind: "primary",
    icon: "play",
    label: ({ state }) => state.next_game && t("Go to the next game"),
    run: ({ state }) => goTo(`/g/${state.next_game}${location.search}`),
  },
  {
    kind: "primary",
    icon: "plus",
    label: (game) =>
      game.state.outcome &&
      !facesBots(game) &&
      !game.state.tournament &&
      !game.state.next_game &&
      (!canRematch(game) || (game.absentee && !game.mustAnswer)) &&
      t("New game"),
    run: startAnother,
  },
];
