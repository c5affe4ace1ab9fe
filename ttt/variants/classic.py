"""K in a row wins, on any board and between any sides."""

from collections import Counter
from dataclasses import dataclass
from functools import lru_cache
from typing import Self

from ttt.rules import DIRECTIONS, EMPTY, FULL, Outcome, Rules, line_bits, lines_through
from ttt.variants.state import State, marked


@dataclass(slots=True, eq=False)
class Classic(State):
    """A move looks only at the lines through its cell. Sets of cells are the bits of integers."""

    held: dict[str, int]  # by each side

    @classmethod
    def start(cls, rules: Rules) -> Self:
        return cls(rules, EMPTY * rules.cells, 0, None, dict.fromkeys(rules.sides, 0))

    def after(self, cell: int, mark: str) -> Self:
        rules = self.rules
        side, held, played = rules.side_of(mark), self.held.copy(), self.played + 1
        ours = held[side] = held[side] | 1 << cell
        outcome = FULL if played == len(self.cells) else None
        for line in _through(rules.size, rules.k)[cell]:
            if line & ours == line:
                outcome = self.line_made(side, _longest_run(ours, cell, rules.size))
                break
        return type(self)(rules, marked(self.cells, cell, mark), played, outcome, held)

    def line_made(self, side: str, line: tuple[int, ...]) -> Outcome:
        return Outcome(side, line, "line")

    def might_win(self, side: str) -> bool:
        return self.can_make_line(side)

    def is_winnable(self) -> bool:
        """This needs no search: only another line can end the game before that one is made."""
        return any(map(self.can_make_line, self.rules.sides))

    def can_make_line(self, side: str) -> bool:
        """Whether `side` has a line that it could complete with the turns that it has left."""
        rules, ours = self.rules, self.held[side]
        sides = rules.sides  # they move in rotation, as teams too
        wait = (sides.index(side) - self.played) % len(sides)
        turns = len(range(self.played + wait, rules.cells, len(sides)))
        theirs = sum(self.held.values()) - ours
        return any(
            not line & theirs and (line & ~ours).bit_count() <= turns
            for line in line_bits(rules.size, rules.k)
        )

    def threats(self, mark: str) -> list[int]:
        return sorted(gap.bit_length() - 1 for gap in self._gaps(mark) if gap.bit_count() == 1)

    def forks(self, mark: str) -> list[int]:
        pairs = (gap for gap in self._gaps(mark) if gap.bit_count() == 2)
        ends = Counter(end.bit_length() - 1 for gap in pairs for end in (gap, gap & -gap))
        return sorted(cell for cell, count in ends.items() if count > 1)

    def _gaps(self, mark: str) -> frozenset[int]:
        ours = self.held[self.rules.side_of(mark)]
        return _short_gaps(ours, sum(self.held.values()) - ours, self.rules.size, self.rules.k)


@lru_cache(maxsize=8)  # the coach asks several times about each position
def _short_gaps(ours: int, theirs: int, size: int, k: int) -> frozenset[int]:
    """The empty cells of each line that we could finish within two moves."""
    near = (line for line in line_bits(size, k) if (line & ours).bit_count() >= k - 2)
    return frozenset(line & ~ours for line in near if not line & theirs)


@lru_cache(maxsize=64)
def _through(size: int, k: int) -> tuple[tuple[int, ...], ...]:
    """The lines of each cell."""
    bits = line_bits(size, k)
    return tuple(tuple(bits[line] for line in found) for found in lines_through(size, k))


def _longest_run(held: int, cell: int, size: int) -> tuple[int, ...]:
    """The longest unbroken row of these cells through one of them, ascending."""

    def beyond(down: int, right: int) -> list[int]:
        run: list[int] = []
        row, column = divmod(cell, size)
        while 0 <= (row := row + down) < size and 0 <= (column := column + right) < size:
            if not held >> row * size + column & 1:
                break
            run.append(row * size + column)
        return run

    runs = ([cell, *beyond(down, right), *beyond(-down, -right)] for down, right in DIRECTIONS)
    longest = max(runs, key=len)
    return tuple(sorted(longest))
