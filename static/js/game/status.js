// The sentences that say what just happened, and what comes next.

import { capture, situation } from "../details.js";
import { aloud, data } from "../dom.js";
import { span, symbol } from "../notation.js";
import { sentences, t, tn } from "../words.js";
import { cause, clearing, ending, played } from "./endings.js";
import { news } from "./news.js";
import { lapsed, offer } from "./offers.js";
import { game } from "./session.js";
import { isFifteen, nameOf } from "./view.js";

const SLOW_MS = 1000;
const LONG_WAIT_MS = 4000;

/** Whether one bot's move, or one hint, has been awaited for longer than a quiet server takes. */
const isLongWait = () =>
  (game.isHinting || (game.mover?.bot && !game.pending)) &&
  performance.now() - (game.isHinting ? game.sentAt : game.changedAt) > LONG_WAIT_MS;
const isSending = () =>
  game.pending && (!game.online || performance.now() - game.sentAt >= SLOW_MS);
const isOut = () => game.own.length > 0 && game.own.every(({ out }) => out);

/** Why this player may not move now. */
export function whyIdle() {
  if (game.state.outcome) return t("This game is over.");
  if (game.isWaiting) return t("The game starts once every seat is taken.");
  if (!game.own.length) return t("You are watching.");
  return isOut() ? t("A bot plays on for you.") : t("It is not your turn.");
}

export function headline() {
  const { state, mover, own } = game;
  if (state.outcome) return ending();
  if (isSending() && !game.canMove) return t("Sending your move…");
  if (game.isWaiting) {
    const open = state.seats.filter(({ name }) => !name).length;
    if (!game.isHost) {
      return state.invited?.player === data.me ? t("You are challenged") : t("You are invited");
    }
    if (state.invited && open === 1) return t("Waiting for {name}", { name: state.invited.name });
    return open === 1
      ? t("Waiting for a friend")
      : tn("Waiting for {n} more player", "Waiting for {n} more players", open);
  }
  if (isOut()) return t("You are out");
  if (game.holds(mover) && !mover.out && own.length === 1) return t("Your turn");
  const { name, mark } = mover;
  if (own.length && mover.bot)
    return mover.out ? t("A bot is thinking…") : t("{name} is thinking…", { name });
  return own.length === 1
    ? t("Waiting for {name}", { name })
    : t("{name}’s turn", { name: symbol(mark) });
}

export function detail() {
  const isWatching = !game.own.length && !game.isWaiting;
  return sentences(isWatching && t("You are watching."), account());
}

function account() {
  if (!game.online) return reconnecting();
  if (isSending()) return t("{cell} is not confirmed yet.", { cell: nameOf(game.pending.cell) });
  if (game.isWaiting) return invitation();
  if (isLongWait()) return t("This is taking longer than usual.");
  if (game.isHinting) return t("Looking for a hint…");
  if (game.hint !== null) return sentences(hint(), costOfHelp());
  if (game.canClaim)
    return t("{name} has left. You can claim the game, or wait.", { name: game.mover.name });
  const { state, before, pending } = game;
  const lapse = !pending && lapsed();
  const asked = !lapse && offer();
  const leaving = game.isLeaving && t("Back to the tournament…");
  if (state.outcome) return asked || sentences(cause(), leaving, lapse, clearing());
  const hasMoved = before && game.moves.length > before.moves.length;
  const kept = new Set([...news(), lapse].filter(Boolean));
  if (asked && !(hasMoved && game.mustAnswer)) return sentences(...kept, asked);
  return sentences(latest([...kept], !asked), asked, !pending && costOfHelp());
}

function hint() {
  const text = t("Hint: try {cell}.", { cell: nameOf(game.hint) });
  return isFifteen() ? text : sentences(aloud(text), t("Try the green tick."));
}

/** Said once, at the first hint or undo. */
function costOfHelp() {
  const { assisted, seats } = game.state;
  const facesLevel = game.own.length && seats.length === 2 && seats.some(({ level }) => level);
  const isFirst = assisted && game.before?.assisted === false;
  return facesLevel && isFirst && t("With help, this game cannot clear the level.");
}

/** The page cannot tell its own link from the server's, and only the server's stops the clocks. */
function reconnecting() {
  if (game.state.clock && game.isPlaying) return t("Reconnecting… your clock may be running.");
  if (game.isPlaying && !game.isAlone) {
    const time = span(data.awaySeconds);
    return t("Reconnecting… after {time} away, you could lose the game.", { time });
  }
  return game.pending
    ? t("Reconnecting… {cell} is not confirmed yet.", { cell: nameOf(game.pending.cell) })
    : t("Reconnecting… the game is saved.");
}

function invitation() {
  const { invited, seats } = game.state;
  if (game.canMove && !invited) return t("Make your move, and then send the link.");
  const name = invited?.name;
  if (game.isHost)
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

/** @type {(kept: string[], hasRoom: boolean) => string} */
function latest(kept, hasRoom) {
  const { state, before, moves, own, pending } = game;
  const goal = isFifteen() ? t("Three that add up to 15 win.") : data.goal;
  if (before?.moves.length > state.moves.length && !pending)
    return tn("{n} move taken back.", "{n} moves taken back.", before.moves.length - moves.length);
  const told = sentences(...kept) || (isOut() && t("A bot plays on for you."));
  if (moves.length) {
    const next = situation(state.details, state.turn, nameOf);
    const said = sentences(
      told || capture(state.details, moves.at(-1)),
      state.winnable ? !pending && next : t("Nobody can win now."),
    );
    return sentences(played(), said || (hasRoom && !next && goal));
  }
  if (told) return told;
  return sentences(own.length === 1 && t("You are {mark}.", { mark: symbol(own[0].mark) }), goal);
}
