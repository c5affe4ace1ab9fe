"""Ultimate by rule of thumb, with no search."""

from random import Random

from ttt.rules import EMPTY
from ttt.variants.state import marked
from ttt.variants.ultimate import LINES, WHERE, Ultimate, owner, small_board


def amateur(state: Ultimate, random: Random) -> int:
    """Wins, else gives no win away, else takes a small board, else gives none away."""

    def worth(cell: int) -> tuple[bool, ...]:
        after = state.play(cell)
        if after.outcome:
            return after.outcome.winner is not None, True
        rival = after.mark
        gifts = [b for b in after.allowed() if _can_take(rival, small_board(after.cells, b))]
        loses = any(owner(marked(after.owners, board, rival)) == rival for board in gifts)
        return False, not loses, after.owners[WHERE[cell][0]] == state.mark, not gifts

    cells = state.moves()
    random.shuffle(cells)
    return max(cells, key=worth)


def _can_take(mark: str, small: str) -> bool:
    threats = (EMPTY + mark + mark, mark + EMPTY + mark, mark + mark + EMPTY)
    return any(small[a] + small[b] + small[c] in threats for a, b, c in LINES)
