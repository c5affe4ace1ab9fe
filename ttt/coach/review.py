"""What each move of a game did to its side's chances, and where the game turned."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from ttt.board import Board
from ttt.coach.estimates import CHANCES, STEPS
from ttt.coach.findings import Finding, dig, examine, examine_last, given
from ttt.coach.sentences import Coach
from ttt.game import Game
from ttt.rules import Rules
from ttt.search.verdict import OPPOSITE, Value
from ttt.words import Joined

FULL_LENGTH = 60  # a longer game shares out the steps of so many moves
COSTLY = 0.05  # a smaller fall in the chance may be only the estimates' noise
DIGS = 3  # the most positions of a game that get a deeper search


@dataclass(frozen=True)
class Review:
    """The facts of a game, as far as it has been examined. It is stored, and holds no words.

    An early proof can settle a later move, so nothing is told until every position has a finding.
    """

    findings: tuple[Finding, ...] = ()  # of the latest positions, in the order of play
    turned: int | None = None  # the index of the move from which its side is lost to the end

    @property
    def examined(self) -> int:
        """How many positions, from the last. A review from before estimates has proofs of more."""
        return sum(finding.chance is not None for finding in self.findings)

    def decisive(self, rules: Rules, winner: str | None) -> int | None:
        """Where the game turned, unless the side that was lost did not go on to lose."""
        if self.turned is None or winner != rules.side_of(rules.mark_of_move(self.turned + 1)):
            return None
        return self.turned

    def instead(self, index: int) -> int | None:
        """A cell that was not shown to lose, in place of the losing move at this index."""
        found = self.findings[index]
        return None if found.value == "loss" else found.suggested

    def chances(self, index: int, cell: int) -> tuple[float, float] | None:
        """The mover's before this move and after it, once every position has been examined."""
        found, later = self.findings[index : index + 2]
        if self.findings[0].chance is None or found.chance is None or later.chance is None:
            return None
        result = found.result_of(cell)
        after = CHANCES[result] if result else round(1 - later.chance, 3)
        if found.value:
            return CHANCES[found.value], min(after, CHANCES[found.value])
        return found.chance, after

    def mistakes(self, moves: Sequence[int]) -> list[int]:
        """The indexes of the costly moves that had a better one: the worst, or latest, first."""
        costs = {}
        for index, cell in enumerate(moves):
            if (pair := self.chances(index, cell)) and cell != self.findings[index].suggested:
                costs[index] = round(pair[0] - pair[1], 3)
        worst = sorted(costs, key=lambda index: (costs[index], index), reverse=True)
        return [index for index in worst if costs[index] >= COSTLY]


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
    chance: float | None
    suggested: int | None
    comment: Joined


def review_game(rules: Rules, moves: Sequence[int], steps: int = STEPS) -> Review:
    """The whole review of a game between two sides."""
    review = Review()
    while review.examined <= len(moves):
        review = advance(rules, moves, review, steps)
    return review


def advance(rules: Rules, moves: Sequence[int], review: Review, steps: int) -> Review:
    """The review with one more position examined."""
    if len(rules.sides) != 2:
        raise ValueError("only a game between two sides can be reviewed")
    steps = steps * FULL_LENGTH // max(len(moves), FULL_LENGTH)
    index, edge = len(moves) - review.examined, len(review.findings) - review.examined
    board, later = Game.from_moves(moves[:index], rules).board, review.findings[edge:]
    *earlier, stored = review.findings[:edge] or [Finding()]
    if later:
        found = examine(board, moves[index], stored, later[0], steps)
    else:
        found = examine_last(board, stored, steps)
    if index:
        return Review((*earlier, found, *later), review.turned)
    return _checked(rules, moves, settle(board, moves, (found, *later)), steps)


def _checked(rules: Rules, moves: Sequence[int], review: Review, steps: int) -> Review:
    """Moves the turning point back, for as long as a deeper search shows it was already lost."""
    for _ in range(DIGS):
        findings, turned = list(review.findings), review.turned
        if turned is None or findings[turned].value:
            break
        findings[turned] = dig(
            Game.from_moves(moves[:turned], rules).board, findings[turned], steps
        )
        for index in reversed(range(turned)):
            stored, later = findings[index : index + 2]
            if later.value and not stored.result_of(moves[index]):
                board = Game.from_moves(moves[:index], rules).board
                findings[index] = examine(board, moves[index], stored, later, steps)
        review = settle(Board(rules), moves, findings)
        if review.turned == turned:
            break
    return review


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
    """The review of these moves from this board, in words. It needs no search."""
    steps = zip(_replayed(board, moves), pairwise(review.findings), strict=True)
    mistakes = review.mistakes(moves)
    for index, ((before, cell), (found, later)) in enumerate(steps):
        chances = review.chances(index, cell)
        yield MoveReview(
            cell,
            before.next_mark,
            before=found.value,
            after=found.result_of(cell),
            best=found.proved.get(found.value, ()) if found.value else (),
            chance=chances[1] if chances else None,
            suggested=found.suggested if chances else None,
            comment=coach(before, cell, found, later, index in mistakes).comment(),
        )


def _replayed(board: Board, moves: Sequence[int]) -> Iterator[tuple[Board, int]]:
    """Each cell and the board that it is played on, which is one copy that keeps changing."""
    board = board.copy()
    for cell in moves:
        yield board, cell
        board.place_move(cell, board.next_mark)
