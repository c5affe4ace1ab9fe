"""The games. Each is a row here, and a file of the same name that holds its `State`."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Variant:
    """With a `size`, it is played by two on that board alone.

    A `value` says that it is small enough to solve outright, and gives X's result with best play.
    """

    label: str
    rule: str
    size: int | None = None
    k: int | None = None
    value: Literal["draw", "win"] | None = None


CLASSIC = "classic"
VARIANTS = {
    CLASSIC: Variant("Classic", "Take turns to place a mark, and be the first to make a line."),
    "vanishing": Variant(
        "Vanishing",
        "Three in a row wins, but you keep only three marks: a fourth makes your oldest vanish.",
        size=3,
        k=3,
        value="win",
    ),
    "ultimate": Variant(
        "Ultimate",
        "Take three small boards in a row: the cell that you pick sends the other side to the "
        "small board in the same place.",
        size=9,
        k=3,
    ),
    "misere": Variant("Misère", "Whoever makes three in a row loses.", size=3, k=3, value="draw"),
}
