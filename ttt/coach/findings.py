"""What can be proved of each position of a game, searched from the last one backwards.

The end of a game is the easiest part to prove, and each proof settles the move that led to it.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from math import dist
from random import Random

from ttt.board import Board
from ttt.coach.analysis import judge
from ttt.search.deadline import Deadline
from ttt.search.engines import engine_for
from ttt.search.verdict import OPPOSITE, Value, Verdict

_BEST_FIRST: tuple[Value | None, ...] = ("win", None, "draw", "loss")
_PLAYED_SHARE = 0.6  # of the time, for the cell that was played, on which the story depends
_DEFENCE_SHARE = 0.3  # of the rest, to find something better than a cell that loses


@dataclass(frozen=True)
class Finding:
    """One position, for the side to move. It is stored, so a new field needs a default."""

    value: Value | None
    proved: dict[Value, tuple[int, ...]]  # the cells that have each result
    fastest: tuple[int, ...] = ()  # of the wins
    defence: int | None = None  # where the cell played loses, the likeliest not shown to

    def result_of(self, cell: int) -> Value | None:
        return next((result for result, cells in self.proved.items() if cell in cells), None)


def examine_last(board: Board, deadline: Deadline) -> Finding:
    """The position in which the game ended, by its rules or because a side gave up."""
    if not board.is_over():
        return _finding(judge(board, deadline))
    winner, ours = board.check_winner(), board.rules.side_of(board.next_mark)
    return Finding("draw" if winner is None else "win" if winner == ours else "loss", {})


def examine(board: Board, played: int, later: Finding, deadline: Deadline) -> Finding:
    """The position in which `played` led to the one already examined."""
    result = OPPOSITE.get(later.value)
    if result is None:  # shared among all the cells, the time would be too little for this one
        result = judge(board, deadline.share(_PLAYED_SHARE), [played])[played].result
    verdicts = judge(board, deadline.share(1 - _DEFENCE_SHARE) if result == "loss" else deadline)
    if verdicts[played].result is None:
        verdicts[played] = Verdict(result)
    if verdicts[played].result != "loss":
        return _finding(verdicts)
    return _finding(verdicts, _defence(board, verdicts, later.fastest or (played,), deadline))


def given(finding: Finding, value: Value | None, cells: Sequence[int]) -> Finding:
    """The finding for a position with these legal cells, once its value is known some other way."""
    if value == "loss":
        return Finding(value, {value: tuple(cells)})
    unproved = tuple(cell for cell in cells if not finding.result_of(cell))
    if value and not finding.proved.get(value) and len(unproved) == 1:
        fastest = unproved if value == "win" else finding.fastest
        return Finding(value, finding.proved | {value: unproved}, fastest, finding.defence)
    return replace(finding, value=value)


def _finding(verdicts: Mapping[int, Verdict], defence: int | None = None) -> Finding:
    results = {cell: verdict.result for cell, verdict in sorted(verdicts.items())}
    proved = {
        result: tuple(cell for cell in results if results[cell] == result)
        for result in _BEST_FIRST
        if result
    }
    fewest = min(filter(None, (verdicts[cell].plies for cell in proved["win"])), default=None)
    fastest = tuple(cell for cell in proved["win"] if verdicts[cell].plies == fewest)
    # Short of a win, one unproved cell leaves the position unproved.
    return Finding(min(results.values(), key=_BEST_FIRST.index), proved, fastest, defence)


def _defence(
    board: Board, verdicts: Mapping[int, Verdict], danger: Sequence[int], deadline: Deadline
) -> int | None:
    """A proved cell if there is one, else the top bot's, else the nearest to the danger."""
    for result in "win", "draw":
        if cells := [cell for cell in verdicts if verdicts[cell].result == result]:
            return min(cells, key=lambda cell: verdicts[cell].plies or board.rules.cells)
    cells = [cell for cell in verdicts if verdicts[cell].result is None]
    choice = engine_for(board.rules).choose(board.state, Random(0), deadline) if cells else None
    if choice in cells:
        return choice
    size = board.rules.size
    spot = divmod(danger[0], size)
    return min(cells, key=lambda cell: dist(divmod(cell, size), spot), default=None)
