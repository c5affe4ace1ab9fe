// The buttons beside the board: when each one applies, and what it does.

import { fetched, startGame } from "../api.js";
import { data } from "../dom.js";
import { resultOf } from "./status.js";

export const LEVELS = ["easy", "medium", "hard"];

const isOver = ({ state }) => Boolean(state.outcome) && state.outcome.reason !== "cancelled";
const isCasual = (game) => game.own.length > 0 && !game.state.tournament;
const canRematch = (game) => isOver(game) && isCasual(game) && !game.state.next_game;
const mustAnswer = ({ state }) => state.awaited.includes(data.me);
const seatsOf = ({ state }, level) =>
  state.seats.map((seat) => (seat.player ? "me" : (level ?? seat.bot)));
const answer = (accept) => (game) => game.act("answer", { kind: game.state.offer.kind, accept });

function canTakeBack(game) {
  const { moves, given, outcome, offer, next_game } = game.state;
  const hasMoved = moves.some((_, index) => index >= given && game.holds(game.seatOfMove(index)));
  const canReopen = game.isAlone && !next_game && ["line", "full"].includes(outcome?.reason);
  return isCasual(game) && hasMoved && !offer && (game.isPlaying || canReopen);
}

/** One level down after a loss, and otherwise one up; from either end, the middle one. */
function otherLevel(game) {
  const bots = new Set(game.state.seats.filter(({ player }) => !player).map(({ bot }) => bot));
  if (!canRematch(game) || !game.isAlone || bots.size !== 1) return null;
  if (!bots.has("medium")) return "medium";
  return LEVELS[resultOf(game) === "loss" ? 0 : 2];
}

export function levelName(level, marks) {
  if (level === "hard" && marks.every((mark) => data.unbeatable.includes(mark)))
    return "Unbeatable";
  return level[0].toUpperCase() + level.slice(1);
}

async function resign(game) {
  const dialog = await fetched(import("../dialog.js"));
  const cost = game.state.teams ? "Your whole team loses." : "It counts as a loss.";
  const text = game.own.length > 1 ? "The side to move loses." : cost;
  const question = { title: "Resign this game?", text, yes: "Yes, resign", no: "Keep playing" };
  if (await dialog?.confirm(question)) game.act("resign");
}

/** Against a bot the starter stays as it was chosen; between people the sides rotate. */
function playAgain(game, level) {
  const keepsSeats = game.isAlone && game.own.length < game.state.seats.length;
  game.act("offer", { kind: "rematch", seats: keepsSeats ? seatsOf(game, level) : null });
}

function startAnother(game) {
  const { size, k, teams, clock, seats } = game.state;
  const onlyBots = seats.every(({ bot, player }) => bot && !player);
  if (!onlyBots) return location.assign("/");
  const time = clock && { seconds: clock.seconds, increment: clock.increment };
  return startGame({ size, k, teams, clock: time, seats: seatsOf(game) });
}

export const ACTIONS = [
  {
    kind: "primary",
    label: ({ state, own }) => state.status === "waiting" && !own.length && "Join game",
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
    run: (game) => game.act("claim"),
  },
  {
    kind: "primary",
    label: (game) => canRematch(game) && !game.state.offer && "Play again",
    run: (game) => playAgain(game),
  },
  {
    label: (game) => {
      const marks = game.state.seats.filter(({ player }) => !player).map(({ mark }) => mark);
      return otherLevel(game) && `Try ${levelName(otherLevel(game), marks)}`;
    },
    run: (game) => playAgain(game, otherLevel(game)),
  },
  {
    kind: "primary",
    label: ({ state }) => state.next_game && "Go to the next game",
    run: ({ state }) => location.assign(`/g/${state.next_game}${location.search}`),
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
    label: (game) => game.isPlaying && game.isAlone && isCasual(game) && "Hint",
    idle: (game) => !game.canMove,
    run: (game) => game.askForHint(),
  },
  {
    kind: "rewind",
    label: (game) => canTakeBack(game) && (game.isAlone ? "Undo" : "Ask for a takeback"),
    idle: (game) => game.pending,
    run: (game) => game.act("offer", { kind: "takeback" }),
  },
  {
    kind: "rewind",
    label: (game) => game.state.can_redo && game.isAlone && "Redo",
    idle: (game) => game.pending,
    run: (game) => game.act("redo"),
  },
  {
    label: (game) => game.state.tournament && !game.isPlaying && "Back to the tournament",
    run: ({ state }) => location.assign(`/t/${state.tournament}`),
  },
  { kind: "aside", label: (game) => game.isPlaying && !mustAnswer(game) && "Resign", run: resign },
  {
    kind: "aside",
    label: ({ state }) =>
      state.status === "waiting" && state.creator === data.me && "Call off the game",
    run: (game) => game.act("cancel"),
  },
];
