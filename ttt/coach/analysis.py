"""What each move is worth with best play, as far as that can be proved in the time given."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from ttt.board import Board
from ttt.rules import Rules
from ttt.search.classic import book
from ttt.search.classic.forcing import EFFORTS, Effort, ForcingSearch
from ttt.search.classic.grid import members
from ttt.search.classic.heuristic import best_first
from ttt.search.classic.position import MOVER, NEXT, Position
from ttt.search.classic.solver import Solver, Value, is_within_reach
from ttt.search.deadline import NEVER, Deadline, OutOfTimeError, require_budget
from ttt.search.engines import engine_for

OPPOSITE: dict[Value | None, Value] = {"win": "loss", "draw": "draw", "loss": "win"}


@dataclass(frozen=True)
class Verdict:
    """`result` is None where it was not proved.

    `plies` counts the moves until the win or loss with best play, this one included. It is None
    for a draw, and where only the result was proved.
    """

    result: Value | None = None
    plies: int | None = None


_UNKNOWN = Verdict()
_Proof = Callable[[Position, Deadline], Verdict]  # judges the move that led to the position


def analyse(board: Board, seconds: float = 1.0) -> dict[int, Verdict]:
    """The verdict on each legal cell for `board.next_mark`; nothing for a finished board.

    Classic 3×3 and the small variants are always solved in full. With three or four sides, only
    an immediate win is proved.
    """
    require_budget(seconds)
    return {} if board.is_over() else judge(board, Deadline(seconds))


def judge(board: Board, deadline: Deadline, focus: Sequence[int] = ()) -> dict[int, Verdict]:
    """`analyse` for an unfinished board. A `focus` keeps the search to those cells."""
    if analysis_is_instant(board.rules):
        deadline = NEVER
    verdicts = dict.fromkeys(board.get_available_moves(), _UNKNOWN)
    if not board.rules.is_classic:
        proved = engine_for(board.rules).verdicts(board.state, deadline, focus)
        return verdicts | {cell: Verdict(*proof) for cell, proof in proved.items()}
    position = Position.of(board)
    if len(position.marks) == 2 and (threats := position.wins(NEXT)):
        verdicts |= {cell: Verdict("loss", 2) for cell in verdicts if threats != 1 << cell}
    verdicts |= dict.fromkeys(members(position.wins(MOVER)), Verdict("win", 1))
    if len(position.marks) == 2:
        _prove(position, list(focus or verdicts), verdicts, deadline)
    return verdicts


def analysis_is_instant(rules: Rules) -> bool:
    """Whether `analyse` ignores its budget and takes a few milliseconds, even the first time."""
    return rules.is_classic and rules.size == 3


def _prove(
    position: Position, cells: list[int], verdicts: dict[int, Verdict], deadline: Deadline
) -> None:
    """Fill in the `verdicts` of these cells, by the cheapest proofs first."""
    cells = best_first(position, cells)
    solver, forcing = Solver(position.grid), ForcingSearch()

    def attempt(proof: _Proof, until: Deadline, wanted: tuple[Verdict, ...] = (_UNKNOWN,)) -> None:
        """No cell may use up the time of the others; one that runs out gets another turn."""
        waiting = [cell for cell in cells if verdicts[cell] in wanted]
        while waiting and not until.passed():
            cell = waiting.pop(0)
            try:
                verdict = proof(position.play(cell), until.share(min(3 / (len(waiting) + 1), 1)))
            except OutOfTimeError:
                waiting.append(cell)
            else:
                verdicts[cell] = verdict if verdict.result else verdicts[cell]

    attempt(_at_a_glance, deadline)
    if is_within_reach(position):
        attempt(partial(_by_solving, solver), deadline.share(0.1))
        forcing_deadline = deadline.share(0.3)
    else:
        forcing_deadline = deadline
    for effort in EFFORTS:
        attempt(partial(_by_force, forcing, effort), forcing_deadline.share(0.6))
    if is_within_reach(position):
        attempt(partial(_by_solving, solver), deadline)
        for result in ("win", "loss"):
            attempt(partial(_with_distance, solver, result), deadline, (Verdict(result),))


def _at_a_glance(after: Position, deadline: Deadline) -> Verdict:
    """Forks and the book. The move did not win, and left the opponent no immediate win."""
    blocks = after.wins(NEXT)
    if blocks.bit_count() > 1:
        return Verdict("win", 3)
    if after.forks(MOVER) & (blocks or after.empty):
        return Verdict("loss", 4)
    known = book.look_up(after) if any(after.alive) else "draw"
    return Verdict(OPPOSITE[known]) if known else _UNKNOWN


def _by_force(
    forcing: ForcingSearch, effort: Effort, after: Position, deadline: Deadline
) -> Verdict:
    if forcing.loses(after, effort, deadline):
        return Verdict("win")
    return _UNKNOWN if forcing.attack(after, effort, deadline) is None else Verdict("loss")


def _by_solving(solver: Solver, after: Position, deadline: Deadline) -> Verdict:
    return Verdict(OPPOSITE[solver.result(after, deadline)])


def _with_distance(solver: Solver, result: Value, after: Position, deadline: Deadline) -> Verdict:
    return Verdict(result, 1 + solver.plies(after, OPPOSITE[result], deadline))
