"""The games. Each is a row here, and a file of the same name that holds its `State`."""

from dataclasses import dataclass
from typing import Literal

from ttt.words import Message, t


@dataclass(frozen=True)
class Variant:
    """With a `size`, it is played by two on that board alone.

    A `value` says that it is small enough to solve outright, and gives X's result with best play.
    The `example` is the moves of a position that shows the rule, and the `caption` says how.
    """

    label: Message
    goal: Message  # in a few words; to be given `k`, the length of a line
    rule: Message
    example: tuple[int, ...]
    caption: Message
    size: int | None = None
    k: int | None = None
    value: Literal["draw", "win"] | None = None


CLASSIC = "classic"
VARIANTS = {
    CLASSIC: Variant(
        t("Classic"),
        t("{k} in a row wins."),
        t("Take turns to place a mark, and be the first to make a line."),
        (),
        t("X wins"),
    ),
    "vanishing": Variant(
        t("Vanishing"),
        t("3 in a row wins, and you keep only 3 marks."),
        t(
            "Three in a row wins, but you keep only three marks: a fourth makes your oldest "
            "vanish. A faded mark will not count in your next line. After 60 moves it is a draw."
        ),
        (0, 4, 5, 6, 7),
        t("This X goes next"),
        size=3,
        k=3,
        value="win",
    ),
    "ultimate": Variant(
        t("Ultimate"),
        t("3 small boards in a row win."),
        t(
            "Take three small boards in a row to win. Three marks in a row take a small board. "
            "The cell that you pick sends the other side to the board in the same place. "
            "If that one is taken or full, they may play in any open board."
        ),
        (30, 10, 31, 13, 32, 24, 74),
        t("X sends O here"),
        size=9,
        k=3,
    ),
    "misere": Variant(
        t("Misère"),
        t("3 in a row loses."),
        t("Whoever makes three in a row loses."),
        (0, 4, 1, 8, 2),
        t("X loses"),
        size=3,
        k=3,
        value="draw",
    ),
}
