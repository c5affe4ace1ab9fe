"""What each move of a game did to its result."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from ttt.analysis import Verdict, analyse
from ttt.coach import Move, comment
from ttt.game import Game
from ttt.rules import Rules

_ANSWER_SHARE = 0.2  # of the time, kept for finding the answer to a losing move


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
    cell = moves[index]
    board = Game.from_moves(moves[:index], rules).board
    next_board = Game.from_moves(moves[: index + 1], rules).board
    verdicts = analyse(board, seconds * (1 - _ANSWER_SHARE))
    before, after = _result_of(verdicts), verdicts[cell].result
    best = tuple(sorted(each for each in verdicts if before and verdicts[each].result == before))
    gave_it_away = after == "loss" and before != "loss"
    replies = analyse(next_board, seconds * _ANSWER_SHARE) if gave_it_away else {}
    move = Move(
        cell=cell,
        board=board,
        next_board=next_board,
        before=before,
        after=after,
        wins=_fastest_wins(verdicts),
        draws=sorted(each for each in verdicts if verdicts[each].result == "draw"),
        answers=_fastest_wins(replies),
    )
    return MoveReview(cell, board.next_mark, before, after, best, comment(move))


def _result_of(verdicts: Mapping[int, Verdict]) -> str | None:
    """Short of a win, one cell that is not proved leaves the whole position unproved."""
    results = {verdict.result for verdict in verdicts.values()}
    return next(result for result in ("win", None, "draw", "loss") if result in results)


def _fastest_wins(verdicts: Mapping[int, Verdict]) -> list[int]:
    plies = {cell: verdict.plies for cell, verdict in verdicts.items() if verdict.result == "win"}
    fewest = min(filter(None, plies.values()), default=None)
    return sorted(cell for cell in plies if plies[cell] == fewest)
