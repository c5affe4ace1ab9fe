"""A board as these searches see it: immutable, cheap to play on, and quick to show its threats."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from ttt.rules import EMPTY
from ttt.search.classic.grid import Grid, grid_for, members
from ttt.variants.state import State

MOVER, NEXT = 0, 1


@dataclass(slots=True)
class Position:
    """Sides are numbered in turn order from the one to move, and a team is one side.

    A line is *alive* for a side while no other side has a mark on it, and `within[n]` holds the
    lines with at most n empty cells. So `alive[side] & within[n]` is every line that the side
    could finish in n moves, and one move updates all of them in a few integer operations.
    """

    grid: Grid
    empty: int
    marks: tuple[int, ...]
    alive: tuple[int, ...]
    within: list[int]

    @staticmethod
    def of(state: State) -> "Position":
        rules = state.rules
        grid = grid_for(rules.size, rules.k)
        first = rules.sides.index(rules.side_of(state.mark))
        sides = rules.sides[first:] + rules.sides[:first]
        marks, touched = dict.fromkeys(sides, 0), dict.fromkeys(sides, 0)
        within = [0] * rules.k + [grid.all_lines]
        for cell, mark in enumerate(state.cells):
            if mark != EMPTY:
                marks[rules.side_of(mark)] |= 1 << cell
                touched[rules.side_of(mark)] |= grid.lines_of[cell]
                within = after_filling(within, grid.lines_of[cell])
        alive = dict.fromkeys(sides, grid.all_lines)
        for side in sides:
            for other in set(sides) - {side}:
                alive[side] &= ~touched[other]
        empty = grid.all_cells - sum(marks.values())
        return Position(grid, empty, tuple(marks.values()), tuple(alive.values()), within)

    def play(self, cell: int) -> "Position":
        """The position after the mover takes this empty cell."""
        bit, lines = 1 << cell, self.grid.lines_of[cell]
        marks, alive = self.marks, self.alive
        if len(marks) == 2:  # the same as below, spelled out: every search spends its time here
            marks, alive = (marks[1], marks[0] | bit), (alive[1] & ~lines, alive[0])
        else:
            marks = (*marks[1:], marks[0] | bit)
            alive = (*[other & ~lines for other in alive[1:]], alive[0])
        within = after_filling(self.within, lines)
        return Position(self.grid, self.empty ^ bit, marks, alive, within)

    def skip(self) -> "Position":
        """The position if the mover could pass, which shows what the next side threatens."""
        marks, alive = self.marks[1:] + self.marks[:1], self.alive[1:] + self.alive[:1]
        return Position(self.grid, self.empty, marks, alive, self.within)

    def gaps(self, lines: int) -> int:
        """The empty cells of these lines."""
        return self.grid.cells_on(lines) & self.empty

    def wins(self, side: int) -> int:
        """The cells that would complete a line for `side`."""
        lines = self.alive[side] & self.within[1]
        return lines and self.gaps(lines)

    def threats(self, side: int) -> int:
        """The cells that would leave `side` at most one move from a line."""
        return self.gaps(self.alive[side] & self.within[2])

    def forks(self, side: int) -> int:
        """The cells that would give `side`, which has no win yet, two wins at once."""
        seen = twice = 0
        for pair in self._pairs(side):
            twice |= seen & pair
            seen |= pair
        return twice

    def urgent(self) -> int:
        """The mover's wins, or failing that the next side's, which must be blocked."""
        return self.wins(MOVER) or self.wins(NEXT)

    def replies(self) -> int:
        """Between two sides, where nothing is urgent: the cells that do not lose to a fork."""
        forks = self.forks(NEXT)
        if not forks:
            return self.empty
        pairs, stops = self._pairs(NEXT), self.empty
        for fork in members(forks):
            prongs = [pair for pair in pairs if pair >> fork & 1]
            stops &= prongs[0] | prongs[1] if len(prongs) == 2 else 1 << fork
        return stops | self.threats(MOVER)

    def ranked(self, cells: Iterable[int], weights: Sequence[tuple[int, float]]) -> list[int]:
        """The cells, best first. Each of `weights` is a set of lines and what one is worth."""
        weights = [pair for pair in weights if pair[0]]
        lines_of = self.grid.lines_of

        def worth(cell: int) -> float:
            total, through = 0.0, lines_of[cell]
            for lines, weight in weights:
                total += (lines & through).bit_count() * weight
            return total

        return sorted(cells, key=worth, reverse=True)

    def images(self) -> tuple[int, ...]:
        """Two sides' marks as one number, the mover's in the low bits, under each symmetry."""
        images, shift = [0] * 8, self.grid.size**2
        for side, marks in enumerate(self.marks):
            for cell in members(marks):
                for symmetry, bit in enumerate(self.grid.images[cell]):
                    images[symmetry] |= bit << side * shift
        return tuple(images)

    def _pairs(self, side: int) -> set[int]:
        """The gaps of each line that `side` could finish in two moves."""
        lines = self.alive[side] & self.within[2]
        cells_of, empty = self.grid.cells_of, self.empty
        pairs = set()
        while lines:
            line = lines.bit_length() - 1
            pairs.add(cells_of[line] & empty)
            lines ^= 1 << line
        return pairs


def after_filling(within: list[int], lines: int) -> list[int]:
    """What `within` becomes when each of `lines` loses an empty cell."""
    after = within.copy()
    for gaps in range(len(within) - 1):
        after[gaps] |= within[gaps + 1] & lines
    return after
