"""What each move of a game did to its result, and where the game turned."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from ttt.board import Board
from ttt.coach.findings import Finding, examine, examine_last, given
from ttt.coach.sentences import Coach
from ttt.game import Game
from ttt.rules import Rules
from ttt.search.deadline import Deadline, require_budget
from ttt.search.verdict import OPPOSITE, Value
from ttt.words import Joined


@dataclass(frozen=True)
class Review:
    """The facts of a game, as far as it has been examined. It is stored, and holds no words.

    An early proof can settle a later move, so nothing is told until every position is examined.
    """

    findings: tuple[Finding, ...] = ()  # of the latest positions, in the order of play
    turned: int | None = None  # the index of the move from which its side is lost to the end

    @property
    def done(self) -> int:
        """How many moves have been examined."""
        return max(len(self.findings) - 1, 0)

    def decisive(self, rules: Rules, winner: str | None) -> int | None:
        """Where the game turned, unless the side that was lost did not go on to lose."""
        if self.turned is None or winner != rules.side_of(rules.mark_of_move(self.turned + 1)):
            return None
        return self.turned

    def instead(self, index: int) -> int | None:
        """A cell that was not shown to lose, in place of the losing move at this index."""
        return self.findings[index].defence


@dataclass(frozen=True)
class MoveReview:
    """`before` and `after` are the mover's result with best play, or None where not proved.

    `best` holds the cells shown to keep the `before` result.
    """

    cell: int
    mark: str
    before: Value | None
    after: Value | None
    best: tuple[int, ...]
    comment: Joined


def review_game(rules: Rules, moves: Sequence[int], seconds: float = 1.0) -> Review:
    """The whole review of a game between two sides, with about `seconds` for each move."""
    review = Review()
    while review.done < len(moves):
        review = advance(rules, moves, review, seconds)
    return review


def advance(rules: Rules, moves: Sequence[int], review: Review, seconds: float) -> Review:
    """The review with one more move examined, in about `seconds` at most."""
    if len(rules.sides) != 2:
        raise ValueError("only a game between two sides can be reviewed")
    require_budget(seconds)
    deadline, index = Deadline(seconds), len(moves) - 1 - review.done
    last = Game.from_moves(moves, rules).board
    findings = review.findings or (examine_last(last, deadline.share(0.5)),)
    board = Game.from_moves(moves[:index], rules).board
    findings = examine(board, moves[index], findings[0], deadline), *findings
    return Review(findings) if index else settle(board, moves, findings)


def settle(board: Board, moves: Sequence[int], findings: Sequence[Finding]) -> Review:
    """Each finding already holds what the next one proved. This carries proofs the other way."""
    settled, value, turned = [], findings[0].value, None
    for index, (before, cell) in enumerate(_replayed(board, moves)):
        settled.append(given(findings[index], value, before.get_available_moves()))
        result = settled[-1].result_of(cell)
        if turned is None or result != value:
            turned = index if result == "loss" else None
        value = OPPOSITE.get(result)
    return Review((*settled, findings[-1]), turned)


def tell(
    board: Board, moves: Sequence[int], review: Review, coach: type[Coach] = Coach
) -> Iterator[MoveReview]:
    """The finished review of these moves from this board, in words. It needs no search."""
    steps = zip(_replayed(board, moves), pairwise(review.findings), strict=True)
    for (before, cell), (found, later) in steps:
        best = found.proved.get(found.value, ()) if found.value else ()
        comment = coach(before, cell, found, later).comment()
        yield MoveReview(cell, before.next_mark, found.value, found.result_of(cell), best, comment)


def _replayed(board: Board, moves: Sequence[int]) -> Iterator[tuple[Board, int]]:
    """Each cell and the board that it is played on, which is one copy that keeps changing."""
    board = board.copy()
    for cell in moves:
        yield board, cell
        board.place_move(cell, board.next_mark)
