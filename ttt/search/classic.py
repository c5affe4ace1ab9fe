"""3×3 between two sides, by memoised minimax: perfect, and as hard to hold off as it can be.

A position is two sets of cells, the mover's first. There are 5,478, which bounds the caches.
"""

from functools import cache
from math import factorial

from ttt.search.grid import grid_for, members

CERTAIN = factorial(9)  # chances are counted in these parts, so that every division is exact


@cache
def best_cells(mine: int, theirs: int) -> tuple[int, ...]:
    """The best result, soonest if a win; of those cells, the best against a random opponent."""
    cells = _empty(mine, theirs)
    wins = [cell for cell in cells if _has_line(mine | 1 << cell)]
    blocks = [cell for cell in cells if _has_line(theirs | 1 << cell)]
    # Against two threats minimax sees no point in blocking, but a person may miss the other.
    scores = {cell: -_minimax(theirs, mine | 1 << cell) for cell in wins or blocks or cells}
    chances = {cell: _chance(mine | 1 << cell, theirs) for cell in _highest(scores)}
    return _highest(chances)


@cache
def _minimax(mine: int, theirs: int) -> int:
    """Above 0 if the mover wins and below if it loses, and further from 0 the sooner."""
    cells = _empty(mine, theirs)
    if _has_line(theirs):
        return -1 - len(cells)
    return max((-_minimax(theirs, mine | 1 << cell) for cell in cells), default=0)


@cache
def _chance(mine: int, theirs: int) -> int:
    """Our chance of winning less that of losing, with a random opponent to move."""
    if _has_line(mine):
        return CERTAIN
    cells, total = _empty(mine, theirs), 0
    for cell in cells:
        after = theirs | 1 << cell
        if _has_line(after):
            total -= CERTAIN
        elif len(cells) > 1:
            total += _chance(mine | 1 << best_cells(mine, after)[0], after)
    return total // max(len(cells), 1)


@cache
def _has_line(cells: int) -> bool:
    return any(cells & line == line for line in grid_for(3, 3).cells_of)


def _empty(mine: int, theirs: int) -> list[int]:
    return members(0b111_111_111 ^ mine ^ theirs)


def _highest(scores: dict[int, int]) -> tuple[int, ...]:
    best = max(scores.values())
    return tuple(cell for cell, score in scores.items() if score == best)
