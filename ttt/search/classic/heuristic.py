"""Educated guesses: what a position and a cell are worth, by the lines still alive."""

from random import Random

from ttt.search.classic.grid import members
from ttt.search.classic.position import MOVER, Position

GROWTH = 4.0  # how many times more a line is worth with one more mark on it
BLOCKING = 0.8  # what spoiling a line is worth, beside extending one like it
ENOUGH_CELLS = 16


def strength(position: Position, side: int) -> float:
    """The worth of the lines that `side` has begun and can still finish."""
    total, alive = 0.0, position.alive[side]
    for within in position.within[1:-1]:
        total = total * GROWTH + (alive & within).bit_count()
    return total


def best_first(position: Position, cells: list[int]) -> list[int]:
    """The cells, by how much they do for the mover and against the rest. Ties keep their order."""
    weights = []
    for gaps, within in enumerate(position.within[1:], start=1):
        for side, alive in enumerate(position.alive):
            weights.append((alive & within, GROWTH**-gaps * (1 if side == MOVER else BLOCKING)))
    return position.ranked(cells, weights)


def ranked_cells(position: Position, cells: int, random: Random) -> list[int]:
    """A set of cells, best first. Ties go to the one nearer the centre, and then to chance."""
    size = position.grid.size

    def ring(cell: int) -> int:
        return max(abs(2 * part - size + 1) for part in divmod(cell, size))

    shuffled = members(cells)
    random.shuffle(shuffled)
    return best_first(position, sorted(shuffled, key=ring))


def promising(position: Position) -> int:
    """The empty cells of the lines nearest to completion: all that a deep search can afford."""
    alive = cells = 0
    for lines in position.alive:
        alive |= lines
    for within in position.within[2:]:
        cells = position.gaps(alive & within)
        if cells.bit_count() >= ENOUGH_CELLS or (cells and within == position.within[-2]):
            break
    return cells or position.empty


def nearby(position: Position) -> int:
    """The empty cells that touch a mark. On an empty board, those around the centre."""
    grid = position.grid
    filled = grid.all_cells ^ position.empty
    return grid.around(filled or 1 << grid.size // 2 * (grid.size + 1)) & position.empty
