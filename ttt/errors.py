"""Why a move was refused."""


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
