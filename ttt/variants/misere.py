"""Classic 3×3 turned round: whoever makes a line loses."""

from ttt.rules import Outcome
from ttt.variants.classic import Classic

_OTHER = {"X": "O", "O": "X"}


class Misere(Classic):
    def line_made(self, side: str, line: tuple[int, ...]) -> Outcome:
        return Outcome(_OTHER[side], line, "line")

    def might_win(self, side: str) -> bool:
        return self.can_make_line(_OTHER[side])

    def threats(self, mark: str) -> list[int]:
        return []

    def forks(self, mark: str) -> list[int]:
        return []
