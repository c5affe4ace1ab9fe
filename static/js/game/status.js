// The sentences that say what just happened, and what comes next.

import { data } from "../dom.js";
import { count, symbol } from "../notation.js";

const EXITS = { resigned: "resigned", timeout: "ran out of time", left: "left the game" };

export function headline(game) {
  const { state, mover, own } = game;
  if (state.outcome) return ending(game);
  if (state.status === "waiting") {
    const open = state.seats.filter(({ name }) => !name).length;
    if (!own.length && state.creator !== data.me) return "You are invited";
    return open === 1 ? "Waiting for a friend" : `Waiting for ${open} more`;
  }
  if (game.pending && !game.online) return "Sending your move…";
  if (game.holds(mover) && !mover.out && own.length === 1) return "Your turn";
  if (own.length && mover.bot) return `${mover.out ? "A bot" : mover.name} is thinking…`;
  return own.length === 1 ? `Waiting for ${mover.name}` : `${symbol(mover.mark)}’s turn`;
}

export function detail(game, nameOf) {
  if (!game.online) return `Reconnecting… ${meanwhile(game)}.`;
  if (game.state.status === "waiting") return invitation(game);
  if (game.hint !== null) return `Hint: try ${nameOf(game.hint)}.`;
  if (game.canClaim) return `${game.mover.name} has left. You can claim the game, or wait.`;
  return offer(game) ?? (game.state.outcome ? cause(game, nameOf) : latest(game, nameOf));
}

function meanwhile({ state, isPlaying, pending }) {
  if (!isPlaying || (state.clock?.starts_in_ms ?? null) === null) return "your game is safe";
  return pending ? "your clock runs until it is sent" : "the clock keeps running";
}

function ending(game) {
  const { outcome, teams } = game.state;
  if (outcome.reason === "cancelled") return "Game called off";
  const own = { win: "You win!", loss: "You lose" }[game.result];
  return own ?? (outcome.winner ? `${teams ? "Team " : ""}${symbol(outcome.winner)} wins` : "Draw");
}

function who(game, seat) {
  if (!game.holds(seat)) return seat.name;
  return game.own.length > 1 ? symbol(seat.mark) : "You";
}

function invitation({ state, own }) {
  if (own.length || state.creator === data.me)
    return "Send the link. Play starts once every seat is taken.";
  const host = state.seats.find(({ player }) => player);
  return `${host ? `${host.name} is waiting. ` : ""}Press Join game to take a seat.`;
}

function offer(game) {
  const { state, before } = game;
  if (state.offer) {
    const asker = game.seatOf(state.offer.by);
    const wish = state.offer.kind === "rematch" ? "a rematch" : "to take back a move";
    const hasSay = state.outcome ? game.own.length : game.isPlaying;
    if (!hasSay || state.awaited.includes(data.me)) return `${asker.name} would like ${wish}.`;
    if (game.absentee) return `${game.absentee.name} is away, and can answer on coming back.`;
    const { name } = state.seats.find(({ player }) => state.awaited.includes(player));
    const step = game.holds(asker) ? "asked for" : "agreed to";
    return `You ${step} a ${state.offer.kind}. Waiting for ${name}…`;
  }
  const isSame = before?.status === state.status && before.moves.length === game.moves.length;
  return before?.offer && isSame && !state.next_game ? `No ${before.offer.kind} this time.` : null;
}

function played(game, nameOf) {
  const seat = game.seatOfMove(game.moves.length - 1);
  const wasAnother = seat.out || game.moves.length <= game.state.given;
  return `${wasAnother ? symbol(seat.mark) : who(game, seat)} played ${nameOf(game.moves.at(-1))}`;
}

function latest(game, nameOf) {
  const { state, before, moves, own } = game;
  const gone = state.seats.find(({ out }, index) => out && before && !before.seats[index].out);
  if (gone && !game.pending) return `${who(game, gone)} ${EXITS[gone.out]}. A bot plays on.`;
  if (before?.moves.length > state.moves.length && !game.pending) {
    return `${count(before.moves.length - moves.length, "move")} taken back.`;
  }
  if (moves.length) return `${played(game, nameOf)}.`;
  const goal = nameOf(0) === "a1" ? `${state.k} in a row wins.` : "Three that add up to 15 win.";
  if (own.length === 1) return `You are ${symbol(own[0].mark)}. ${goal}`;
  return own.length ? goal : `You are watching. ${goal}`;
}

function cause(game, nameOf) {
  const { outcome, seats, teams, tournament } = game.state;
  const next = tournament && game.own.length && game.before ? " Back to the tournament…" : "";
  if (outcome.reason === "cancelled") return `Nobody won or lost.${next}`;
  if (outcome.reason === "full") return `${played(game, nameOf)}, and no move is left.${next}`;
  if (outcome.reason === "line") {
    const isGrid = nameOf(0) === "a1";
    const line = isGrid
      ? `${outcome.line.length} in a row`
      : `${outcome.line.map(nameOf).join(" + ")} = 15`;
    return `${played(game, nameOf)}: ${line}.${next}`;
  }
  const survivor = seats.length > 2 && !teams && seats.find(({ out }) => !out);
  if (survivor) return `${who(game, survivor)} won: everyone else is out.`;
  const loser = seats.find(({ result }) => result === "loss");
  return `${teams ? `Team ${loser.mark}` : who(game, loser)} ${EXITS[outcome.reason]}.${next}`;
}
