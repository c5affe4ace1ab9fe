"""What a search makes of a move."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

Value = Literal["win", "draw", "loss"]  # for the side to move
OPPOSITE: dict[Value | None, Value] = {"win": "loss", "draw": "draw", "loss": "win"}


@dataclass(frozen=True)
class Verdict:
    """`result` is None where it was not proved.

    `plies` counts the moves until the win or loss with best play, this one included. It is None
    for a draw, and where only the result was proved.
    """

    result: Value | None = None
    plies: int | None = None


class Guess(NamedTuple):
    """The best-looking cell, and how good it looks on its engine's own scale."""

    cell: int
    score: float

    @staticmethod
    def after(scores: Sequence[float], cell: int) -> "Guess":
        """From each round of a deepening search. Rounds flatter the sides in turn, so two count."""
        return Guess(cell, sum(scores[-2:]) / max(len(scores[-2:]), 1))


def highest(scores: Mapping[int, float]) -> tuple[int, ...]:
    """The cells that share the best score."""
    best = max(scores.values())
    return tuple(cell for cell, score in scores.items() if score == best)
