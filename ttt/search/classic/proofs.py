"""What can be proved of each cell, by the cheapest proofs first."""

from collections.abc import Callable, Sequence
from functools import partial

from ttt.search.classic import book
from ttt.search.classic.forcing import EFFORTS, Effort, ForcingSearch
from ttt.search.classic.grid import members
from ttt.search.classic.heuristic import best_first
from ttt.search.classic.position import MOVER, NEXT, Position
from ttt.search.classic.solver import Solver, is_within_reach
from ttt.search.deadline import Deadline, OutOfTimeError
from ttt.search.verdict import OPPOSITE, Value, Verdict
from ttt.variants.state import State

_UNKNOWN = Verdict()
_Proof = Callable[[Position, Deadline], Verdict]  # judges the move that led to the position


def verdicts(state: State, deadline: Deadline, focus: Sequence[int] = ()) -> dict[int, Verdict]:
    position, found = Position.of(state), dict.fromkeys(state.moves(), _UNKNOWN)
    if len(position.marks) == 2 and (threats := position.wins(NEXT)):
        found |= {cell: Verdict("loss", 2) for cell in found if threats != 1 << cell}
    found |= dict.fromkeys(members(position.wins(MOVER)), Verdict("win", 1))
    if len(position.marks) == 2:
        _prove(position, list(focus or found), found, deadline)
    return found


def _prove(
    position: Position, cells: list[int], verdicts: dict[int, Verdict], deadline: Deadline
) -> None:
    """Fill in the `verdicts` of these cells."""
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
