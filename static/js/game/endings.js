// What the status line says of a finished game: who won, and by what last move or exit.

import { boardOf } from "../details.js";
import { aloud, data } from "../dom.js";
import { symbol } from "../notation.js";
import { sentences, t } from "../words.js";
import { isPerfect } from "./again.js";

/** @param {Session} game */
export function ending(game) {
  const { outcome, teams } = game.state;
  if (outcome.reason === "cancelled") return t("Game called off");
  if (isPerfect(game)) return t("Draw: perfect play!");
  if (game.result === "win") return t("You win!");
  if (game.result === "loss") return t("You lose");
  // Translators: the result of a game that nobody won.
  if (!outcome.winner) return t("Draw");
  const mark = symbol(outcome.winner);
  // Translators: {mark} is X, O, △ or □. A {name} can be one of these too.
  return teams ? t("Team {mark} wins", { mark }) : t("{name} wins", { name: mark });
}

/** @type {(game: Session, board: Widget) => string} */
export function cause(game, board) {
  const { reason } = game.state.outcome;
  switch (reason) {
    case "cancelled":
      return calledOff(game);
    case "agreed":
      return t("The players agreed.");
    case "full":
      if (isPerfect(game)) return t("Nobody can do better against this bot.");
      return sentences(played(game, board), t("No moves are left."));
    case "move_limit":
      return t("No line after {moves} moves.", { moves: game.moves.length });
    case "line":
      return line(game, board);
    default:
      return exit(game, reason);
  }
}

/** @param {Session} game */
export function clearing({ state: { cleared, assisted, given, seats }, result }) {
  if (cleared === null || !result || result === "loss") return null;
  const { level } = seats.find(({ bot }) => bot);
  if (cleared) return t("Level {level} cleared!", { level });
  if (given)
    return t("Level {level} is not cleared: the game began from a set position.", { level });
  if (assisted) return t("Level {level} is not cleared: you had help.", { level });
  return result === "draw" && t("It takes a win to clear level {level}.", { level });
}

/**
 * Null for this player's only seat, which has sentences of its own. A shared screen's go by mark.
 * @type {(game: Session, seat: Seat) => string | null}
 */
function nameUnlessOwn(game, seat) {
  if (!game.holds(seat)) return seat.name;
  return game.own.length > 1 ? symbol(seat.mark) : null;
}

/** @type {(game: Session, board: Widget) => string} */
export function played(game, board) {
  const seat = game.seatOfMove(game.moves.length - 1);
  const wasAnother = seat.out || game.moves.length <= game.state.given;
  const name = wasAnother ? symbol(seat.mark) : nameUnlessOwn(game, seat);
  const cell = board.nameOf(game.moves.at(-1));
  const text = name
    ? t("{name} played {cell}.", { name, cell })
    : t("You played {cell}.", { cell });
  return board.view === "fifteen" ? text : aloud(text); // the board shows it
}

/** @type {(game: Session, seat: Seat, how: Exit) => string} */
export function exited(game, seat, how) {
  const name = nameUnlessOwn(game, seat);
  if (how === "resigned") return name ? t("{name} resigned.", { name }) : t("You resigned.");
  if (how === "left") return name ? t("{name} left the game.", { name }) : t("You left the game.");
  return name ? t("{name} ran out of time.", { name }) : t("You ran out of time.");
}

/** @param {Session} game */
function calledOff(game) {
  const { ended_by, invited } = game.state;
  if (!ended_by) return t("Nobody won or lost.");
  if (invited?.player === data.me) return t("You declined the challenge.");
  if (invited) return t("{name} declined the challenge.", { name: invited.name });
  const name = nameUnlessOwn(game, game.seatOf(ended_by));
  return name
    ? t("{name} paused, so this game does not count.", { name })
    : t("You paused, so this game does not count.");
}

/** @type {(game: Session, board: Widget) => string} */
function line(game, board) {
  const winner = game.seatOf(game.state.outcome.winner);
  if (!winner.out) return sentences(played(game, board), made(game, board));
  if (game.holds(winner)) return t("A bot won, playing on for you.");
  return t("A bot won, playing on for {name}.", { name: winner.name });
}

/** @type {(game: Session, board: Widget) => string} */
function made(game, board) {
  const {
    outcome: { line },
    details,
    moves,
  } = game.state;
  const k = line.length;
  if (board.view === "fifteen")
    return `${line.map((cell) => board.nameOf(cell)).join(" + ")} = 15.`;
  if (boardOf(details, line[0])) return t("That is {k} boards in a row.", { k });
  const isOwnGoal = game.seatOfMove(moves.length - 1).result === "loss";
  return isOwnGoal
    ? t("That is {k} in a row, which loses.", { k })
    : t("That is {k} in a row.", { k });
}

/** @type {(game: Session, how: Exit) => string} */
function exit(game, how) {
  const { outcome, seats, teams, ended_by, tournament, unrated, clock } = game.state;
  const seat = game.seatOf(ended_by);
  const name = nameUnlessOwn(game, seat);
  if (tournament && unrated)
    return name
      ? t("{name} is out of the tournament.", { name })
      : t("You are out of the tournament.");
  if (how === "timeout" && clock.remaining_ms[ended_by] > 0)
    return name ? t("{name} did not come.", { name }) : t("You did not come in time.");
  const survivor = seats.length > 2 && !teams && seats.find(({ out }) => !out);
  if (survivor) return survived(nameUnlessOwn(game, survivor));
  return sentences(
    exited(game, seat, how),
    !outcome.winner && t("But the other side could not have won."),
    outcome.winner && teams && t("Team {mark} loses.", { mark: symbol(seat.side) }),
  );
}

/** @param {string | null} name */
const survived = (name) =>
  name ? t("{name} won: everyone else is out.", { name }) : t("You won: everyone else is out.");
