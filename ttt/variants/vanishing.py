"""3×3 where a side keeps only its three latest marks, so the board never fills."""

from dataclasses import dataclass
from itertools import permutations
from typing import Any, Self

from ttt.notation import cell_name
from ttt.rules import EMPTY, Outcome, Rules, lines
from ttt.variants.state import State, marked
from ttt.words import Message, t

KEPT = 3
_LINES = {bytes(order): line for line in lines(3, 3) for order in permutations(line)}
_TURNS = ("012345678", "630741852", "876543210", "258147036")
_SYMMETRIES = [
    bytes.maketrans(bytes(range(9)), bytes(map(int, image)))
    for turn in _TURNS
    for image in (turn, turn[6:] + turn[3:6] + turn[:3])
]


@dataclass(slots=True, eq=False)
class Vanishing(State):
    move_limit = 60

    held: dict[str, bytes]  # each side's cells, the oldest first

    @classmethod
    def start(cls, rules: Rules) -> Self:
        return cls(rules, EMPTY * rules.cells, 0, None, dict.fromkeys(rules.sides, b""))

    def after(self, cell: int, mark: str) -> Self:
        cells, ours = marked(self.cells, cell, mark), self.held[mark] + bytes([cell])
        if len(ours) > KEPT:
            cells, ours = marked(cells, ours[0], EMPTY), ours[1:]
        outcome = Outcome(mark, _LINES[ours], "line") if ours in _LINES else None
        return type(self)(self.rules, cells, self.played + 1, outcome, self.held | {mark: ours})

    def can_win(self, side: str) -> bool:
        return side == self.mark or self.moves_left != 1

    def details(self) -> dict[str, Any]:
        goes_on = self.moves_left and not self.outcome
        oldest = {mark: held[0] for mark, held in self.held.items() if len(held) == KEPT}
        order = {mark: list(held) for mark, held in self.held.items()}
        return {"fading": oldest if goes_on else {}, "order": order, "moves_left": self.moves_left}

    def threats(self, mark: str) -> list[int]:
        return State.threats(self, mark) if self.can_win(mark) else []

    def effects(self, cell: int) -> list[Message]:
        held = self.held[self.mark]
        if len(held) < KEPT:
            return []
        return [t("{move} makes {cell} vanish.", cell=cell_name(held[0]))]

    def key(self) -> bytes:
        """The same under each symmetry, and whichever side is to move."""
        both = self.held.values()
        order = b"/".join(reversed(both) if self.played % 2 else both)
        return min(map(order.translate, _SYMMETRIES))
