"""A board with turns, a history and an ending."""

from collections.abc import Iterable
from threading import Lock
from typing import Self

from ttt.board import GAME_OVER, Board
from ttt.errors import GameOverError, MoveError, NotYourTurnError
from ttt.rules import Outcome, Rules


class Game:
    """One game under any rules. Every method is safe to call from several threads."""

    def __init__(self, rules: Rules | None = None) -> None:
        self._board = Board(rules)
        self._moves: list[int] = []
        self._undone: list[int] = []
        self._lock = Lock()

    @classmethod
    def from_moves(cls, moves: Iterable[int], rules: Rules | None = None) -> Self:
        """The game after these cells are played in turn."""
        game = cls(rules)
        for cell in moves:
            game._place(cell)
        return game

    @property
    def rules(self) -> Rules:
        return self._board.rules

    @property
    def moves(self) -> list[int]:
        with self._lock:
            return self._moves.copy()

    @property
    def board(self) -> Board:
        """A copy, so that nobody can alter the live board."""
        with self._lock:
            return self._board.copy()

    @property
    def turn(self) -> str | None:
        with self._lock:
            return None if self._board.outcome else self._board.next_mark

    @property
    def outcome(self) -> Outcome | None:
        with self._lock:
            return self._board.outcome

    def make_move(self, mark: str, cell: int) -> None:
        """Play `cell` for `mark`, or raise a MoveError and change nothing."""
        with self._lock:
            if mark != self._board.next_mark and not self._board.outcome:
                raise NotYourTurnError(f"it is {self._board.next_mark}'s turn")
            self._place(cell)
            self._undone.clear()

    def undo(self) -> int:
        """Take back the latest move, and return its cell."""
        with self._lock:
            cell = self._board.undo_move()
            self._undone.append(self._moves.pop())
            return cell

    def redo(self) -> int:
        """Play again the move last undone, and return its cell."""
        with self._lock:
            if not self._undone:
                raise MoveError("there is no move to redo")
            cell = self._undone.pop()
            self._place(cell)
            return cell

    def _place(self, cell: int) -> None:
        if self._board.outcome:
            raise GameOverError(GAME_OVER)
        self._board.place_move(cell, self._board.next_mark)
        self._moves.append(cell)
