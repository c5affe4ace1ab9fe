"""What can be proved and estimated of each position of a game, from the last one backwards.

The end of a game is the easiest part to prove, and each proof settles the move that led to it.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from ttt.board import Board
from ttt.coach.estimates import CHANCES, Verdicts, appraise, prove, value_of
from ttt.search.verdict import OPPOSITE, Value, Verdict

DIG_DEPTH = 5  # times the usual steps


@dataclass(frozen=True)
class Finding:
    """One position, for the side to move. It is stored, so a new field needs a default."""

    value: Value | None = None
    proved: dict[Value, tuple[int, ...]] = field(default_factory=dict)  # each result's cells
    fastest: tuple[int, ...] = ()  # of the wins
    suggested: int | None = None
    chance: float | None = None  # None until it has been examined

    def result_of(self, cell: int) -> Value | None:
        return next((result for result, cells in self.proved.items() if cell in cells), None)

    def verdicts(self) -> dict[int, Verdict]:
        return {cell: Verdict(result) for result, cells in self.proved.items() for cell in cells}


def examine_last(board: Board, stored: Finding, steps: int) -> Finding:
    """The position in which the game ended, by its rules or because a side gave up."""
    if not board.is_over():
        return _finding(board, stored, prove(board, stored.verdicts(), steps), steps)
    winner, ours = board.check_winner(), board.rules.side_of(board.next_mark)
    value: Value = "draw" if winner is None else "win" if winner == ours else "loss"
    return Finding(value, chance=CHANCES[value])


def examine(board: Board, played: int, stored: Finding, later: Finding, steps: int) -> Finding:
    """The position in which `played` led to the one already examined. It keeps `stored` proofs."""
    known: Verdicts = stored.verdicts()
    if later.value:
        known = {played: Verdict(OPPOSITE[later.value]), **known}
    else:  # shared among all the cells, the steps would be too few for this one
        known = prove(board, known, steps // 2, [played])
    if known[played].result:
        known = prove(board, known, steps)
    return _finding(board, stored, known, steps)


def dig(board: Board, found: Finding, steps: int) -> Finding:
    """Tries harder to prove a position, and then that the cell to be suggested does not lose."""
    found = _finding(board, found, prove(board, found.verdicts(), DIG_DEPTH * steps), steps)
    if found.value or found.suggested is None:
        return found
    known = prove(board, found.verdicts(), DIG_DEPTH * steps, [found.suggested])
    return _finding(board, found, known, steps) if known[found.suggested].result else found


def given(finding: Finding, value: Value | None, cells: Sequence[int]) -> Finding:
    """The finding for a position with these legal cells, once its value is known some other way."""
    if value == "loss":
        return replace(finding, value=value, proved={value: tuple(cells)})
    unproved = tuple(cell for cell in cells if not finding.result_of(cell))
    if value and not finding.proved.get(value) and len(unproved) == 1:
        fastest = unproved if value == "win" else finding.fastest
        finding = replace(finding, proved=finding.proved | {value: unproved}, fastest=fastest)
    if value and (best := finding.proved.get(value)) and finding.suggested not in best:
        finding = replace(finding, suggested=best[0])
    return replace(finding, value=value)


def _finding(board: Board, stored: Finding, known: Verdicts, steps: int) -> Finding:
    estimate, verdicts = appraise(board, known, steps)
    proved = {
        result: tuple(cell for cell in sorted(verdicts) if verdicts[cell].result == result)
        for result in CHANCES
    }
    fewest = min(filter(None, (verdicts[cell].plies for cell in proved["win"])), default=None)
    fastest = tuple(cell for cell in proved["win"] if verdicts[cell].plies == fewest)
    value = value_of(verdicts) or stored.value
    return Finding(value, proved, fastest, estimate.cell, estimate.chance)
