// The buttons beside the board: when each one applies, and what it does.

import { fetched, startGame } from "../api.js";
import { data } from "../dom.js";
import { goTo } from "../travel.js";

const LEVELS = data.bots.filter(({ level }) => level);

const canRematch = (game) => game.may("rematch") && !game.state.next_game;
const mustAnswer = ({ state }) => state.awaited.includes(data.me);
const seatsOf = ({ state }, level) =>
  state.seats.map((seat) => (seat.player ? "me" : (level ?? seat.bot)));
const answer = (accept) => (game) => game.act("answer", { kind: game.state.offer.kind, accept });
const ask = (question) => async (game) =>
  (await fetched(import("./questions.js")))?.[question](game);
const canCallOff = (game) => game.may("abort") && !game.isAlone;
const canJoin = ({ state: { status, seats, invited }, own }) =>
  status === "waiting" &&
  !own.length &&
  seats.some(({ name, mark }) => !name && (mark !== invited?.mark || invited.player === data.me));

/** One level down after a loss, and otherwise one up; from either end, its one neighbour. */
function otherLevel(game) {
  const bots = new Set(game.state.seats.filter(({ player }) => !player).map(({ bot }) => bot));
  if (!canRematch(game) || !game.isAlone || bots.size !== 1) return null;
  const index = LEVELS.findIndex(({ bot }) => bots.has(bot));
  if (index < 0) return null;
  const step = game.result === "loss" ? -1 : 1;
  return LEVELS[index + step] ?? LEVELS[index - step];
}

/** Against a bot the starter stays as it was chosen; between people the sides rotate. */
function playAgain(game, level) {
  const keepsSeats = game.isAlone && game.own.length < game.state.seats.length;
  return game.act("offer", { kind: "rematch", seats: keepsSeats ? seatsOf(game, level) : null });
}

function startAnother(game) {
  const { variant, size, k, teams, clock, seats } = game.state;
  const onlyBots = seats.every(({ bot, player }) => bot && !player);
  if (!onlyBots) return goTo("/");
  const time = clock && { seconds: clock.seconds, increment: clock.increment };
  return startGame({ variant, size, k, teams, clock: time, seats: seatsOf(game) });
}

export const ACTIONS = [
  {
    kind: "primary",
    label: (game) => canJoin(game) && "Join game",
    run: (game) => game.join(),
  },
  {
    kind: "primary",
    label: (game) => mustAnswer(game) && `Accept ${game.state.offer.kind}`,
    run: answer(true),
  },
  { label: (game) => mustAnswer(game) && "Decline", run: answer(false) },
  {
    label: ({ state, own }) => own.some(({ mark }) => mark === state.offer?.by) && "Withdraw",
    run: answer(false),
  },
  {
    kind: "primary",
    label: (game) => game.canClaim && "Claim the game",
    run: ask("claim"),
  },
  {
    kind: "primary",
    label: (game) => canRematch(game) && !game.state.offer && "Play again",
    run: (game) => playAgain(game),
  },
  {
    label: (game) => {
      const { mark } = game.state.seats.find(({ player }) => !player) ?? {};
      return otherLevel(game) && `Try ${otherLevel(game).labels[mark]}`;
    },
    run: (game) => playAgain(game, otherLevel(game).bot),
  },
  {
    kind: "primary",
    label: ({ state }) => state.next_game && "Go to the next game",
    run: ({ state }) => goTo(`/g/${state.next_game}${location.search}`),
  },
  {
    kind: "primary",
    label: (game) =>
      game.state.outcome &&
      !game.state.tournament &&
      !game.state.next_game &&
      (!canRematch(game) || (game.absentee && !mustAnswer(game))) &&
      "New game",
    run: startAnother,
  },
  {
    label: (game) => game.may("hint") && "Hint",
    idle: (game) => !game.canMove,
    run: (game) => game.askForHint(),
  },
  {
    label: (game) =>
      game.may("takeback") && !game.state.offer && (game.isAlone ? "Undo" : "Ask for a takeback"),
    idle: (game) => game.pending,
    run: (game) => game.act("offer", { kind: "takeback" }),
  },
  {
    label: (game) => game.may("redo") && "Redo",
    idle: (game) => game.pending,
    run: (game) => game.act("redo"),
  },
  {
    label: (game) => game.state.tournament && !game.isPlaying && "Back to the tournament",
    run: ({ state }) => goTo(`/t/${state.tournament}`),
  },
  {
    label: (game) => game.may("draw") && !game.isAlone && !game.state.offer && "Offer a draw",
    run: (game) => game.act("offer", { kind: "draw" }),
  },
  {
    kind: "aside",
    label: (game) => game.isPlaying && !mustAnswer(game) && !canCallOff(game) && "Resign",
    run: ask("resign"),
  },
  {
    kind: "aside",
    label: (game) => canCallOff(game) && !mustAnswer(game) && "Call off the game",
    run: (game) => game.act("abort"),
  },
  {
    kind: "aside",
    label: ({ state: { status, creator, invited } }) =>
      status === "waiting" &&
      (creator === data.me ? "Call off the game" : invited?.player === data.me && "Decline"),
    run: (game) => game.act("cancel"),
  },
];
