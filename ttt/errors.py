"""Why a move, or a written board, was refused."""

from ttt.words import Message, tc


class MoveError(Exception):
    """A refused move, undo or redo. Nothing has changed."""


class NotYourTurnError(MoveError):
    """Another mark is to move."""


class CellTakenError(MoveError):
    """The cell already holds a mark."""


class WrongBoardError(MoveError):
    """In Ultimate, the cell is empty but its small board is not open to this move."""


class OffBoardError(MoveError):
    """The board has no such cell."""


class GameOverError(MoveError):
    """The game has ended."""


class ReadingError(ValueError):
    """Why the referee gives no verdict."""

    def __init__(self, template: Message, line: int, text: str = "", **numbers: int | str) -> None:
        super().__init__(template)
        quoted = "".join(each if each.isprintable() else " " for each in text[:30])
        self.line = line
        self.message = template.given(
            line=line,
            text=quoted,
            size_name=tc("the referee’s setting", "size"),
            k_name=tc("the referee’s setting", "the length of a line"),
            **numbers,
        )

    def __str__(self) -> str:
        return str(self.message)

    def worded(self, size_name: str, k_name: str) -> str:
        """The message, with the two settings called what their user knows them as."""
        return str(self.message.given(size_name=size_name, k_name=k_name))
