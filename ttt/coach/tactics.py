"""What a person can see on a classic board without searching: threats and forks."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import permutations

from ttt.board import Board
from ttt.coach.sentences import Coach
from ttt.notation import mark_symbol
from ttt.rules import EMPTY, lines

_COUNTS = {2: "two", 3: "three", 4: "four", 5: "five"}


def threats(board: Board, mark: str) -> list[int]:
    """The cells where `mark` would complete a line, ascending."""
    return sorted({cell for (cell,) in _gaps(board, mark, 1)})


def forks(board: Board, mark: str) -> list[int]:
    """The cells where `mark` would make two or more new threats at once, ascending."""
    made: dict[int, set[int]] = defaultdict(set)
    for gap in _gaps(board, mark, 2):
        for cell, threat in permutations(gap):
            made[cell].add(threat)
    return sorted(cell for cell in made if len(made[cell]) > 1)


def _gaps(board: Board, mark: str, missing: int) -> Iterator[list[int]]:
    """The empty cells of each line that the side of `mark` holds but for `missing` cells."""
    rules, text = board.rules, "".join(board.rows())
    allies = [ally for ally in rules.marks if rules.side_of(ally) == rules.side_of(mark)]
    held = {cell for cell, holder in enumerate(text) if holder in allies}
    for line in lines(rules.size, rules.k):
        gap = [cell for cell in line if cell not in held]
        if len(gap) == missing and all(text[cell] == EMPTY for cell in gap):
            yield gap


class Tactician(Coach):
    """The coach for classic, where a line is good and a mark stays."""

    def _wins_at_once(self, board: Board) -> list[int]:
        return threats(board, board.next_mark)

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
        if forking := self._forking(move.next_board, move.answers):
            answer = forking[0]
            count = self._threat_count(move.next_board, answer)
            return f"{rival} answers {self._name(answer)}, with {count} threats at once"
        return super()._refutation()

    def _way_to_win(self) -> str:
        if forking := self._forking(self._move.board, self._move.wins):
            return f"{self._any(forking)} wins with a fork"
        return super()._way_to_win()

    def _deed(self) -> str:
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
        return ""

    def _forking(self, board: Board, cells: Sequence[int]) -> list[int]:
        return [cell for cell in forks(board, board.next_mark) if cell in cells]

    def _threat_count(self, board: Board, cell: int) -> str:
        mark, board = board.next_mark, board.copy()
        board.place_move(cell, mark)
        return _COUNTS.get(len(threats(board, mark)), "many")
