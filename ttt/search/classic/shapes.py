"""How much each empty cell would do for each of two sides, kept up to date a row at a time.

Along each of its four rows a cell makes a *shape*, such as an open three. Its *heat* is the sum
of the four shapes' scores, and its worth rises steeply with that, since games are won where shapes
cross. Heat is a byte, so one integer holds the whole board's and one addition updates it.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from itertools import compress

from ttt.rules import DIRECTIONS
from ttt.search.classic.grid import members
from ttt.search.classic.position import Position

# By the empty cells of the fullest lines through a cell, and then by how many such lines there
# are: with more than one, the shape is open.
SCORES = {2: (30, 40), 3: (8, 22, 24), 4: (1, 4, 7, 9)}
STEEPNESS = 2.5  # worth is heat to this power
HOTTEST = 60  # more heat than this adds no worth
TEMPO = 1.65  # the mover's cells are worth more, since it takes one first
TURN = 30  # what having the move is worth besides
ROW_TABLE_SIZE = 500

_WORTH = bytes(round(255 * min(heat / HOTTEST, 1) ** STEEPNESS) for heat in range(256))
_HALF_WORTH = bytes(worth // 2 for worth in _WORTH)
_MARKS, _EMPTY = (b"x", b"o"), b"."
_IS_EMPTY = bytes(byte == ord(_EMPTY) for byte in range(256))


class _Row(dict[bytes, int]):
    """An edge-to-edge row of the board, and the heat that it gives for whatever stands on it."""

    def __init__(self, cells: slice, area: int, k: int) -> None:
        self.cells, self._area, self._k = cells, area, k

    def __missing__(self, text: bytes) -> int:
        if len(self) >= ROW_TABLE_SIZE:
            self.clear()
        first, second = bytearray(self._area), bytearray(self._area)
        first[self.cells] = b"\0".join([_scores(run, self._k) for run in text.split(b"o")])
        second[self.cells] = b"\0".join([_scores(run, self._k) for run in text.split(b"x")])
        heat = self[text] = int.from_bytes(first + second, "little")
        return heat


@dataclass(slots=True)
class Shapes:
    """Follows a `Position` through a search. The side to move at the start is x, and has turn 0."""

    rows_through: list[list[_Row]]
    text: bytes  # what stands on each cell
    heat: int  # a byte for each cell for x, and then the same for o
    turn: int

    @staticmethod
    def of(position: Position) -> "Shapes":
        size, k = position.grid.size, position.grid.k
        area = size * size
        marks = bytearray(_EMPTY * area)
        for mark, cells in zip(_MARKS, position.marks, strict=True):
            for cell in members(cells):
                marks[cell] = ord(mark)
        text, heat = bytes(marks), 0
        rows_through: list[list[_Row]] = [[] for _ in range(area)]
        for span in _rows(size, k):
            row = _Row(span, area, k)
            heat += row[text[span]]
            for rows in rows_through[span]:
                rows.append(row)
        return Shapes(rows_through, text, heat, 0)

    def play(self, cell: int) -> "Shapes":
        before, heat = self.text, self.heat
        after = before[:cell] + _MARKS[self.turn] + before[cell + 1 :]
        for row in self.rows_through[cell]:
            heat += row[after[row.cells]] - row[before[row.cells]]
        return Shapes(self.rows_through, after, heat, 1 - self.turn)

    def empty(self) -> Iterable[int]:
        return compress(range(len(self.text)), self.text.translate(_IS_EMPTY))

    def value(self) -> int:
        """What the position is worth to the mover."""
        mine, theirs = self._heats()
        ours = sum(mine.translate(_WORTH, b"\0"))
        return int(TEMPO * ours) + TURN - sum(theirs.translate(_WORTH, b"\0"))

    def best_first(self, cells: Iterable[int]) -> list[int]:
        """The cells, by their worth to both sides. Ties keep their order."""
        mine, theirs = self._heats()
        both = int.from_bytes(mine.translate(_HALF_WORTH))
        both += int.from_bytes(theirs.translate(_HALF_WORTH))
        return sorted(cells, key=both.to_bytes(len(mine)).__getitem__, reverse=True)

    def _heats(self) -> tuple[bytes, bytes]:
        """Each cell's heat for the mover, and for the other side."""
        area = len(self.text)
        both = self.heat.to_bytes(2 * area, "little")
        return (both[area:], both[:area]) if self.turn else (both[:area], both[area:])


@lru_cache(maxsize=32)
def _rows(size: int, k: int) -> list[slice]:
    """Every row, column and diagonal that is long enough for a line."""
    found, inside = [], range(size)
    for down, right in DIRECTIONS:
        for first in range(size * size):
            row, column = divmod(first, size)
            if row - down not in inside or column - right not in inside:
                places = ((row + n * down, column + n * right) for n in inside)
                length = sum(y in inside and x in inside for y, x in places)
                step = down * size + right
                if length >= k:
                    found.append(slice(first, first + length * step, step))
    return found


@lru_cache(maxsize=20_000)
def _scores(run: bytes, k: int) -> bytes:
    """The score of each cell in a run that holds only one side's marks."""
    gaps = [run.count(_EMPTY, start, start + k) for start in range(len(run) - k + 1)]
    scores = bytearray(len(run))
    for cell in range(len(run)):
        through = gaps[max(cell - k + 1, 0) : cell + 1]
        if through and run[cell] == ord(_EMPTY) and (by_count := SCORES.get(min(through))):
            scores[cell] = by_count[min(through.count(min(through)), len(by_count)) - 1]
    return bytes(scores)
