"""Two proofs, with no search, that a defender can block every one of an attacker's lines."""

from itertools import combinations

from ttt.search.classic.grid import members
from ttt.search.classic.position import Position, after_filling


def potential(position: Position, lines: int) -> float:
    """The Erdős–Selfridge potential: each line counts 1/2 to the power of its empty cells.

    A defender who is to move and always takes the weightiest cell keeps it from rising, and a
    finished line counts 1. So below 1 the attacker cannot win, or below 1/2 if it is to move.
    """
    total, weight, counted = 0.0, 1.0, 0
    for within in position.within:
        count = (lines & within).bit_count()
        total += (count - counted) * weight
        counted = count
        weight /= 2
    return total


def can_pair(position: Position, lines: int) -> bool:
    """Whether we find disjoint pairs of empty cells such that every line holds a pair.

    The defender then answers either cell of a pair with the other. The choice of pairs is
    greedy, so False proves nothing.
    """
    cells_of, lines_of = position.grid.cells_of, position.grid.lines_of
    free, within = position.empty, position.within

    def harm(pair: tuple[int, int]) -> int:
        """A pair takes a cell from each line that it crosses, and short lines have few to spare."""
        one, other = lines_of[pair[0]] & lines, lines_of[pair[1]] & lines
        crossed = one ^ other
        spoiled, cramped = (crossed & within[2]).bit_count(), (crossed & within[3]).bit_count()
        return 100 * spoiled + cramped + crossed.bit_count() - 3 * (one & other).bit_count()

    while lines:
        shortest = next(lines & level for level in within if lines & level)
        cells = members(cells_of[shortest.bit_length() - 1] & free)
        if len(cells) < 2:
            return False
        one, other = min(combinations(cells, 2), key=harm)
        lines &= ~(lines_of[one] & lines_of[other])
        free ^= 1 << one | 1 << other
        within = after_filling(within, lines_of[one] | lines_of[other])
    return True
