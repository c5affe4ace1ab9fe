"""A plain sentence or two about one move of any variant, from the board and what is proved."""

from collections.abc import Sequence
from dataclasses import dataclass

from ttt.board import Board
from ttt.notation import cell_name, mark_symbol
from ttt.rules import EMPTY, MOVE_LIMIT

_MOST_NAMED = 3  # a longer list of cells is cut short
_KINDS_OF_CELL = {"a corner": {0, 2, 6, 8}, "an edge": {1, 3, 5, 7}}  # on 3×3
_UNPROVED = "The result from here is not proved."


@dataclass(frozen=True)
class Evidence:
    """A move between two sides, the boards on either side of it, and what is proved about it."""

    cell: int
    board: Board
    next_board: Board
    before: str | None
    after: str | None
    wins: Sequence[int]  # the mover's fastest proved wins
    draws: Sequence[int]  # the cells proved to draw
    losses: Sequence[int]  # and those proved to lose
    answers: Sequence[int]  # the opponent's fastest proved wins, if this move gave the game away
    defence: int | None  # if this move loses, a cell that was not shown to


class Coach:
    """Knows only which moves end the game. The variant says what else a move does."""

    def __init__(self, move: Evidence) -> None:
        self._move = move
        self._rules = move.board.rules
        self._mark, self._rival = move.board.next_mark, move.next_board.next_mark
        self._played = self._name(move.cell)
        self._us, self._them = self._side(self._mark), self._side(self._rival)

    def comment(self) -> str:
        """What the move did, then what was better or how the game stands."""
        return " ".join(self._sentences())

    def _sentences(self) -> tuple[str, ...]:
        """The most urgent thing on the board decides what is said."""
        move, played = self._move, self._played
        winner = move.next_board.check_winner()
        if winner == self._rules.side_of(self._mark):
            return (f"{played} completes the line and wins.",)
        if wins := self._wins_at_once(move.board):
            return f"{played} misses a win: {self._any(wins)} completes the line.", self._now()
        if winner:
            return f"{played} completes a line and loses.", self._better()
        if move.next_board.is_over():
            return (f"{played} {self._last_deed()}: a draw.",)
        if dangers := self._wins_at_once(move.next_board):
            return self._left_open(dangers)
        if move.after == "loss" and move.before != "loss":
            return f"{played} loses: {self._refutation()}.", self._better()
        if move.before == "win" and move.after != "win":
            verb = "lets the win slip" if move.after else "may let the win slip"
            how = f": {self._way_to_win()}" if move.wins else ""
            return f"{played} {verb}{how}.", self._now()
        return f"{played} {self._deed() or self._quiet_deed()}.", self._outlook()

    def _wins_at_once(self, board: Board) -> list[int]:
        mark = board.next_mark
        return [c for c in board.get_available_moves() if board.copy().place_move(c, mark) == mark]

    def _last_deed(self) -> str:
        board = self._move.next_board
        if board.outcome == MOVE_LIMIT:
            return "is the last move allowed"
        return "leaves no cell to play" if EMPTY in board.state.cells else "fills the board"

    def _left_open(self, dangers: Sequence[int]) -> tuple[str, ...]:
        danger = f"{self._them} can win at {self._list(dangers)}"
        if deed := self._deed():
            return f"{self._played} {deed}, but {danger}.", self._better()
        return f"After {self._played}, {danger}.", self._better()

    def _refutation(self) -> str:
        if not self._move.answers:
            return f"{self._them} can force a win"
        answer = self._name(self._move.answers[0])
        return f"{mark_symbol(self._rival)} answers {answer}, and can force a win from there"

    def _way_to_win(self) -> str:
        return f"{self._any(self._move.wins)} forces a win"

    def _better(self) -> str:
        move = self._move
        if move.before == "loss":
            return "The game was lost anyway, against best play."
        if move.wins:
            return f"{self._capital(self._way_to_win())}."
        if move.before == "win":
            return "Another move would have won."
        if move.draws:
            return f"{self._capital(self._any(move.draws))} holds the draw."
        if move.before == "draw":
            return "Another move would have held the draw."
        assert move.defence is not None  # or every cell would be shown to lose
        return f"{self._name(move.defence)} was worth a try: it was not shown to lose."

    def _deed(self) -> str:
        """What the move does on the board, if that is anything to speak of."""
        effects = self._move.board.state.effects(self._move.cell)
        return _joined(effects, "and") if effects else ""

    def _quiet_deed(self) -> str:
        move = self._move
        if not move.board.state.played:
            return "opens the game"
        if move.after is None:
            return "makes no direct threat"
        return "cannot change the result" if move.after == "loss" else "is a sound move"

    def _outlook(self) -> str:
        """How the game stands after a move that is not known to have changed it."""
        move, them = self._move, self._them
        if move.after == "win":
            return f"{self._us} can force a win."
        if move.after == "loss":
            return f"{them} can still force a win."
        if move.after == "draw" and not move.before:
            return "It holds the draw; whether another move wins is not proved."
        if move.after == "draw":
            is_forced = len(move.losses) + 1 == len(move.board.get_available_moves()) > 1
            return "No other move holds the draw." if is_forced else "With best play it is a draw."
        return _UNPROVED

    def _now(self) -> str:
        """How the game stands after a win was passed up."""
        move = self._move
        if move.next_board.is_over():
            return "Now the game is over."
        if dangers := self._wins_at_once(move.next_board):
            return f"Now {self._them} can win at {self._list(dangers)}."
        return {
            "win": f"{self._us} can still force a win.",
            "draw": "Now it is a draw with best play.",
            "loss": f"Now {self._them} can force a win.",
            None: _UNPROVED,
        }[move.after]

    def _side(self, mark: str) -> str:
        return f"{self._rules.side_of(mark)}'s team" if self._rules.teams else mark

    def _name(self, cell: int) -> str:
        return cell_name(cell, self._rules.size)

    def _any(self, cells: Sequence[int]) -> str:
        """Cells that the mover could have chosen, by their kind where that is exact."""
        free = set(self._move.board.get_available_moves())
        if len(cells) > 1 and self._rules.size == 3:
            for kind, members in _KINDS_OF_CELL.items():
                if members & free == set(cells):
                    return kind
        if len(cells) > _MOST_NAMED and free - set(cells) == {self._move.cell}:
            return "any other cell"
        return self._list(cells)

    def _list(self, cells: Sequence[int], joint: str = "or") -> str:
        """A few of the cells: whatever is said of them all is true of those."""
        return _joined([self._name(cell) for cell in cells[:_MOST_NAMED]], joint)

    @staticmethod
    def _capital(phrase: str) -> str:
        """A phrase fit to open a sentence. A cell's name keeps its small letter."""
        return phrase if phrase[1].isdigit() else phrase[0].upper() + phrase[1:]


def _joined(phrases: Sequence[str], joint: str) -> str:
    *others, last = phrases
    return f"{', '.join(others)} {joint} {last}" if others else last
