"""`hard` finds a win by a chain of fours within its second, and stops one when it defends."""

from collections.abc import Callable, Iterator
from random import Random

from bench.engine import Row
from bench.engine.puzzles import RULES, Cells, gaps, puzzle, shortest_chain
from bench.engine.timed import Timed
from ttt import Board, bot

LONGEST = 15  # moves of the attacker's own, the winning one included
DECOYS = (0, 1, 2, 3)  # one puzzle of each length with so many

Choose = Callable[[Board], int]


def board_of(x: Cells, o: Cells) -> Board:
    board = Board(RULES)
    for mark, cells in ("X", x), ("O", o):
        for cell in cells:
            board.place_move(cell, mark)
    return board


def is_won(choose: Choose, length: int, x: Cells, o: Cells) -> bool:
    """Whether X wins in no more moves than the chain has, with `choose` playing both sides."""
    board = board_of(x, o)
    for _ in range(2 * length - 1):
        if not board.is_over():
            board.place_move(choose(board), board.next_mark)
    return board.check_winner() == "X"


def is_stopped(choose: Choose, length: int, x: Cells, o: Cells) -> bool:
    """Whether X has no chain left once O, to move, has played any fours and one quiet move."""
    # With a mark fewer it is O's turn.
    o = next(o - {cell} for cell in sorted(o) if is_fair(length, x, o - {cell}))
    while True:
        o |= {choose(board_of(x, o))}
        if not (wins := gaps(o, x, 1)):
            return shortest_chain(x, o) is None
        if len(wins) > 1:
            return True
        x |= wins.pop()


def is_fair(length: int, x: Cells, o: Cells) -> bool:
    """Whether the chain is as long as ever, and O can stop it. A four may only put it off."""
    quiet = frozenset().union(*gaps(x, o, 2)).difference(*gaps(o, x, 2))
    return shortest_chain(x, o) == length and any(
        shortest_chain(x, o | {cell}) is None for cell in quiet
    )


def run() -> Iterator[Row]:
    random = Random(0)
    cases = [
        (length, *puzzle(length, decoys, random))
        for length in range(3, LONGEST + 1)
        for decoys in DECOYS
    ]
    for what, is_passed in ("won", is_won), ("stopped", is_stopped):
        hard = Timed(bot("hard", seed=0))
        count = sum(is_passed(hard.get_move, *case) for case in cases)
        measured = f"{count} of {len(cases)}, the slowest move in {max(hard.times):.2f} s"
        yield Row(f"chains of 3 to {LONGEST} moves {what}", measured, "all", count == len(cases))
