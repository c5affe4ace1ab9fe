"""The marks on a board, and who has won. A board does not enforce turns."""

import re
from collections.abc import Iterator, Sequence
from copy import copy
from typing import Any, Self

from ttt.errors import CellTakenError, GameOverError, MoveError, OffBoardError
from ttt.notation import cell_name
from ttt.rules import DIRECTIONS, EMPTY, MOVE_LIMIT, Outcome, Rules, lines
from ttt.variants import CLASSIC
from ttt.variants.state import State, start
from ttt.words import t, terse

GAME_OVER = terse(t("The game is over."))


class Board:
    """Checks each move and remembers it. The variant's `State` says what the move does."""

    def __init__(self, rules: Rules | None = None) -> None:
        if not isinstance(rules, Rules | None):
            raise TypeError(f"rules must be a Rules, such as Rules(size=4), not {rules!r}")
        self._rules = rules or Rules()
        self._state = start(self._rules)
        self._placed: list[tuple[int, State]] = []  # each cell, and the state it was played in
        self._outcome: Outcome | None = None

    @classmethod
    def from_rows(cls, rows: Sequence[str], k: int | None = None) -> Self:
        """A classic board for two. ValueError if, by its counts or lines, no game can reach it."""
        if not isinstance(rows, Sequence) or any(
            not isinstance(row, str) or len(row) != len(rows) for row in rows
        ):
            raise ValueError("rows must be strings that make a square")
        board, cells = cls(Rules(len(rows), k)), "".join(rows)
        for cell, mark in enumerate(cells):
            if mark not in (*board.rules.marks, EMPTY):
                raise ValueError(f"{cell_name(cell, len(rows))} holds {mark!r}, not X, O or '.'")
        last = _winning_cells(cells, board.rules)
        for cell in sorted(range(len(cells)), key=last.__contains__):
            if cells[cell] != EMPTY:
                board.place_move(cell, cells[cell])
        board._placed.clear()
        return board

    @property
    def rules(self) -> Rules:
        return self._rules

    @property
    def state(self) -> State:
        return self._state

    @property
    def outcome(self) -> Outcome | None:
        return self._outcome

    @property
    def next_mark(self) -> str:
        """The mark that follows from the number of moves made."""
        return self._rules.mark_of_move(self._state.played)

    def is_valid_move(self, cell: int) -> bool:
        """Whether `place_move` would take this cell."""
        try:
            self.require_move(cell, self.next_mark)
        except MoveError:
            return False
        return True

    def require_move(self, cell: int, mark: str) -> None:
        """The MoveError that `place_move` would raise, if any."""
        cells, outcome = self._state.cells, self._outcome
        if outcome and outcome.winner:
            raise GameOverError(terse(t("{side} has already won.", side=outcome.winner)))
        if outcome and EMPTY in cells:  # a full board refuses each cell as taken
            raise GameOverError(GAME_OVER)
        if mark not in self._rules.marks:
            raise MoveError(f"{mark!r} is not a mark in this game")
        if not isinstance(cell, int) or isinstance(cell, bool) or not 0 <= cell < len(cells):
            raise OffBoardError(
                terse(t("Cells on this board are 0 to {last}.", last=len(cells) - 1))
            )
        if cells[cell] != EMPTY:
            name = cell_name(cell, self._rules.size)
            raise CellTakenError(terse(t("{cell} is taken.", cell=name)))
        self._state.require_open(cell)

    def place_move(self, cell: int, mark: str) -> str | None:
        """Put `mark` on `cell`, and return the winner if that decides the game."""
        self.require_move(cell, mark)
        self._placed.append((cell, self._state))
        state = self._state = self._state.after(cell, mark)
        self._outcome = state.outcome or (MOVE_LIMIT if state.played == state.move_limit else None)
        return self._outcome.winner if self._outcome else None

    def undo_move(self) -> int:
        """Reverse the latest `place_move`, and return its cell."""
        if not self._placed:
            raise MoveError("there is no move to undo")
        cell, self._state = self._placed.pop()
        self._outcome = None  # nothing can be placed after the end, so there was none before
        return cell

    def check_winner(self) -> str | None:
        return self._outcome.winner if self._outcome else None

    def is_over(self) -> bool:
        return self._outcome is not None

    def can_win(self, side: str) -> bool:
        """Whether any play could still win for `side`. Yes, where that is hard to tell."""
        return self._outcome.winner == side if self._outcome else self._state.can_win(side)

    def is_winnable(self) -> bool:
        """Whether any side `can_win`, which is often quicker to tell."""
        return bool(self._outcome.winner) if self._outcome else self._state.is_winnable()

    def get_available_moves(self) -> list[int]:
        """The cells that may be played, ascending. In classic, the empty ones even after a win."""
        return [] if self._outcome and self._rules.variant != CLASSIC else self._state.moves()

    def details(self) -> dict[str, Any]:
        """What a player needs to be shown besides the marks, ready for JSON."""
        return self._state.details()

    def rows(self) -> list[str]:
        size, text = self._rules.size, self._state.cells
        return [text[first : first + size] for first in range(0, len(text), size)]

    def copy(self) -> Self:
        twin = copy(self)
        twin._placed = self._placed.copy()
        return twin

    def __repr__(self) -> str:
        return f"<Board {'/'.join(self.rows())}>"


def _winning_cells(cells: str, rules: Rules) -> set[int]:
    """Where the move that won could have been. ValueError if no game leaves these cells."""
    x, o = cells.count("X"), cells.count("O")
    if x - o not in (0, 1):
        raise ValueError(f"X starts and turns alternate, so {x} X and {o} O cannot happen")
    last: set[int] = set()
    for side in rules.sides:
        held = {cell for cell, mark in enumerate(cells) if mark == side}
        if won := [set(line) for line in lines(rules.size, rules.k) if held.issuperset(line)]:
            if side == rules.mark_of_move(x + o):
                raise ValueError(f"the game went on after {side} had a line")
            if not (last := set.intersection(*won)):
                raise ValueError(f"{side} has lines that no single move could complete")
    return last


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
