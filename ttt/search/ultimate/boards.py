"""Ultimate as its searches see it. Sides are 0 for X and 1 for O, and sets of boards are bits."""

from collections.abc import Sequence
from functools import cache, cached_property
from math import inf
from typing import NamedTuple

from ttt.rules import EMPTY, MARKS, line_bits
from ttt.variants.ultimate import Ultimate, small_board

ALL = 0b111_111_111
ANYWHERE = 9  # in place of the board that the mover is sent to
_LINES = line_bits(3, 3)


@cache
def members(bits: int) -> tuple[int, ...]:
    return tuple(place for place in range(9) if bits >> place & 1)


@cache
def has_line(bits: int) -> bool:
    return any(bits & line == line for line in _LINES)


@cache
def completions(bits: int) -> int:
    """The places, free or not, that would give these a line."""
    return sum(1 << place for place in members(ALL ^ bits) if has_line(bits | 1 << place))


class Small:
    """One small board, with all that a search asks of it. `small` makes one of each."""

    def __init__(self, x: int, o: int) -> None:
        self._marks = x, o
        self.taken = has_line(x), has_line(o)
        self.empty = 0 if any(self.taken) else ALL ^ x ^ o
        self.can_take = bool(completions(x) & self.empty), bool(completions(o) & self.empty)
        self.chances = _chance(x, o), _chance(o, x)

    @cached_property
    def moves(self) -> list[list[tuple[int, "Small", float, float]]]:
        """For each side: a place, its result, the rise in our chance and the fall in theirs."""
        x, o = self._marks
        found: list[list[tuple[int, Small, float, float]]] = [[], []]
        for place in members(self.empty):
            for side, after in enumerate((small(x | 1 << place, o), small(x, o | 1 << place))):
                rise = after.chances[side] - self.chances[side]
                fall = self.chances[1 - side] - after.chances[1 - side]
                found[side].append((place, after, rise, fall))
        return found

    @cached_property
    def gaps(self) -> list[float]:
        """For each side, the fewest marks that would take the board."""
        x, o = self._marks
        return [
            min(((line & ~own).bit_count() for line in _LINES if not line & other), default=inf)
            for own, other in ((x, o), (o, x))
        ]

    @cached_property
    def best(self) -> list[tuple[float, float]]:
        """For each side, the rise and the fall of its strongest move here."""
        return [max((move[2:] for move in moves), key=sum, default=(0, 0)) for moves in self.moves]


@cache  # there are 3**9 at most
def small(x: int, o: int) -> Small:
    """Closed boards differ only in who took them."""
    if has_line(x) and x != ALL:
        return small(ALL, 0)
    if has_line(o) and o != ALL:
        return small(0, ALL)
    return Small(x, o)


@cache
def _chance(mine: int, theirs: int) -> float:
    """That we take the board, if its cells go to either side at random."""
    if has_line(mine):
        return 1.0
    if has_line(theirs) or not has_line(ALL ^ theirs):
        return 0.0
    total, places = 0.0, members(ALL ^ mine ^ theirs)
    for place in places:
        total += _chance(mine | 1 << place, theirs) + _chance(mine, theirs | 1 << place)
    return total / (2 * len(places))


class Setting(NamedTuple):
    """All that a search needs of a position."""

    boards: tuple[Small, ...]
    side: int
    sent_to: int
    mine: int  # the boards that the mover has taken
    theirs: int
    open_boards: int

    def play(self, board: int, place: int, after: Small) -> "Setting":
        """After a move at this place of this board, which leaves it as `after`."""
        boards, side, _, mine, theirs, open_boards = self
        if not after.empty:
            open_boards ^= 1 << board
            mine |= after.taken[side] << board
        changed = list(boards)
        changed[board] = after
        sent_to = place if open_boards >> place & 1 else ANYWHERE
        return Setting(tuple(changed), 1 - side, sent_to, theirs, mine, open_boards)


def setting_of(state: Ultimate) -> Setting:
    def bits(nine: Sequence[str], mark: str) -> int:
        return sum(1 << place for place, held in enumerate(nine) if held == mark)

    smalls = (small_board(state.cells, board) for board in range(9))
    side = MARKS.index(state.mark)
    return Setting(
        tuple(small(bits(each, "X"), bits(each, "O")) for each in smalls),
        side,
        ANYWHERE if state.sent_to is None else state.sent_to,
        *(bits(state.owners, mark) for mark in (MARKS[side], MARKS[1 - side], EMPTY)),
    )
