"""What every variant answers: which cells may be played, what a move does, and how it ends."""

from abc import ABC, abstractmethod
from collections.abc import Hashable
from dataclasses import dataclass
from functools import lru_cache
from importlib import import_module
from typing import Any, ClassVar, Self

from ttt.rules import EMPTY, Outcome, Rules
from ttt.words import Message

FEW_CELLS = 9  # with no more left to play, every way that a game can go on is tried


@dataclass(slots=True, eq=False)
class State(ABC):
    """A moment of a game, never changed once made. `Board` checks a move before it gets here."""

    move_limit: ClassVar[int | None] = None  # `Board` calls a draw there; solvers need it apart

    rules: Rules
    cells: str  # what stands on each cell
    played: int
    outcome: Outcome | None

    @classmethod
    @abstractmethod
    def start(cls, rules: Rules) -> Self:
        """The empty board."""

    @abstractmethod
    def after(self, cell: int, mark: str) -> Self:
        """What a move leads to, with its `outcome` if it ends the game."""

    def moves(self) -> list[int]:
        """The cells that may be played, ascending, if the game goes on."""
        return [cell for cell, mark in enumerate(self.cells) if mark == EMPTY]

    def require_open(self, cell: int) -> None:  # noqa: B027 (most games allow any empty cell)
        """A MoveError if this empty cell is not among the `moves`."""

    def might_win(self, side: str) -> bool:
        """False only where it is plain, with no search, that `side` cannot win."""
        return True

    def can_win(self, side: str) -> bool:
        """Whether any play could still win for `side`. Yes, where that is hard to tell."""
        if self.cells_left > FEW_CELLS:
            return self.might_win(side)
        seen: set[Hashable] = set()

        def leads_to_win(state: State) -> bool:
            if state.outcome:
                return state.outcome.winner == side
            if (key := state.key()) in seen:
                return False
            seen.add(key)
            return state.might_win(side) and any(map(leads_to_win, map(state.play, state.moves())))

        return leads_to_win(self)

    def is_winnable(self) -> bool:
        """Whether any side `can_win`."""
        return any(map(self.can_win, self.rules.sides))

    def details(self) -> dict[str, Any]:
        """What a player needs to be shown besides the marks, ready for JSON."""
        return {}

    def threats(self, mark: str) -> list[int]:
        """The cells with which `mark` would win at once, if it were to move."""
        outcomes = {cell: self.after(cell, mark).outcome for cell in self.moves()}
        return [cell for cell, outcome in outcomes.items() if outcome and outcome.winner == mark]

    def forks(self, mark: str) -> list[int]:
        """The cells that would give `mark` two threats at once, where the coach speaks of that."""
        return []

    def effects(self, cell: int) -> list[Message]:
        """What the mover's `cell` does besides placing a mark. The coach fills in `{move}`."""
        return []

    def gift(self, cell: int) -> Message | None:
        """What the last move gave away, if the mover's best answer is `cell`."""
        return None

    def key(self) -> Hashable:
        """Equal only for states that are the same game for the side to move."""
        return self.cells

    @property
    def mark(self) -> str:
        """The mark to move."""
        return self.rules.mark_of_move(self.played)

    @property
    def cells_left(self) -> int:
        """How many cells may yet be played."""
        return self.cells.count(EMPTY)

    @property
    def moves_left(self) -> int | None:
        return self.move_limit and self.move_limit - self.played

    def play(self, cell: int) -> Self:
        return self.after(cell, self.mark)


@lru_cache(maxsize=64)
def start(rules: Rules) -> State:
    """The empty board of any variant. The file `classic.py` defines `Classic`, and so on."""
    module = import_module(f"ttt.variants.{rules.variant}")
    kind: type[State] = getattr(module, rules.variant.title())
    return kind.start(rules)


def marked(cells: str, cell: int, mark: str) -> str:
    return f"{cells[:cell]}{mark}{cells[cell + 1 :]}"
