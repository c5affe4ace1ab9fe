"""Which search plays a variant."""

from collections.abc import Sequence
from random import Random
from typing import Any, Protocol

from ttt.rules import Rules
from ttt.search import classic, outright, ultimate
from ttt.search.deadline import Deadline
from ttt.search.verdict import Guess, Verdict
from ttt.variants import VARIANTS


class Engine(Protocol):
    """A module. Each function takes the unfinished `State` of its variant."""

    def beginner(self, state: Any, random: Random) -> int:
        """A cell chosen with little or no thought."""

    def amateur(self, state: Any, random: Random) -> int:
        """A cell that takes a win and avoids a plain loss, chosen at once."""

    def choose(self, state: Any, random: Random, deadline: Deadline) -> int:
        """The best cell that it finds in time."""

    def weigh(self, state: Any, cells: Sequence[int], deadline: Deadline) -> Guess:
        """The best-looking of these cells, between two sides, with no dice."""

    def verdicts(self, state: Any, deadline: Deadline, focus: Sequence[int]) -> dict[int, Verdict]:
        """What it proves in time of each cell, or of each in `focus`."""


_TOO_LARGE_TO_SOLVE: dict[str, Engine] = {"classic": classic, "ultimate": ultimate}


def engine_for(rules: Rules) -> Engine:
    return outright if VARIANTS[rules.variant].value else _TOO_LARGE_TO_SOLVE[rules.variant]


def is_solved_at_once(rules: Rules) -> bool:
    """Whether the engine needs no budget, and only a few milliseconds even the first time."""
    return engine_for(rules) is classic and rules.size == 3 and len(rules.sides) == 2
