// The sentences that say what just happened, and what comes next.

import { capture, situation } from "../details.js";
import { aloud, data } from "../dom.js";
import { span, symbol } from "../notation.js";
import { sentences, t, tn } from "../words.js";
import { cause, clearing, ending, played } from "./endings.js";
import { news } from "./news.js";
import { lapsed, offer } from "./offers.js";

const LONG_WAIT_MS = 4000;

/** @type {string | false} */
let search = false;
let searchBegan = 0;

/**
 * Whether one bot's move, or one hint, has been awaited for longer than a quiet server takes.
 * @param {Session} game
 */
function isLongWait({ isHinting, mover, moves, pending }) {
  const current = (isHinting || (mover?.bot && !pending)) && `${moves.length} ${isHinting}`;
  if (current !== search) [search, searchBegan] = [current, performance.now()];
  return current && performance.now() - searchBegan > LONG_WAIT_MS;
}

/** @param {Session} game */
const isSending = (game) => game.pending && (game.isSlow || !game.online);

/** @param {Session} game */
const isOut = ({ own }) => own.length > 0 && own.every(({ out }) => out);

/**
 * Why this player may not move now.
 * @param {Session} game
 */
export function whyIdle(game) {
  if (game.state.outcome) return t("This game is over.");
  if (game.state.status === "waiting") return t("The game starts once every seat is taken.");
  if (!game.own.length) return t("You are watching.");
  return isOut(game) ? t("A bot plays on for you.") : t("It is not your turn.");
}

/** @param {Session} game */
export function headline(game) {
  const { state, mover, own } = game;
  if (state.outcome) return ending(game);
  if (state.status === "waiting") {
    const open = state.seats.filter(({ name }) => !name).length;
    if (!own.length && state.creator !== data.me) {
      return state.invited?.player === data.me ? t("You are challenged") : t("You are invited");
    }
    if (state.invited && open === 1) return t("Waiting for {name}", { name: state.invited.name });
    return open === 1
      ? t("Waiting for a friend")
      : tn("Waiting for {n} more player", "Waiting for {n} more players", open);
  }
  if (isSending(game) && !game.canMove) return t("Sending your move…");
  if (isOut(game)) return t("You are out");
  if (game.holds(mover) && !mover.out && own.length === 1) return t("Your turn");
  const { name, mark } = mover;
  if (own.length && mover.bot)
    return mover.out ? t("A bot is thinking…") : t("{name} is thinking…", { name });
  return own.length === 1
    ? t("Waiting for {name}", { name })
    : t("{name}’s turn", { name: symbol(mark) });
}

/** @type {(game: Session, board: Widget) => string} */
export function detail(game, board) {
  const isWatching = !game.own.length && game.state.status !== "waiting";
  return sentences(isWatching && t("You are watching."), account(game, board));
}

/** @type {(game: Session, board: Widget) => string} */
function account(game, board) {
  if (!game.online) return reconnecting(game);
  if (isSending(game))
    return t("{cell} is not confirmed yet.", { cell: board.nameOf(game.pending.cell) });
  if (game.state.status === "waiting") return invitation(game);
  if (isLongWait(game)) return t("This is taking longer than usual.");
  if (game.isHinting) return t("Looking for a hint…");
  if (game.hint !== null) return sentences(hint(game, board), costOfHelp(game));
  if (game.canClaim)
    return t("{name} has left. You can claim the game, or wait.", { name: game.mover.name });
  const { state, before, pending } = game;
  const lapse = !pending && lapsed(state);
  const asked = !lapse && offer(game);
  if (state.outcome)
    return (
      asked ||
      sentences(
        cause(game, board),
        game.isLeaving && t("Back to the tournament…"),
        lapse,
        clearing(game),
      )
    );
  const hasMoved = before && game.moves.length > before.moves.length;
  const kept = new Set([...news(game), lapse].filter(Boolean));
  if (asked && !(hasMoved && game.mustAnswer)) return sentences(...kept, asked);
  return sentences(latest(game, board, [...kept], !asked), asked, !pending && costOfHelp(game));
}

/** @type {(game: Session, board: Widget) => string} */
function hint({ hint }, board) {
  const text = t("Hint: try {cell}.", { cell: board.nameOf(hint) });
  return board.view === "fifteen" ? text : sentences(aloud(text), t("Try the green tick."));
}

/**
 * Said once, at the first hint or undo.
 * @param {Session} game
 */
function costOfHelp({ state: { assisted, seats }, before, own }) {
  const facesLevel = own.length && seats.length === 2 && seats.some(({ level }) => level);
  const isFirst = assisted && before?.assisted === false;
  return facesLevel && isFirst && t("With help, this game cannot clear the level.");
}

/**
 * The page cannot tell its own link from the server's, and only the server's stops the clocks.
 * @param {Session} game
 */
function reconnecting({ state, isPlaying, isAlone }) {
  if (state.clock && isPlaying) return t("Reconnecting… your clock may be running.");
  if (!isPlaying || isAlone) return t("Reconnecting… the game is saved.");
  const time = span(data.awaySeconds);
  return t("Reconnecting… after {time} away, you could lose the game.", { time });
}

/** @param {Session} game */
function invitation({ state: { creator, invited, seats }, own, canMove }) {
  if (canMove && !invited) return t("Make your move, and then send the link.");
  const name = invited?.name;
  if (own.length || creator === data.me)
    return invited
      ? t("{name} will see your challenge on this site. You can send the link too.", { name })
      : t("Send the link. The game starts once every seat is taken.");
  const free = seats.filter(({ name }) => !name).length;
  if (invited && invited.player !== data.me && free === 1)
    return sentences(t("You are watching."), t("The seat is kept for {name}.", { name }));
  const host = seats.find(({ player }) => player);
  return sentences(
    host && t("{name} is waiting.", { name: host.name }),
    t("Press Join game to take a seat."),
  );
}

/** @type {(game: Session, board: Widget, kept: string[], hasRoom: boolean) => string} */
function latest(game, board, kept, hasRoom) {
  const { state, before, moves, own, pending } = game;
  const goal = board.view === "fifteen" ? t("Three that add up to 15 win.") : data.goal;
  if (before?.moves.length > state.moves.length && !pending)
    return tn("{n} move taken back.", "{n} moves taken back.", before.moves.length - moves.length);
  const told = sentences(...kept) || (isOut(game) && t("A bot plays on for you."));
  if (moves.length) {
    const next = situation(state.details, state.turn, (cell) => board.nameOf(cell));
    const said = sentences(
      told || capture(state.details, moves.at(-1)),
      state.winnable ? !pending && next : t("Nobody can win now."),
    );
    return sentences(played(game, board), said || (hasRoom && !next && goal));
  }
  if (told) return told;
  return sentences(own.length === 1 && t("You are {mark}.", { mark: symbol(own[0].mark) }), goal);
}
