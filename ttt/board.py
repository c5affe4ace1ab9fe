"""The marks on a board, and who has a line. A board knows nothing of turns."""

import re
from collections.abc import Iterator, Sequence
from copy import copy
from typing import Self

from ttt.errors import CellTakenError, GameOverError, MoveError, OffBoardError
from ttt.notation import cell_name
from ttt.rules import DIRECTIONS, EMPTY, Rules, lines, lines_through


class Board:
    """Keeps each side's count on every line, so a move touches only the lines through its cell."""

    def __init__(self, rules: Rules | None = None) -> None:
        if not isinstance(rules, Rules | None):
            raise TypeError(f"rules must be a Rules, such as Rules(size=4), not {rules!r}")
        self._rules = rules = rules or Rules()
        self._through = lines_through(rules.size, rules.k)
        self._cells = [EMPTY] * rules.cells
        self._counts = {side: [0] * len(lines(rules.size, rules.k)) for side in rules.sides}
        self._filled = 0
        self._placed: list[int] = []
        self._winner: str | None = None

    @classmethod
    def from_rows(cls, rows: Sequence[str], k: int | None = None) -> Self:
        """A two-player board. ValueError if, by its counts or lines, no game can reach it."""
        if not isinstance(rows, Sequence) or any(
            not isinstance(row, str) or len(row) != len(rows) for row in rows
        ):
            raise ValueError("rows must be strings that make a square")
        board = cls(Rules(len(rows), k))
        for cell, mark in enumerate("".join(rows)):
            if mark in board.rules.marks:
                board._fill(cell, mark)
            elif mark != EMPTY:
                raise ValueError(f"{cell_name(cell, len(rows))} holds {mark!r}, not X, O or '.'")
        board._check_reachable()
        return board

    @property
    def rules(self) -> Rules:
        return self._rules

    @property
    def next_mark(self) -> str:
        """The mark that follows from the number of filled cells."""
        return self._rules.mark_of_move(self._filled)

    def is_valid_move(self, cell: int) -> bool:
        """Whether `place_move` would take this cell."""
        return self._winner is None and self._has(cell) and self._cells[cell] == EMPTY

    def place_move(self, cell: int, mark: str) -> str | None:
        """Put `mark` on `cell`, and return the winner if that makes a line."""
        size = self._rules.size
        if self._winner:
            raise GameOverError(f"{self._winner} has already won")
        if mark not in self._rules.marks:
            raise MoveError(f"{mark!r} is not a mark in this game")
        if not self._has(cell):
            raise OffBoardError(f"cells on this board are 0 to {size * size - 1}")
        if self._cells[cell] != EMPTY:
            raise CellTakenError(f"{cell_name(cell, size)} is taken")
        self._fill(cell, mark)
        self._placed.append(cell)
        return self._winner

    def undo_move(self) -> int:
        """Reverse the latest `place_move`, and return its cell."""
        if not self._placed:
            raise MoveError("there is no move to undo")
        cell = self._placed.pop()
        counts = self._counts[self._rules.side_of(self._cells[cell])]
        for line in self._through[cell]:
            counts[line] -= 1
        self._cells[cell] = EMPTY
        self._filled -= 1
        self._winner = None  # nothing can be placed after a win, so there was none before
        return cell

    def check_winner(self) -> str | None:
        return self._winner

    def is_over(self) -> bool:
        """Whether a side has a line, or no cell is left."""
        return self._winner is not None or self._filled == len(self._cells)

    def can_win(self, side: str) -> bool:
        """Whether `side` has a line that it could complete with the turns that it has left."""
        if self._winner:
            return self._winner == side
        rules = self._rules
        to_come = map(rules.mark_of_move, range(self._filled, rules.cells))
        turns = sum(rules.side_of(mark) == side for mark in to_come)
        return any(
            own == sum(everyone) and own + turns >= rules.k
            for own, *everyone in zip(self._counts[side], *self._counts.values(), strict=True)
        )

    def get_available_moves(self) -> list[int]:
        """The empty cells, ascending."""
        return [cell for cell, mark in enumerate(self._cells) if mark == EMPTY]

    def rows(self) -> list[str]:
        size, text = self._rules.size, "".join(self._cells)
        return [text[start : start + size] for start in range(0, len(text), size)]

    def copy(self) -> Self:
        twin = copy(self)
        twin._cells = self._cells.copy()
        twin._placed = self._placed.copy()
        twin._counts = {side: counts.copy() for side, counts in self._counts.items()}
        return twin

    def longest_run(self, cell: int) -> tuple[int, ...]:
        """The longest unbroken row of one side's marks through a filled cell, ascending."""
        rules, size = self._rules, self._rules.size
        side = rules.side_of(self._cells[cell])
        allies = [mark for mark in rules.marks if rules.side_of(mark) == side]

        def beyond(down: int, right: int) -> list[int]:
            run: list[int] = []
            row, column = divmod(cell, size)
            while 0 <= (row := row + down) < size and 0 <= (column := column + right) < size:
                if self._cells[row * size + column] not in allies:
                    break
                run.append(row * size + column)
            return run

        runs = ([cell, *beyond(down, right), *beyond(-down, -right)] for down, right in DIRECTIONS)
        longest = max(runs, key=len)
        return tuple(sorted(longest))

    def __repr__(self) -> str:
        return f"<Board {'/'.join(self.rows())}>"

    def _has(self, cell: object) -> bool:
        return isinstance(cell, int) and not isinstance(cell, bool) and 0 <= cell < len(self._cells)

    def _fill(self, cell: int, mark: str) -> None:
        side, k = self._rules.side_of(mark), self._rules.k
        counts = self._counts[side]
        self._cells[cell] = mark
        self._filled += 1
        for line in self._through[cell]:
            counts[line] += 1
            if counts[line] == k:
                self._winner = side

    def _check_reachable(self) -> None:
        size, k = self._rules.size, self._rules.k
        x, o = self._cells.count("X"), self._cells.count("O")
        if x - o not in (0, 1):
            raise ValueError(f"X starts and turns alternate, so {x} X and {o} O cannot happen")
        for side, counts in self._counts.items():
            won = [set(line) for line, n in zip(lines(size, k), counts, strict=True) if n == k]
            if won and side == self.next_mark:
                raise ValueError(f"the game went on after {side} had a line")
            if won and not set.intersection(*won):
                raise ValueError(f"{side} has lines that no single move could complete")


def made_lines(rows: Sequence[str], k: int) -> Iterator[tuple[str, tuple[int, ...]]]:
    """Each run of `k` or more X or O on a square of any size, reachable in a game or not."""
    text, width = "\n".join(rows), len(rows) + 1  # the newline keeps a run from wrapping round
    pattern = re.compile(f"X{{{k},}}|O{{{k},}}")
    for down, right in DIRECTIONS:
        step = down * width + right
        for offset in range(step):
            for run in pattern.finditer(text[offset::step]):
                places = range(offset + run.start() * step, offset + run.end() * step, step)
                yield run[0][0], tuple(place - place // width for place in places)
