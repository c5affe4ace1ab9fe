"""What each move is worth with best play, as far as that can be proved in the time given."""

from collections.abc import Sequence

from ttt.board import Board
from ttt.search.deadline import NEVER, Deadline, require_budget
from ttt.search.engines import engine_for, is_solved_at_once
from ttt.search.verdict import Verdict


def analyse(board: Board, seconds: float = 1.0) -> dict[int, Verdict]:
    """The verdict on each legal cell for `board.next_mark`; nothing for a finished board.

    Classic 3×3 and the small variants are always solved in full. With three or four sides, only
    an immediate win is proved.
    """
    require_budget(seconds)
    return {} if board.is_over() else judge(board, Deadline(seconds))


def judge(board: Board, deadline: Deadline, focus: Sequence[int] = ()) -> dict[int, Verdict]:
    """`analyse` for an unfinished board. A `focus` keeps the search to those cells."""
    rules = board.rules
    found = engine_for(rules).verdicts(
        board.state, NEVER if is_solved_at_once(rules) else deadline, focus
    )
    return dict.fromkeys(board.get_available_moves(), Verdict()) | found
