"""Why a move, or a written board, was refused."""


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
    """Why the referee gives no verdict: whole sentences with named places, and their values."""

    def __init__(self, template: str, line: int, text: str = "", **numbers: int) -> None:
        super().__init__(template)
        quoted = "".join(each if each.isprintable() else " " for each in text[:30])
        self.template = template
        self.line = line
        self.values = {"line": line, "text": quoted, **numbers}

    def __str__(self) -> str:
        return self.worded(size_name="size", k_name="the length of a line")

    def worded(self, size_name: str, k_name: str) -> str:
        """The message, with the two settings called what their user knows them as."""
        return self.template.format(size_name=size_name, k_name=k_name, **self.values)
