// What may follow a finished game: the same again, another level, or a deeper game.

import { singly, startGame } from "../api.js";
import { $, data, el, fill, sprite } from "../dom.js";
import { remember } from "../memory.js";
import { goTo } from "../travel.js";
import { t } from "../words.js";
import { game } from "./session.js";

const canRematch = () => game.may("rematch") && !game.state.next_game;
const bots = () => game.state.seats.filter(({ player }) => !player);
/** Whether this player faces bots alone, and may begin again at any moment. */
const facesBots = () =>
  game.isAlone &&
  bots().length > 0 &&
  !game.state.tournament &&
  !game.state.seats.some(({ name }) => !name);

/** Whether this player, alone, has just played bots from an empty board. */
const metBots = () => canRematch() && facesBots() && !game.state.given;

/** A draw, played out, with a bot that cannot be beaten. */
export const isPerfect = () =>
  game.result === "draw" &&
  game.state.outcome.reason === "full" &&
  bots().some(({ unbeatable }) => unbeatable);

/** The level that every bot in the game has, if they share one. */
function levelOf() {
  const levels = new Set(bots().map(({ level }) => level));
  return levels.size === 1 && bots()[0].level;
}

/** One down after a loss, and otherwise one up. */
function nextLevel() {
  const level = metBots() && levelOf();
  const wanted = level + (game.result === "loss" ? -1 : 1);
  return level && data.bots.some((bot) => bot.level === wanted) && wanted;
}

/** For someone who has no higher level left to try. */
function deeperGame() {
  const hasTopped = metBots() && levelOf() && !nextLevel() && game.result !== "loss";
  return hasTopped && game.state.seats.length === 2 && data.deeper;
}

/** @type {(bot: string, isBegun: boolean) => Promise<void>} */
const chooseLevel = singly(async (bot, isBegun) => {
  if (isBegun || !(await game.act("restart", { bot })).error) remember("level", bot);
});

/** Every level as its number, any of which begins a game. After one, the next to try stands out. */
export function drawLevels() {
  const current = facesBots() && !game.state.next_game && levelOf();
  $("#levels").hidden = !current;
  if (!current) return;
  const buttons = data.bots.map(({ bot, level }) => {
    const isNext = level === nextLevel();
    const attributes = {
      class: isNext && "next",
      "aria-label": isNext ? t("Try level {level}", { level }) : t("Level {level}", { level }),
      "aria-current": level === current,
      "data-key": bot,
      onclick: () => chooseLevel(bot, level === current && game.isPlaying),
    };
    return level && el("button", attributes, level);
  });
  fill($("#levels"), sprite("bot"), buttons);
}

function startAnother() {
  const { variant, size, k, teams, clock, seats } = game.state;
  if (!seats.every(({ bot, player }) => bot && !player)) return goTo("/");
  const time = clock && { seconds: clock.seconds, increment: clock.increment };
  return startGame({ variant, size, k, teams, clock: time, seats: seats.map(({ bot }) => bot) });
}

/** @type {Control[]} */
export const AGAIN = [
  {
    kind: "primary",
    icon: "again",
    label: () => canRematch() && !game.state.offer && t("Play again"),
    run: () =>
      game.isAlone
        ? game.act("restart", { same_position: true })
        : game.act("offer", { kind: "rematch" }),
  },
  {
    icon: "plus",
    label: () => facesBots() && !game.state.next_game && t("New game"),
    run: () => game.act("restart"),
  },
  {
    icon: "up",
    // Translators: {game} is the name of a game, such as Ultimate.
    label: () => deeperGame() && t("Try {game}", { game: data.deeper.label }),
    run: () => {
      remember("game", data.deeper.variant);
      return startGame({ variant: data.deeper.variant, seats: ["me", bots()[0].bot] });
    },
  },
  {
    icon: "swap",
    label: () => metBots() && game.state.seats.length === 2 && t("Swap sides"),
    run: () => game.act("offer", { kind: "rematch" }),
  },
  {
    kind: "primary",
    icon: "play",
    label: () => game.state.next_game && t("Go to the next game"),
    run: () => goTo(`/g/${game.state.next_game}${location.search}`),
  },
  {
    kind: "primary",
    icon: "plus",
    label: () =>
      game.state.outcome &&
      !facesBots() &&
      !game.state.tournament &&
      !game.state.next_game &&
      (!canRematch() || (game.absentee && !game.mustAnswer)) &&
      t("New game"),
    run: startAnother,
  },
];
