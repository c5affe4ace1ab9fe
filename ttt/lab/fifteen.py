"""Pick 15: claim numbers from 1 to 9 in turn, and win with three that sum to 15.

Laid out as a magic square, those triples are exactly the lines of tic-tac-toe.
"""

from collections import Counter
from collections.abc import Iterator, Set
from dataclasses import dataclass
from functools import cache
from itertools import combinations

from ttt.board import Board
from ttt.players import HumanPlayer

SQUARE = (8, 1, 6, 3, 5, 7, 4, 9, 2)  # the number of each cell
TOTAL = 15


class NumberPicker(HumanPlayer):
    """A person who types the numbers 1 to 9 in place of cells."""

    def _read(self, text: str, board: Board) -> int:
        cells = {str(number): cell for cell, number in enumerate(SQUARE)}
        if (number := text.strip()) not in cells:
            raise ValueError(f"{number!r} is not a number from 1 to 9")
        if not board.is_valid_move(cells[number]):
            raise ValueError(f"{number} is taken: choose a number that is left")
        return cells[number]


@dataclass(frozen=True)
class Record:
    """Games counted by result, and one that was not won: the shortest loss, else a draw."""

    wins: int
    draws: int
    losses: int
    failure: tuple[int, ...] | None


@cache
def bruck_record(mark: str, win_first: bool = False) -> Record:
    """How the rule fares as `mark`, over every choice of the opponent and every tie of its own."""
    board = Board()

    def games(moves: tuple[int, ...]) -> Iterator[tuple[tuple[int, ...], str | None]]:
        if board.is_over():
            yield moves, board.check_winner()
            return
        ours = board.next_mark == mark
        for cell in bruck_cells(board, win_first) if ours else board.get_available_moves():
            board.place_move(cell, board.next_mark)
            yield from games((*moves, cell))
            board.undo_move()

    winners = dict(games(()))
    tally = Counter(winners.values())
    failure = min(
        (moves for moves, winner in winners.items() if winner != mark),
        key=lambda moves: (winners[moves] is None, len(moves)),
        default=None,
    )
    wins, draws = tally[mark], tally[None]
    return Record(wins, draws, len(winners) - wins - draws, failure)


def numbers_held(board: Board, mark: str) -> set[int]:
    """The numbers that `mark` has claimed; for the empty mark, those that are left."""
    return {n for n, held in zip(SQUARE, "".join(board.rows()), strict=True) if held == mark}


def bruck_cells(board: Board, win_first: bool = False) -> list[int]:
    """Every cell that Uri Bruck's rule of thumb allows for the side to move, ascending.

    The rule: start with 5; else block a pair; else complete a pair; else make the most pairs
    that can still be completed. With `win_first`, completing comes before blocking.
    """
    mine = numbers_held(board, board.next_mark)
    free = {SQUARE[cell] for cell in board.get_available_moves()}
    numbers = _follow_rule(mine, set(SQUARE) - mine - free, free, win_first)
    return sorted(map(SQUARE.index, numbers))


def _follow_rule(mine: Set[int], theirs: Set[int], free: Set[int], win_first: bool) -> Set[int]:
    if not mine and 5 in free:
        return {5}
    blocks, wins = _completions(theirs, free), _completions(mine, free)
    if urgent := (wins or blocks) if win_first else (blocks or wins):
        return urgent
    pairs = {n: sum(TOTAL - n - held in free - {n} for held in mine) for n in free}
    most = max(pairs.values())
    return {n for n in free if pairs[n] == most}


def _completions(held: Set[int], free: Set[int]) -> Set[int]:
    return free & {TOTAL - a - b for a, b in combinations(held, 2)}
