"""The best cell and who is ahead: proved where a proof is in reach, and otherwise estimated.

All the work is counted in steps, so every machine gives the same answer.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import asinh, inf, tanh
from typing import NamedTuple

from ttt.board import GAME_OVER, Board
from ttt.coach.analysis import judge
from ttt.known import known_value
from ttt.search.deadline import Deadline
from ttt.search.engines import engine_for
from ttt.search.verdict import Guess, Value, Verdict

STEPS = 2_000  # of looking ahead; the proofs take shares of the same number
CHANCES: dict[Value, float] = {"win": 1.0, "draw": 0.5, "loss": 0.0}
DOUBT = 0.02  # only a proof comes nearer than this to 0 or 1
_BEST_FIRST: tuple[Value | None, ...] = ("win", None, "draw", "loss")

Verdicts = Mapping[int, Verdict]  # of every legal cell


@dataclass(frozen=True)
class Estimate:
    """`chance` is the mover's expected score, with a draw as a half. If `proved`, it is exact."""

    cell: int
    chance: float
    proved: bool


class Curve(NamedTuple):
    """A logistic curve from an engine's score to a chance. Scores count for less beyond `knee`."""

    knee: float
    slope: float
    edge: float  # of having begun, where that is known to win

    def chance(self, score: float, head_start: int) -> float:
        odds = self.slope * asinh(score / self.knee) + self.edge * head_start
        return min(max((1 + tanh(odds / 2)) / 2, DOUBT), 1 - DOUBT)


CURVES = {  # as `python -m bench.fit_curves` prints them
    "classic": Curve(knee=36.0, slope=0.4, edge=0.9),
    "ultimate": Curve(knee=0.71, slope=1.9, edge=0.0),
}


def estimate(board: Board) -> Estimate:
    """For `board.next_mark`. ValueError if the game is over, or has more than two sides."""
    if board.is_over():
        raise ValueError(GAME_OVER)
    if len(board.rules.sides) != 2:
        raise ValueError("only a game between two sides can be estimated")
    return appraise(board, {}, STEPS)[0]


def appraise(board: Board, known: Verdicts, steps: int) -> tuple[Estimate, Verdicts]:
    """An estimate that agrees with what is `known`, and all that is proved by then."""
    guess, verdicts = search(board, known, steps)
    if value := value_of(verdicts):
        return Estimate(guess.cell, CHANCES[value], True), verdicts
    chance = CURVES[board.rules.variant].chance(guess.score, head_start(board))
    draws = [cell for cell in verdicts if verdicts[cell].result == "draw"]
    if draws and chance < CHANCES["draw"]:
        return Estimate(draws[0], CHANCES["draw"], False), verdicts
    return Estimate(guess.cell, round(chance, 3), False), verdicts


def search(board: Board, known: Verdicts, steps: int) -> tuple[Guess, Verdicts]:
    """Looks ahead for a cell, and tries to prove it. If it does not win, tries all the others."""

    def weigh(cells: Sequence[int]) -> Guess:
        return engine_for(board.rules).weigh(board.state, cells, Deadline.of_steps(steps))

    cells = board.get_available_moves()
    guess = weigh(cells)
    verdicts = prove(board, known, steps, [guess.cell])
    if value_of(verdicts) is None and verdicts[guess.cell].result:
        unproved = [cell for cell in cells if not verdicts[cell].result]
        verdicts = prove(board, verdicts, 3 * steps, unproved)
    if guess.cell in (best := _not_outdone(verdicts)):
        return guess, verdicts
    return Guess(best[0], 0) if value_of(verdicts) else weigh(best), verdicts


def prove(board: Board, known: Verdicts, steps: int, focus: Sequence[int] = ()) -> Verdicts:
    """What is `known`, and what so many steps add to it, of these cells or of all."""
    found = judge(board, Deadline.of_steps(steps), focus)
    kept = {cell: old for cell, old in known.items() if old.result and not found[cell].plies}
    return found | kept


def value_of(verdicts: Verdicts) -> Value | None:
    """The position's. Short of a win, one unproved cell leaves it unproved."""
    return min((verdict.result for verdict in verdicts.values()), key=_BEST_FIRST.index)


def head_start(board: Board) -> int:
    """1 for a side that began a game in which that is known to win, and -1 for the other."""
    return 0 if known_value(board.rules) != "win" else -1 if board.state.played % 2 else 1


def _not_outdone(verdicts: Verdicts) -> list[int]:
    """The fastest wins, or else the cells not shown to lose, or else the longest defences."""

    def rank(verdict: Verdict) -> tuple[int, float]:
        plies = verdict.plies or inf
        return {"win": (1, -plies), "loss": (-1, plies)}.get(verdict.result or "", (0, 0))

    best = max(map(rank, verdicts.values()))
    return [cell for cell, verdict in verdicts.items() if rank(verdict) == best]
