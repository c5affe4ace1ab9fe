"""The games. Each is a row here, and a file of the same name that holds its `State`."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Variant:
    """With a `size`, it is played by two on that board alone.

    A `value` says that it is small enough to solve outright, and gives X's result with best play.
    The `example` is the moves of a position that shows the rule, and the `caption` says how.
    """

    label: str
    goal: str  # in a few words; {k} stands for the length of a line
    rule: str
    example: tuple[int, ...]
    caption: str
    size: int | None = None
    k: int | None = None
    value: Literal["draw", "win"] | None = None


CLASSIC = "classic"
VARIANTS = {
    CLASSIC: Variant(
        "Classic",
        "{k} in a row wins.",
        "Take turns to place a mark, and be the first to make a line.",
        (),
        "X wins",
    ),
    "vanishing": Variant(
        "Vanishing",
        "3 in a row wins, and you keep only 3 marks.",
        "Three in a row wins, but you keep only three marks: a fourth makes your oldest vanish.",
        (0, 4, 5, 6, 7),
        "This X goes next",
        size=3,
        k=3,
        value="win",
    ),
    "ultimate": Variant(
        "Ultimate",
        "3 small boards in a row win.",
        "Take three small boards in a row: the cell that you pick sends the other side to the "
        "small board in the same place.",
        (30, 10, 31, 13, 32, 24, 74),
        "X sends O here",
        size=9,
        k=3,
    ),
    "misere": Variant(
        "Misère",
        "3 in a row loses.",
        "Whoever makes three in a row loses.",
        (0, 4, 1, 8, 2),
        "X loses",
        size=3,
        k=3,
        value="draw",
    ),
}
