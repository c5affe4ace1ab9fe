"""What each move of a game did to its result."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from ttt.coach.analysis import OPPOSITE, Verdict, analyse
from ttt.coach.sentences import Coach, Evidence
from ttt.coach.tactics import Tactician
from ttt.game import Game
from ttt.rules import Rules
from ttt.search.deadline import require_budget
from ttt.search.solver import Value

_REPLY_SHARE = 0.4  # of the time, kept for the position after the move
_BEST_FIRST: tuple[Value | None, ...] = ("win", None, "draw", "loss")


@dataclass(frozen=True)
class MoveReview:
    """`before` and `after` are the mover's result with best play, or None where not proved.

    `best` holds the cells that keep the `before` result.
    """

    cell: int
    mark: str
    before: str | None
    after: str | None
    best: tuple[int, ...]
    comment: str


def review_move(rules: Rules, moves: Sequence[int], index: int, seconds: float = 1.0) -> MoveReview:
    """Review `moves[index]` of a game between two sides, in about `seconds` at most."""
    if len(rules.sides) != 2:
        raise ValueError("only a game between two sides can be reviewed")
    if not 0 <= index < len(moves):
        raise ValueError(f"a game of {len(moves)} moves has no move at index {index}")
    require_budget(seconds)
    cell = moves[index]
    board = Game.from_moves(moves[:index], rules).board
    next_board = Game.from_moves(moves[: index + 1], rules).board
    verdicts = analyse(board, seconds * (1 - _REPLY_SHARE))
    after = verdicts[cell].result
    replies: dict[int, Verdict] = {}
    # The time was shared among all the cells, so the one that was played gets a search of its own.
    if after is None or (after == "loss" and _result_of(verdicts) != "loss"):
        replies = analyse(next_board, seconds * _REPLY_SHARE)
        after = after or OPPOSITE.get(_result_of(replies))
        verdicts[cell] = Verdict(after)
    before = _result_of(verdicts)
    best = tuple(sorted(each for each in verdicts if before and verdicts[each].result == before))
    move = Evidence(
        cell=cell,
        board=board,
        next_board=next_board,
        before=before,
        after=after,
        wins=_fastest_wins(verdicts),
        draws=sorted(each for each in verdicts if verdicts[each].result == "draw"),
        answers=_fastest_wins(replies),
    )
    coach = (Tactician if rules.is_classic else Coach)(move)
    return MoveReview(cell, board.next_mark, before, after, best, coach.comment())


def _result_of(verdicts: Mapping[int, Verdict]) -> Value | None:
    """Short of a win, one unproved cell leaves the position unproved. A full board is a draw."""
    results = {verdict.result for verdict in verdicts.values()}
    return next((result for result in _BEST_FIRST if result in results), "draw")


def _fastest_wins(verdicts: Mapping[int, Verdict]) -> list[int]:
    plies = {cell: verdict.plies for cell, verdict in verdicts.items() if verdict.result == "win"}
    fewest = min(filter(None, plies.values()), default=None)
    return sorted(cell for cell in plies if plies[cell] == fewest)
