"""What a person can see on the board without searching: threats and forks."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import permutations

from ttt.board import Board
from ttt.rules import EMPTY, lines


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
