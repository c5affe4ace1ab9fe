"""Five X and four O dropped on the board at random: how often does X alone have a line?"""

from dataclasses import dataclass
from itertools import combinations
from random import Random

from ttt.board import made_lines

SIZE, _X_COUNT = 3, 5
_CELLS = range(SIZE * SIZE)


@dataclass(frozen=True)
class Fill:
    """A full board, and the lines that each mark has on it."""

    rows: tuple[str, ...]
    x_lines: tuple[tuple[int, ...], ...]
    o_lines: tuple[tuple[int, ...], ...]

    @property
    def x_alone(self) -> bool:
        return bool(self.x_lines) and not self.o_lines


def fills() -> list[Fill]:
    """Every fill: X's wins, then those with lines for both, for O alone and for neither."""
    every = (_fill(set(crosses)) for crosses in combinations(_CELLS, _X_COUNT))
    return sorted(every, key=lambda fill: (not fill.x_alone, not fill.x_lines, not fill.o_lines))


def odds() -> tuple[int, int]:
    """How many fills give a line to X alone, and how many there are."""
    every = fills()
    return sum(fill.x_alone for fill in every), len(every)


def random_fill(rng: Random) -> Fill:
    return _fill(set(rng.sample(_CELLS, _X_COUNT)))


def _fill(crosses: set[int]) -> Fill:
    text = "".join("X" if cell in crosses else "O" for cell in _CELLS)
    rows = tuple(text[start : start + SIZE] for start in _CELLS[::SIZE])
    made = list(made_lines(rows, SIZE))
    return Fill(
        rows,
        x_lines=tuple(line for mark, line in made if mark == "X"),
        o_lines=tuple(line for mark, line in made if mark == "O"),
    )
