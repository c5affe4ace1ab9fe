"""What each move of a game did to its result, and where the game turned."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from ttt.board import Board
from ttt.coach.findings import Finding, Results, examine, examine_last
from ttt.coach.sentences import Coach, Evidence
from ttt.coach.tactics import Tactician
from ttt.game import Game
from ttt.rules import Rules
from ttt.search.deadline import Deadline, require_budget
from ttt.search.verdict import OPPOSITE, Value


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
    comment: str


@dataclass(frozen=True)
class Review:
    """A review as far as it has got. It is stored as JSON, by these names.

    An early proof can settle a later move, so nothing is said until every position is examined.
    """

    findings: tuple[Finding, ...] = ()  # while it is under way; the last position first
    moves: tuple[MoveReview, ...] = ()  # once it is finished
    defences: tuple[int | None, ...] = ()  # for each move that loses, a cell not shown to

    @property
    def done(self) -> int:
        """How many moves have been examined."""
        return len(self.moves) or max(len(self.findings) - 1, 0)

    def decisive(self, rules: Rules, winner: str | None) -> int | None:
        """The index of the loser's move from which the loss is proved to the end.

        In a review stored by release 1.0.0, only the following move may have a move's result.
        """
        if winner is None:
            return None
        found = None
        following: Value | None = None
        for index, move in reversed(list(enumerate(self.moves))):
            is_winner = rules.side_of(move.mark) == winner
            result = move.after or OPPOSITE.get(following)
            if result != ("win" if is_winner else "loss"):
                break
            following = move.before
            if not is_winner:
                found = index
        return found

    def instead(self, index: int) -> int | None:
        """A cell that was not shown to lose, in place of the losing move at this index."""
        move = self.moves[index]
        if self.defences:
            return self.defences[index]
        # Release 1.0.0 stored no defences.
        return move.best[0] if move.best and move.before != "loss" else None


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
    findings += (examine(board, moves[index], findings[-1], deadline),)
    if index:
        return Review(findings)
    in_order = findings[::-1]
    told = tuple(tell(board, moves, in_order))
    defences = (
        None if move.before == "loss" else finding.defence
        for move, finding in zip(told, in_order[:-1], strict=True)
    )
    return Review(moves=told, defences=tuple(defences))


def tell(board: Board, moves: Sequence[int], findings: Sequence[Finding]) -> Iterator[MoveReview]:
    """Review these moves from this board, given the finding for each position on the way.

    Each finding already holds what the next one proved. This carries proofs the other way.
    """
    before = findings[0].value
    for cell, (finding, later) in zip(moves, pairwise(findings), strict=True):
        next_board = board.copy()
        next_board.place_move(cell, board.next_mark)
        results = _given(before, finding.results(board))
        after = results[cell]
        cells = {value: [c for c in results if results[c] == value] for value in OPPOSITE.values()}
        evidence = Evidence(
            cell=cell,
            board=board,
            next_board=next_board,
            before=before,
            after=after,
            wins=finding.fastest or cells["win"],
            draws=cells["draw"],
            losses=cells["loss"],
            answers=later.fastest,
            defence=finding.defence,
        )
        comment = (Tactician if board.rules.variant == "classic" else Coach)(evidence).comment()
        best = tuple(cells[before]) if before else ()
        yield MoveReview(cell, board.next_mark, before, after, best, comment)
        board, before = next_board, OPPOSITE.get(after)


def _given(value: Value | None, results: Results) -> Results:
    """What follows for the cells from the value of their position."""
    if value == "loss":
        return dict.fromkeys(results, value)
    unproved = [cell for cell in results if results[cell] is None]
    if value and value not in results.values() and len(unproved) == 1:
        return results | {unproved[0]: value}
    return results
