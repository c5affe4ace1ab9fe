// What the status line says of a finished game: who won, and by what last move or exit.

import { boardOf } from "../details.js";
import { aloud, data } from "../dom.js";
import { symbol } from "../notation.js";
import { sentences, t } from "../words.js";
import { isPerfect } from "./again.js";
import { game } from "./session.js";
import { isFifteen, nameOf } from "./view.js";

export function ending() {
  const { outcome, teams } = game.state;
  if (game.isCalledOff) return t("Game called off");
  if (isPerfect()) return t("Draw: perfect play!");
  if (game.result === "win") return t("You win!");
  if (game.result === "loss") return t("You lose");
  // Translators: the result of a game that nobody won.
  if (!outcome.winner) return t("Draw");
  const mark = symbol(outcome.winner);
  // Translators: {mark} is X, O, △ or □. A {name} can be one of these too.
  return teams ? t("Team {mark} wins", { mark }) : t("{name} wins", { name: mark });
}

export function cause() {
  const { reason } = game.state.outcome;
  const moves = game.moves.length;
  if (reason === "cancelled") return calledOff();
  if (reason === "agreed") return t("The players agreed.");
  if (isPerfect()) return t("Nobody can do better against this bot.");
  if (reason === "full") return sentences(played(), t("No moves are left."));
  if (reason === "move_limit") return t("No line after {moves} moves.", { moves });
  return reason === "line" ? line() : exit(reason);
}

export function clearing() {
  const { cleared, assisted, given, seats } = game.state;
  const { result } = game;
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
 * @type {(seat: Seat) => string | null}
 */
function nameUnlessOwn(seat) {
  if (!game.holds(seat)) return seat.name;
  return game.own.length > 1 ? symbol(seat.mark) : null;
}

export function played() {
  const seat = game.seatOfMove(game.moves.length - 1);
  const wasAnother = seat.out || game.moves.length <= game.state.given;
  const name = wasAnother ? symbol(seat.mark) : nameUnlessOwn(seat);
  const cell = nameOf(game.moves.at(-1));
  const text = name
    ? t("{name} played {cell}.", { name, cell })
    : t("You played {cell}.", { cell });
  return isFifteen() ? text : aloud(text); // the board shows it
}

/** @type {(seat: Seat, how: Exit) => string} */
export function exited(seat, how) {
  const name = nameUnlessOwn(seat);
  if (how === "resigned") return name ? t("{name} resigned.", { name }) : t("You resigned.");
  if (how === "left") return name ? t("{name} left the game.", { name }) : t("You left the game.");
  return name ? t("{name} ran out of time.", { name }) : t("You ran out of time.");
}

function calledOff() {
  const { ended_by, invited } = game.state;
  if (!ended_by) return t("Nobody won or lost.");
  if (invited?.player === data.me) return t("You declined the challenge.");
  if (invited) return t("{name} declined the challenge.", { name: invited.name });
  const name = nameUnlessOwn(game.seatOf(ended_by));
  return name
    ? t("{name} paused, so this game does not count.", { name })
    : t("You paused, so this game does not count.");
}

function line() {
  const winner = game.seatOf(game.state.outcome.winner);
  if (!winner.out) return sentences(played(), made());
  if (game.holds(winner)) return t("A bot won, playing on for you.");
  return t("A bot won, playing on for {name}.", { name: winner.name });
}

function made() {
  const { outcome, details, moves } = game.state;
  const k = outcome.line.length;
  if (isFifteen()) return `${outcome.line.map(nameOf).join(" + ")} = 15.`;
  if (boardOf(details, outcome.line[0])) return t("That is {k} boards in a row.", { k });
  const isOwnGoal = game.seatOfMove(moves.length - 1).result === "loss";
  return isOwnGoal
    ? t("That is {k} in a row, which loses.", { k })
    : t("That is {k} in a row.", { k });
}

/** @type {(how: Exit) => string} */
function exit(how) {
  const { outcome, seats, teams, ended_by, tournament, unrated, clock } = game.state;
  const seat = game.seatOf(ended_by);
  const name = nameUnlessOwn(seat);
  if (tournament && unrated)
    return name
      ? t("{name} is out of the tournament.", { name })
      : t("You are out of the tournament.");
  if (how === "timeout" && clock.remaining_ms[ended_by] > 0)
    return name ? t("{name} did not come.", { name }) : t("You did not come in time.");
  const survivor = seats.length > 2 && !teams && seats.find(({ out }) => !out);
  if (survivor) return survived(nameUnlessOwn(survivor));
  return sentences(
    exited(seat, how),
    !outcome.winner && t("But the other side could not have won."),
    outcome.winner && teams && t("Team {mark} loses.", { mark: symbol(seat.side) }),
  );
}

/** @param {string | null} name */
const survived = (name) =>
  name ? t("{name} won: everyone else is out.", { name }) : t("You won: everyone else is out.");
