// The sentences that say what just happened, and what comes next.

import { boardOf, situation } from "../details.js";
import { data } from "../dom.js";
import { count, span, symbol } from "../notation.js";
import { isPerfect } from "./again.js";

const EXITS = { resigned: "resigned", timeout: "ran out of time", left: "left the game" };

const LONG_WAIT_MS = 4000;
const LAPSED = {
  draw: "The offer of a draw has lapsed.",
  takeback: "The request for a takeback has lapsed.",
};

let [search, searchBegan] = [null, 0];

/** Whether one bot's move, or one hint, has been awaited for longer than a quiet server takes. */
function isLongWait({ isHinting, mover, moves, pending }) {
  const current = (isHinting || (mover?.bot && !pending)) && `${moves.length} ${isHinting}`;
  if (current !== search) [search, searchBegan] = [current, performance.now()];
  return current && performance.now() - searchBegan > LONG_WAIT_MS;
}

const isSending = (game) => game.pending && (game.isSlow || !game.online);

export function headline(game) {
  const { state, mover, own } = game;
  if (state.outcome) return ending(game);
  if (state.status === "waiting") {
    const open = state.seats.filter(({ name }) => !name).length;
    if (!own.length && state.creator !== data.me) {
      return state.invited?.player === data.me ? "You are challenged" : "You are invited";
    }
    if (state.invited && open === 1) return `Waiting for ${state.invited.name}`;
    return open === 1 ? "Waiting for a friend" : `Waiting for ${open} more`;
  }
  if (isSending(game)) return "Sending your move…";
  if (game.holds(mover) && !mover.out && own.length === 1) return "Your turn";
  if (own.length && mover.bot) return `${mover.out ? "A bot" : mover.name} is thinking…`;
  return own.length === 1 ? `Waiting for ${mover.name}` : `${symbol(mover.mark)}’s turn`;
}

export function detail(game, nameOf) {
  if (!game.online) return `Reconnecting… ${meanwhile(game)}`;
  if (isSending(game)) return `The server has yet to confirm ${nameOf(game.pending.cell)}.`;
  if (game.state.status === "waiting") return invitation(game);
  if (isLongWait(game)) return "The server is busy, so this is taking longer than usual.";
  if (game.isHinting) return "Looking for a hint…";
  if (game.hint !== null) return sentences(`Hint: try ${nameOf(game.hint)}.`, costOfHelp(game));
  if (game.canClaim) return `${game.mover.name} has left. You can claim the game, or wait.`;
  const { state, before, pending } = game;
  const lapse = !pending && LAPSED[state.lapsed];
  const asked = !lapse && offer(game);
  if (state.outcome) return asked || sentences(cause(game, nameOf), lapse, clearing(game));
  const hasMoved = before && game.moves.length > before.moves.length;
  if (asked && !(hasMoved && game.mustAnswer)) return asked;
  return sentences(latest(game, nameOf), asked, lapse, !pending && costOfHelp(game));
}

const sentences = (...each) => each.filter(Boolean).join(" ");

/** Said once, at the first hint or undo. */
function costOfHelp({ state: { assisted, seats }, before, own }) {
  const facesLevel = own.length && seats.length === 2 && seats.some(({ level }) => level);
  const isFirst = assisted && before?.assisted === false;
  return facesLevel && isFirst && "With help, this game cannot clear the level.";
}

function clearing({ state: { cleared, assisted, given, seats }, result }) {
  if (cleared === null || !result || result === "loss") return null;
  const { level } = seats.find(({ bot }) => bot);
  if (cleared) return `Level ${level} cleared!`;
  if (given) return `Level ${level} is not cleared: the game began from a position.`;
  if (assisted) return `Level ${level} is not cleared: you had help.`;
  return result === "draw" && `It takes a win to clear level ${level}.`;
}

/** The page cannot tell its own link from the server's, and only the server's stops the clocks. */
function meanwhile({ state, isPlaying, isAlone }) {
  if (state.clock && isPlaying) return "your clock may be running.";
  if (isPlaying && !isAlone)
    return `after ${span(data.awaySeconds)} away, you could lose the game.`;
  return "the game is saved.";
}

function ending(game) {
  const { outcome, teams } = game.state;
  if (outcome.reason === "cancelled") return "Game called off";
  if (isPerfect(game)) return "Draw: perfect play!";
  const own = { win: "You win!", loss: "You lose" }[game.result];
  return own ?? (outcome.winner ? `${teams ? "Team " : ""}${symbol(outcome.winner)} wins` : "Draw");
}

function who(game, seat) {
  if (!game.holds(seat)) return seat.name;
  return game.own.length > 1 ? symbol(seat.mark) : "You";
}

function invitation({ state, own }) {
  if (own.length || state.creator === data.me)
    return state.invited
      ? `${state.invited.name} will see your challenge on any page, or you can send the link.`
      : "Send the link. Play starts once every seat is taken.";
  const free = state.seats.filter(({ name }) => !name).length;
  if (state.invited && state.invited.player !== data.me && free === 1)
    return `The seat is kept for ${state.invited.name}. You can watch.`;
  const host = state.seats.find(({ player }) => player);
  return `${host ? `${host.name} is waiting. ` : ""}Press Join game to take a seat.`;
}

function offer(game) {
  const { state, before } = game;
  if (state.offer) {
    const asker = game.seatOf(state.offer.by);
    const isTakeback = state.offer.kind === "takeback";
    const moves = state.takes_back > 1 ? `${state.takes_back} moves` : "a move";
    const wish = isTakeback ? `to take back ${moves}` : `a ${state.offer.kind}`;
    const hasSay = state.outcome ? game.own.length : game.isPlaying;
    if (!hasSay || game.mustAnswer) return `${asker.name} would like ${wish}.`;
    if (game.absentee) return `${game.absentee.name} is away, and can answer on coming back.`;
    const { name } = state.seats.find(({ player }) => state.awaited.includes(player));
    const step = game.holds(asker) ? "asked for" : "agreed to";
    const what = `a ${state.offer.kind}${state.takes_back > 1 ? ` of ${moves}` : ""}`;
    return `You ${step} ${what}. Waiting for ${name}…`;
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
  const next = game.pending ? "" : situation(state.details, state.turn, nameOf);
  if (moves.length) {
    return `${played(game, nameOf)}. ${state.winnable ? next : "Nobody can win now."}`.trim();
  }
  const goal = nameOf(0) === "a1" ? data.goal : "Three that add up to 15 win.";
  if (own.length === 1) return `You are ${symbol(own[0].mark)}. ${goal}`;
  return own.length ? goal : `You are watching. ${goal}`;
}

function cause(game, nameOf) {
  const next = game.isLeaving ? " Back to the tournament…" : "";
  return (CAUSES[game.state.outcome.reason] ?? exit)(game, nameOf) + next;
}

const CAUSES = {
  cancelled(game) {
    const { ended_by, invited } = game.state;
    if (!ended_by) return "Nobody won or lost.";
    if (invited)
      return `${invited.player === data.me ? "You" : invited.name} declined the challenge.`;
    const seat = game.seatOf(ended_by);
    return game.holds(seat)
      ? "You paused, so this game does not count."
      : `${seat.name} paused, so this game does not count.`;
  },
  agreed: () => "Agreed by the players.",
  full: (game, nameOf) =>
    isPerfect(game)
      ? "Nobody can do better against this bot."
      : `${played(game, nameOf)}, and no move is left.`,
  move_limit: ({ moves }) => `${moves.length} moves made no line.`,
  line(game, nameOf) {
    const { outcome, details, moves } = game.state;
    const { line, winner } = outcome;
    const { out, name } = game.seatOf(winner);
    if (out) return `A bot won, playing on for ${game.holds(game.seatOf(winner)) ? "you" : name}.`;
    const inARow = `${line.length}${boardOf(details, line[0]) ? " boards" : ""} in a row`;
    const made = nameOf(0) === "a1" ? inARow : `${line.map(nameOf).join(" + ")} = 15`;
    const isOwnGoal = game.seatOfMove(moves.length - 1).result === "loss";
    return `${played(game, nameOf)}: ${made}${isOwnGoal ? ", which loses" : ""}.`;
  },
};

function exit(game) {
  const { outcome, seats, teams, ended_by, tournament, unrated } = game.state;
  if (tournament && unrated) {
    const leaver = who(game, game.seatOf(ended_by)); // who withdrew, or was removed
    return `${leaver} ${game.holds(game.seatOf(ended_by)) ? "are" : "is"} out of the tournament.`;
  }
  if (outcome.reason === "timeout" && game.state.clock.remaining_ms[ended_by] > 0) {
    const absent = game.seatOf(ended_by);
    return game.holds(absent) ? "You did not come in time." : `${absent.name} did not come.`;
  }
  const survivor = seats.length > 2 && !teams && seats.find(({ out }) => !out);
  if (survivor) return `${who(game, survivor)} won: everyone else is out.`;
  // Some stored games know only the side that gave up.
  const seat = game.seatOf(ended_by) ?? seats.find(({ result }) => result === "loss");
  const subject = teams && !ended_by ? `Team ${seat.side}` : who(game, seat);
  const team = teams && ended_by ? ` for Team ${seat.side}` : "";
  const mercy = outcome.winner ? "" : ", but the other side could not have won";
  return `${subject} ${EXITS[outcome.reason]}${team}${mercy}.`;
}
