"""A plain sentence or two about one move, drawn from the board and from what is proved."""

from collections.abc import Sequence
from dataclasses import dataclass

from ttt.board import Board
from ttt.coach.tactics import forks, threats
from ttt.notation import cell_name, mark_symbol

_MOST_NAMED = 3  # a longer list of cells is cut short
_KINDS_OF_CELL = {"a corner": {0, 2, 6, 8}, "an edge": {1, 3, 5, 7}}  # on 3×3
_UNPROVED = "The result from here is not proved."
_COUNTS = {2: "two", 3: "three", 4: "four", 5: "five"}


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
    answers: Sequence[int]  # the opponent's fastest proved wins, if this move gave the game away


def comment(move: Evidence) -> str:
    """What the move did, then what was better or how the game stands."""
    return " ".join(_Coach(move).sentences())


class _Coach:
    def __init__(self, move: Evidence) -> None:
        self._move = move
        self._rules = move.board.rules
        self._mark, self._rival = move.board.next_mark, move.next_board.next_mark
        self._played = self._name(move.cell)
        self._us, self._them = self._side(self._mark), self._side(self._rival)

    def sentences(self) -> tuple[str, ...]:
        """The most urgent thing on the board decides what is said."""
        move, played = self._move, self._played
        if move.next_board.check_winner():
            return (f"{played} completes the line and wins.",)
        if move.next_board.is_over():
            return (f"{played} fills the board: a draw.",)
        if wins := threats(move.board, self._mark):
            return f"{played} misses a win: {self._any(wins)} completes the line.", self._now()
        if dangers := threats(move.next_board, self._rival):
            return self._left_open(dangers)
        if move.after == "loss" and move.before != "loss":
            return f"{played} loses: {self._refutation()}.", self._better()
        if move.before == "win" and move.after != "win":
            verb = "lets the win slip" if move.after else "may let the win slip"
            return f"{played} {verb}: {self._way_to_win()}.", self._now()
        return f"{played} {self._deed()}.", self._outlook()

    def _left_open(self, dangers: Sequence[int]) -> tuple[str, ...]:
        move, played, them = self._move, self._played, self._them
        if move.cell in threats(move.board, self._rival):
            return (f"{played} blocks one threat, but {them} can win at {self._list(dangers)}.",)
        if len(dangers) > 1:
            both = self._list(dangers, "and")
            return f"{played} leaves {both} open for {them}.", "No move could stop every threat."
        return f"{played} misses a block: {them} can win at {self._list(dangers)}.", self._better()

    def _refutation(self) -> str:
        move, rival = self._move, mark_symbol(self._rival)
        if not move.answers:
            return f"{self._them} can force a win"
        if forking := self._forking(move.next_board, move.answers):
            answer = forking[0]
            count = self._threat_count(move.next_board, answer)
            return f"{rival} answers {self._name(answer)}, with {count} threats at once"
        return f"{rival} answers {self._name(move.answers[0])}, and can force a win from there"

    def _way_to_win(self) -> str:
        move = self._move
        if forking := self._forking(move.board, move.wins):
            return f"{self._any(forking)} wins with a fork"
        return f"{self._any(move.wins)} forces a win"

    def _better(self) -> str:
        move = self._move
        if move.before == "loss":
            return "The game was lost anyway, against best play."
        if move.wins:
            return f"{self._capital(self._way_to_win())}."
        if move.draws:
            return f"{self._capital(self._any(move.draws))} holds the draw."
        return "Whether another move would hold is not proved."

    def _deed(self) -> str:
        """What a move that spoils nothing does on the board."""
        move, them = self._move, self._them
        board, next_board = move.board, move.next_board
        deeds = []
        if move.cell in threats(board, self._rival):
            deeds.append("blocks the threat")
        made = threats(next_board, self._mark)
        if len(made) > 1:
            deeds.append(f"makes a fork, threatening {self._list(made, 'and')} at once")
        elif made:
            deeds.append(f"threatens to win at {self._list(made)}")
        if deeds:
            return " and ".join(deeds)
        if forks(board, self._rival) and not forks(next_board, self._rival):
            return f"stops {them} from making a fork"
        if prepared := set(forks(next_board, self._mark)) - set(forks(board, self._mark)):
            return f"prepares a fork at {self._list(sorted(prepared))}"
        if len(board.get_available_moves()) == self._rules.cells:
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
            is_forced = len(move.draws) == 1 < len(move.board.get_available_moves())
            return "No other move holds the draw." if is_forced else "With best play it is a draw."
        return _UNPROVED

    def _now(self) -> str:
        """How the game stands after a win was passed up."""
        move = self._move
        if dangers := threats(move.next_board, self._rival):
            return f"Now {self._them} can win at {self._list(dangers)}."
        return {
            "win": f"{self._us} can still force a win.",
            "draw": "Now it is a draw with best play.",
            "loss": f"Now {self._them} can force a win.",
            None: _UNPROVED,
        }[move.after]

    def _forking(self, board: Board, cells: Sequence[int]) -> list[int]:
        return [cell for cell in forks(board, board.next_mark) if cell in cells]

    def _threat_count(self, board: Board, cell: int) -> str:
        mark, board = board.next_mark, board.copy()
        board.place_move(cell, mark)
        return _COUNTS.get(len(threats(board, mark)), "many")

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
        *others, last = map(self._name, cells[:_MOST_NAMED])
        return f"{', '.join(others)} {joint} {last}" if others else last

    @staticmethod
    def _capital(phrase: str) -> str:
        """A phrase fit to open a sentence. A cell's name keeps its small letter."""
        return phrase if phrase[1].isdigit() else phrase[0].upper() + phrase[1:]
