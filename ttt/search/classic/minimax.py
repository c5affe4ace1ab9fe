"""3×3 between two sides, by memoised minimax: perfect, and as hard to hold off as it can be.

A position is two sets of cells, the mover's first. There are at most 3**9, which bounds the caches.
Symmetry and forced moves leave so few to visit that even the first call is instant.
"""

from functools import cache
from math import factorial
from operator import or_

from ttt.search.classic.grid import grid_for, members
from ttt.search.verdict import highest

ALL_CELLS = 0b111_111_111
CERTAIN = factorial(9)  # chances are counted in these parts, so that every division is exact


@cache
def best_cells(mine: int, theirs: int) -> tuple[int, ...]:
    """The best result, soonest if a win; of those cells, the best against a random opponent."""
    if wins := _completions(mine) & ~theirs:
        return _listed(wins)
    # Against two threats minimax sees no point in blocking, but a person may miss the other.
    cells = _listed(_completions(theirs) & ~mine or ALL_CELLS ^ mine ^ theirs)
    if len(cells) > 1:
        cells = highest({cell: -_value(theirs, mine | 1 << cell) for cell in cells})
    if len(cells) > 1:
        cells = highest({cell: _chance(*_turned(mine | 1 << cell, theirs)) for cell in cells})
    return cells


def _value(mine: int, theirs: int) -> int:
    """Above 0 if the mover wins and below if it loses, and further from 0 the sooner."""
    empty = ALL_CELLS ^ mine ^ theirs
    if not empty or _completions(mine) & empty:
        return empty.bit_count()
    if blocks := _completions(theirs) & empty:
        return -_value(theirs, mine | blocks & -blocks)
    return _minimax(*_turned(mine, theirs))


@cache
def _minimax(mine: int, theirs: int) -> int:
    """The value of a position in which no move is forced."""
    return max([-_value(theirs, mine | 1 << cell) for cell in _listed(ALL_CELLS ^ mine ^ theirs)])


@cache
def _chance(mine: int, theirs: int) -> int:
    """Our chance of winning less that of losing, with a random opponent to move."""
    cells, total = _listed(ALL_CELLS ^ mine ^ theirs), 0
    for cell in cells:
        after = theirs | 1 << cell
        if _completions(theirs) >> cell & 1:
            total -= CERTAIN
        elif _completions(mine) & ~after:
            total += CERTAIN
        elif len(cells) > 1:
            ours, after = _turned(mine, after)
            total += _chance(*_turned(ours | 1 << best_cells(ours, after)[0], after))
    return total // max(len(cells), 1)


def _turned(mine: int, theirs: int) -> tuple[int, int]:
    """The one position that stands for all its rotations and reflections."""
    return min(zip(_images(mine), _images(theirs), strict=True))


@cache
def _images(cells: int) -> tuple[int, ...]:
    if not cells:
        return (0,) * 8
    last = cells.bit_length() - 1
    return tuple(map(or_, _images(cells ^ 1 << last), grid_for(3, 3).images[last]))


@cache
def _completions(cells: int) -> int:
    """The cells, empty or not, that would give these a line."""
    found = 0
    for line in grid_for(3, 3).cells_of:
        if (line & ~cells).bit_count() == 1:
            found |= line & ~cells
    return found


@cache
def _listed(cells: int) -> tuple[int, ...]:
    return tuple(members(cells))
