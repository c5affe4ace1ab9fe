"""Iterative deepening over the few best-looking cells, for positions that cannot be proved."""

from contextlib import suppress
from math import inf

from ttt.search.deadline import Deadline, OutOfTimeError
from ttt.search.grid import members
from ttt.search.heuristic import best_first, promising, strength
from ttt.search.position import MOVER, NEXT, Position
from ttt.search.solver import TABLE_SIZE

WON = 1e15  # above any strength
TEMPO = 1.3  # the mover's lines are worth more, since it extends one first
ROOT_WIDTH = 14
WIDTH = 7
CROWD_WIDTH = 4  # with three or four sides there are no cut-offs, so look at fewer cells


def best_guess(position: Position, cells: list[int], depth: int, deadline: Deadline) -> int:
    """The best of `cells`, which come best-looking first, up to `depth` moves ahead."""
    cells = cells[:ROOT_WIDTH]
    search = _Duel(deadline) if len(position.marks) == 2 else _Crowd(deadline)
    with suppress(OutOfTimeError):
        for ahead in range(1, min(depth, position.empty.bit_count()) if len(cells) > 1 else 0):
            best = -inf
            for cell in cells.copy():
                value = search.value_of_move(position.play(cell), ahead, best)
                if value > best:
                    # The last round's choice goes first, so even half a round improves on it.
                    best = value
                    cells.remove(cell)
                    cells.insert(0, cell)
            if abs(best) >= WON:
                break
    return cells[0]


class _Duel:
    """Alpha-beta between two sides. Forced moves cost no depth."""

    def __init__(self, deadline: Deadline) -> None:
        self._deadline = deadline
        self._cells: dict[tuple[int, ...], list[int]] = {}

    def value_of_move(self, after: Position, depth: int, to_beat: float) -> float:
        return -self._value(after, depth, -inf, -to_beat)

    def _value(self, position: Position, depth: int, alpha: float, beta: float) -> float:
        won = WON + position.empty.bit_count()  # sooner is better
        if position.wins(MOVER):
            return won
        if blocks := position.wins(NEXT):
            return -self._value(position.play(members(blocks)[0]), depth, -beta, -alpha)
        if position.forks(MOVER):
            return won - 2
        if depth == 0 or not position.empty:
            return TEMPO * strength(position, MOVER) - strength(position, NEXT)

        self._deadline.check()
        cells = self._candidates(position)
        best = 3 - won
        for index, cell in enumerate(cells):
            value = -self._value(position.play(cell), depth - 1, -beta, -max(alpha, best))
            if value > best:
                best = value
                cells.insert(0, cells.pop(index))
                if best >= beta:
                    break
        return best

    def _candidates(self, position: Position) -> list[int]:
        """Kept from round to round, in the order that the last one found best."""
        cells = self._cells.get(position.marks)
        if cells is None:
            replies = position.replies()
            choices = promising(position) if replies == position.empty else replies
            if len(self._cells) >= TABLE_SIZE:
                self._cells.clear()
            cells = self._cells[position.marks] = best_first(position, members(choices))[:WIDTH]
        return cells


class _Crowd:
    """Max-n for three or four sides: each does what is best for itself."""

    def __init__(self, deadline: Deadline) -> None:
        self._deadline = deadline

    def value_of_move(self, after: Position, depth: int, to_beat: float) -> float:
        return self._values(after, depth)[-1]

    def _values(self, position: Position, depth: int) -> list[float]:
        """What the position is worth to each side."""
        self._deadline.check()
        sides = range(len(position.marks))
        if position.wins(MOVER):
            won = WON + position.empty.bit_count()
            return [won if side == MOVER else -won for side in sides]
        if blocks := position.wins(NEXT):
            cells = members(blocks)[:1]
        elif depth > 0 and position.empty:
            cells = best_first(position, members(promising(position)))[:CROWD_WIDTH]
        else:
            strengths = [strength(position, side) for side in sides]
            return [own - sum(strengths) / len(sides) for own in strengths]
        outcomes = (self._values(position.play(cell), depth - 1) for cell in cells)
        *others, mover = max(outcomes, key=lambda values: values[-1])
        return [mover, *others]
