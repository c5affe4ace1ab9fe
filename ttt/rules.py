"""What a game is played on, who plays it, and how it can end."""

from dataclasses import dataclass
from functools import lru_cache

from ttt.variants import CLASSIC, VARIANTS
from ttt.words import Message, t, tc, terse

MARKS = ("X", "O", "T", "S")
EMPTY = "."
MIN_SIZE, MAX_SIZE = 3, 19
DIRECTIONS = ((0, 1), (1, 0), (1, 1), (1, -1))  # as (rows down, columns right)

_SIZE_NAME = terse(tc("a setting", "Size"))
# Translators: how many in a row win.
K_NAME = tc("a setting", "k")
_PLAYERS_NAME = terse(tc("a setting", "Players"))


@dataclass(frozen=True, init=False)
class Rules:
    """A `size` × `size` board on which `k` or more in a row wins, or what `variant` makes of it."""

    size: int
    k: int
    players: int
    teams: bool
    variant: str = CLASSIC  # the default serves rules that were stored without one

    def __init__(
        self,
        size: int | None = None,
        k: int | None = None,
        players: int = 2,
        teams: bool = False,
        variant: str = CLASSIC,
    ) -> None:
        if not isinstance(variant, str) or variant not in VARIANTS:
            unknown = t("Variant must be one of {names}, not {value}.")
            raise ValueError(terse(unknown.given(names=", ".join(VARIANTS), value=repr(variant))))
        row = VARIANTS[variant]
        size = (row.size or MIN_SIZE) if size is None else size
        if row.size and row.k:
            k = row.k if k is None else k
            fixed = (_SIZE_NAME, size, row.size), (K_NAME, k, row.k), (_PLAYERS_NAME, players, 2)
            for name, value, only in fixed:
                if type(value) is not int or value != only:
                    why = t("{name} of {game} must be {only}, not {value}.", game=row.label)
                    raise ValueError(terse(why.given(name=name, only=only, value=repr(value))))
        require_number(_SIZE_NAME, size, MIN_SIZE, MAX_SIZE)
        k = default_k(size) if k is None else k
        require_number(K_NAME, k, MIN_SIZE, size)
        require_number(_PLAYERS_NAME, players, 2, len(MARKS))
        if not isinstance(teams, bool):
            why = t("Teams must be true or false, not {value}.", value=repr(teams))
            raise ValueError(terse(why))
        if teams and players != 4:
            raise ValueError(terse(t("Teams need 4 players, not {players}.", players=players)))
        self.__dict__.update(size=size, k=k, players=players, teams=teams, variant=variant)

    def __repr__(self) -> str:
        shown = f"size={self.size}, k={self.k}, players={self.players}, teams={self.teams}"
        variant = "" if self.variant == CLASSIC else f", variant={self.variant!r}"
        return f"Rules({shown}{variant})"

    @property
    def cells(self) -> int:
        """How many cells the board has."""
        return self.size * self.size

    @property
    def marks(self) -> tuple[str, ...]:
        """The marks in play, in turn order."""
        return MARKS[: self.players]

    @property
    def sides(self) -> tuple[str, ...]:
        """Those who can win: each player, or each team by its first mark."""
        return MARKS[:2] if self.teams else self.marks

    def seat_of_move(self, index: int) -> int:
        """The place in `marks` of whoever makes the move at this index."""
        return index % self.players

    def mark_of_move(self, index: int) -> str:
        return MARKS[self.seat_of_move(index)]

    def side_of(self, mark: str) -> str:
        """The side that `mark` plays for."""
        return MARKS[MARKS.index(mark) % 2] if self.teams else mark


@dataclass(frozen=True)
class Outcome:
    """How a game ended. `winner` is None for a draw, and `line` is the whole run that ended it."""

    winner: str | None
    line: tuple[int, ...]
    reason: str


FULL = Outcome(None, (), "full")
MOVE_LIMIT = Outcome(None, (), "move_limit")


def default_k(size: int) -> int:
    return min(size, 5)


def require_number(name: Message, value: object, low: int, high: int) -> None:
    if type(value) is not int or not low <= value <= high:
        if low == high:
            why = t("{name} must be {low}, not {value}.")
        else:
            # Translators: {name} is a setting, such as Size.
            why = t("{name} must be a whole number from {low} to {high}, not {value}.")
        raise ValueError(terse(why.given(name=name, low=low, high=high, value=repr(value))))


@lru_cache(maxsize=64)
def lines(size: int, k: int) -> tuple[tuple[int, ...], ...]:
    """Every stretch of `k` cells in a row, each in ascending order."""
    cells = tuple(range(size * size))
    return tuple(
        cells[row * size + column :: down * size + right][:k]
        for down, right in DIRECTIONS
        for row in range(size)
        for column in range(size)
        if row + (k - 1) * down < size and 0 <= column + (k - 1) * right < size
    )


@lru_cache(maxsize=64)
def line_bits(size: int, k: int) -> tuple[int, ...]:
    """The same lines, each with its cells as the bits of an integer."""
    return tuple(sum(1 << cell for cell in line) for line in lines(size, k))


@lru_cache(maxsize=64)
def lines_through(size: int, k: int) -> tuple[tuple[int, ...], ...]:
    """For each cell, the indexes into `lines(size, k)` of the lines that it lies on."""
    through: list[list[int]] = [[] for _ in range(size * size)]
    for index, line in enumerate(lines(size, k)):
        for cell in line:
            through[cell].append(index)
    return tuple(map(tuple, through))
