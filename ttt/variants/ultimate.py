"""Nine small boards in a 3×3. A cell's place in its board sends the opponent to that board."""

from dataclasses import dataclass
from functools import cache
from typing import Any, Self

from ttt.errors import WrongBoardError
from ttt.notation import cell_name
from ttt.rules import EMPTY, FULL, Outcome, Rules, lines
from ttt.variants.state import State, marked
from ttt.words import Message, t, tc, terse

LINES = lines(3, 3)
CENTRE = 4
DRAWN = "-"  # a small board that is full, and counts for nobody
NAMES = (
    # Translators: each of these nine names a small board, as in "the {board} board".
    tc("small board", "top left"),
    tc("small board", "top"),
    tc("small board", "top right"),
    tc("small board", "left"),
    tc("small board", "centre"),
    tc("small board", "right"),
    tc("small board", "bottom left"),
    tc("small board", "bottom"),
    tc("small board", "bottom right"),
)
CELLS = tuple(  # of each small board, by place
    tuple(board // 3 * 27 + board % 3 * 3 + place // 3 * 9 + place % 3 for place in range(9))
    for board in range(9)
)
WHERE = {cell: (board, place) for board in range(9) for place, cell in enumerate(CELLS[board])}


@dataclass(slots=True, eq=False)
class Ultimate(State):
    owners: str  # of the small boards: a mark, DRAWN, or EMPTY while it is open
    sent_to: int | None  # None where any open board may be chosen

    @classmethod
    def start(cls, rules: Rules) -> Self:
        return cls(rules, EMPTY * rules.cells, 0, None, EMPTY * 9, None)

    def moves(self) -> list[int]:
        allowed = (cell for board in self.allowed() for cell in CELLS[board])
        return sorted(cell for cell in allowed if self.cells[cell] == EMPTY)

    def after(self, cell: int, mark: str) -> Self:
        board, place = WHERE[cell]
        cells = marked(self.cells, cell, mark)
        owners = marked(self.owners, board, owner(small_board(cells, board)))
        outcome = None if EMPTY in owners else FULL
        if owners[board] == mark and (line := _line_of(mark, owners)):
            outcome = Outcome(mark, tuple(CELLS[each][CENTRE] for each in line), "line")
        sent_to = place if owners[place] == EMPTY else None
        return type(self)(self.rules, cells, self.played + 1, outcome, owners, sent_to)

    def require_open(self, cell: int) -> None:
        if (board := WHERE[cell][0]) in self.allowed():
            return
        if self.sent_to is None:
            why = t("{cell} is in the {board} board, which is closed.")
        else:
            why = t(
                "{cell} is in the {board} board, and this move must be in the {other} one.",
                other=NAMES[self.sent_to],
            )
        name = cell_name(cell, self.rules.size)
        raise WrongBoardError(terse(why.given(cell=name, board=NAMES[board])))

    def might_win(self, side: str) -> bool:
        """Whether `side` would have a line of boards if it got every cell still to be played."""
        at_best = (
            owner(small_board(self.cells, board).replace(EMPTY, side)) if held == EMPTY else held
            for board, held in enumerate(self.owners)
        )
        return _line_of(side, "".join(at_best)) is not None

    def details(self) -> dict[str, Any]:
        allowed = self.allowed()
        boards = [
            {
                "name": str(NAMES[board]),
                "cells": list(CELLS[board]),
                "open": board in allowed,
                "taken": held if held in self.rules.marks else None,
                "full": held == DRAWN,
            }
            for board, held in enumerate(self.owners)
        ]
        afters = {cell: self.play(cell) for cell in self.moves()}
        sends = {str(cell): after.sent_to for cell, after in afters.items() if not after.outcome}
        return {"boards": boards, "sends": sends}

    def threats(self, mark: str) -> list[int]:
        """Where the other side may play depends on this move, so it threatens nothing yet."""
        return State.threats(self, mark) if mark == self.mark else []

    def effects(self, cell: int) -> list[Message]:
        after, board = self.play(cell), WHERE[cell][0]
        if after.owners[board] == DRAWN:
            return [t("{move} fills the {board} board.", board=NAMES[board])]
        if after.owners[board] != EMPTY:
            return [t("{move} takes the {board} board.", board=NAMES[board])]
        return []

    def gift(self, cell: int) -> Message | None:
        board, mark = WHERE[cell][0], self.mark
        if self.play(cell).owners[board] == mark:
            return t("This let {mark} take the {board} board.", mark=mark, board=NAMES[board])
        if self.sent_to is None:
            return t("This let {mark} play in any open board.", mark=mark)
        return None

    def key(self) -> tuple[str, int | None]:
        return self.cells, self.sent_to

    @property
    def cells_left(self) -> int:
        still_open = (board for board, held in enumerate(self.owners) if held == EMPTY)
        return sum(small_board(self.cells, board).count(EMPTY) for board in still_open)

    def allowed(self) -> list[int]:
        """The small boards that are open to this move."""
        if self.outcome:
            return []
        if self.sent_to is not None:
            return [self.sent_to]
        return [board for board, held in enumerate(self.owners) if held == EMPTY]


def small_board(cells: str, board: int) -> str:
    top = CELLS[board][0]
    return cells[top : top + 3] + cells[top + 9 : top + 12] + cells[top + 18 : top + 21]


@cache
def owner(small: str) -> str:
    """The mark that has taken a small board, or else DRAWN or EMPTY."""
    for mark in "XO":
        if _line_of(mark, small):
            return mark
    return EMPTY if EMPTY in small else DRAWN


def _line_of(mark: str, nine: str) -> tuple[int, ...] | None:
    for a, b, c in LINES:
        if nine[a] == nine[b] == nine[c] == mark:
            return a, b, c
    return None
