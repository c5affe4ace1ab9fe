"""Iterative deepening over the few best-looking cells, for positions that cannot be proved."""

from contextlib import suppress
from dataclasses import dataclass
from math import inf, log

from ttt.search.classic.grid import members
from ttt.search.classic.heuristic import best_first, promising, strength
from ttt.search.classic.position import MOVER, NEXT, Position
from ttt.search.classic.shapes import Shapes
from ttt.search.deadline import TABLE_SIZE, Deadline, OutOfTimeError
from ttt.search.verdict import Guess

WON = 1e15  # above any guess
ROOT_WIDTH = 14
WIDTH = 7
CROWD_WIDTH = 4  # with three or four sides there are no cut-offs, so look at fewer cells
DEFENCE = 0.7  # the depth that an answer to a three costs, since there are so few
SWING = 75  # a move seldom lowers a quiet position's value by more, or raises it by twice this
OVERTIME = 2  # how much deeper threes are answered, so that none is left hanging


def best_guess(position: Position, cells: list[int], depth: int, deadline: Deadline) -> Guess:
    """The best of `cells`, which come best-looking first, up to `depth` moves ahead."""
    search: _Duel | _Crowd
    if len(position.marks) == 2:
        shapes = Shapes.of(position)
        search, cells = _Duel(position, shapes, deadline), shapes.best_first(cells)
    else:
        search = _Crowd(position, deadline)
    cells, scores = cells[:ROOT_WIDTH], []
    with suppress(OutOfTimeError):
        for ahead in range(min(depth, position.empty.bit_count())):
            best = -inf
            for rank, cell in enumerate(cells.copy()):
                value = search.value_of_move(cell, rank, ahead, best)
                if value > best:
                    # The last round's choice goes first, so even half a round improves on it.
                    best = value
                    cells.remove(cell)
                    cells.insert(0, cell)
            scores.append(best)
            if abs(best) >= WON:
                break
    return Guess.after(scores, cells[0])


@dataclass(slots=True)
class _Seen:
    """A position's cells, best first, and the bounds on its value when searched to `depth`."""

    cells: list[int]
    depth: float = -inf
    low: float = -inf
    high: float = inf


class _Duel:
    """Alpha-beta between two sides. Forced moves cost no depth."""

    def __init__(self, position: Position, shapes: Shapes, deadline: Deadline) -> None:
        self._root = position, shapes
        self._deadline = deadline
        self._table: dict[bytes, _Seen] = {}

    def value_of_move(self, cell: int, rank: int, depth: int, to_beat: float) -> float:
        return self._try(*self._root, cell, rank, depth, to_beat, inf)

    def _try(
        self,
        position: Position,
        shapes: Shapes,
        cell: int,
        rank: int,
        depth: float,
        alpha: float,
        beta: float,
    ) -> float:
        """A cell that is not the first choice gets a glance, and a full look only if it shines."""
        position, shapes = position.play(cell), shapes.play(cell)
        if rank and depth > 0:
            glance = -self._value(
                position, shapes, max(depth - log(rank + 1), 0), -alpha - 1, -alpha
            )
            if glance <= alpha:
                return glance
        return -self._value(position, shapes, depth, -beta, -alpha)

    def _value(
        self, position: Position, shapes: Shapes, depth: float, alpha: float, beta: float
    ) -> float:
        won = WON + position.empty.bit_count()  # sooner is better
        if position.wins(MOVER):
            return won
        if blocks := position.wins(NEXT):
            return self._try(position, shapes, members(blocks)[0], 0, depth, alpha, beta)
        if position.forks(MOVER):
            return won - 2
        if not position.empty:
            return 0
        is_threatened = position.forks(NEXT)
        if depth <= (-OVERTIME if is_threatened else 0):
            return shapes.value()
        if not is_threatened and abs(alpha) < WON:
            guess, swing = shapes.value(), SWING * depth
            if not alpha - 2 * swing < guess < beta + swing:
                return guess

        self._deadline.check()
        seen = self._table.get(shapes.text)
        if seen is None:
            if len(self._table) >= TABLE_SIZE:
                self._table.clear()
            cells = members(position.replies()) if is_threatened else shapes.empty()
            seen = self._table[shapes.text] = _Seen(shapes.best_first(cells)[:WIDTH])
        if seen.low >= (beta if seen.depth >= depth else WON):
            return seen.low
        if seen.high <= (alpha if seen.depth >= depth else -WON):
            return seen.high

        best, cells, left = 3 - won, seen.cells, depth - (DEFENCE if is_threatened else 1)
        for rank, cell in enumerate(cells):
            value = self._try(position, shapes, cell, rank, left, max(alpha, best), beta)
            if value > best:
                best = value
                cells.insert(0, cells.pop(rank))
                if best >= beta:
                    break
        seen.depth = depth
        seen.low, seen.high = best if best > alpha else -inf, best if best < beta else inf
        return best


class _Crowd:
    """Max-n for three or four sides: each does what is best for itself."""

    def __init__(self, position: Position, deadline: Deadline) -> None:
        self._root = position
        self._deadline = deadline

    def value_of_move(self, cell: int, rank: int, depth: int, to_beat: float) -> float:
        return self._values(self._root.play(cell), depth)[-1]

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
