"""Which search plays a variant. Classic has several of its own, and does not come here."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any, Protocol

from ttt.rules import Rules
from ttt.search import outright, ultimate
from ttt.search.classic.solver import Value
from ttt.search.deadline import Deadline
from ttt.variants import VARIANTS


class Engine(Protocol):
    """A module. Each function takes the unfinished `State` of its variant."""

    def amateur(self, state: Any, random: Random) -> int:
        """A cell that takes a win and avoids a plain loss, chosen at once."""

    def choose(self, state: Any, random: Random, deadline: Deadline) -> int:
        """The best cell that it finds in time."""

    def verdicts(
        self, state: Any, deadline: Deadline, focus: Sequence[int] = ()
    ) -> Mapping[int, tuple[Value, int | None]]:
        """The result and its distance for each cell, or each in `focus`, that it proves in time."""


_TOO_LARGE_TO_SOLVE: dict[str, Engine] = {"ultimate": ultimate}


def engine_for(rules: Rules) -> Engine:
    return outright if VARIANTS[rules.variant].value else _TOO_LARGE_TO_SOLVE[rules.variant]
