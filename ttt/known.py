"""What is established about a board, so that the product never claims more."""

from collections.abc import Iterable
from typing import Literal

from ttt.bots import BOTS, TOP
from ttt.rules import Rules, lines
from ttt.variants import VARIANTS
from ttt.words import Message, tc

UNBEATABLE = tc("bot", "Unbeatable")

# Classic boards as (size, k). The values from 7×7 up are quoted as known results; the tests prove
# the rest, and all that `known_value` derives, with the solver.
_DRAWS = {(3, 3), (4, 4), (5, 4), (5, 5), (6, 5), (7, 5), (8, 5)}
_WINS = {(6, 4), (7, 4), (15, 5)}

# The sides on which `python -m bench.engine exact` shows that `hard` never loses.
_UNBEATABLE = {
    Rules(3, 3): ("X", "O"),
    Rules(4, 3): ("X",),
    Rules(4, 4): ("X", "O"),
    Rules(5, 4): ("X", "O"),
    Rules(5, 5): ("X", "O"),
    Rules(6, 4): ("X",),
}


def known_value(rules: Rules) -> Literal["draw", "win"] | None:
    """The first side's result with best play, or None where that is not known."""
    size, k = rules.size, rules.k
    if (row := VARIANTS[rules.variant]).size:
        return row.value
    if len(rules.sides) > 2:
        return None
    # So few lines that the Erdős–Selfridge potential starts below 1/2: either side can block all.
    if (size, k) in _DRAWS or len(lines(size, k)) < 2 ** (k - 1):
        return "draw"
    return "win" if k == 3 or (size, k) in _WINS else None


def is_unbeatable(rules: Rules, mark: str) -> bool:
    """Whether `hard`, at a second a move, is shown never to lose as `mark`.

    Never in a team, where a partner's mistake can lose the game.
    """
    if value := VARIANTS[rules.variant].value:  # solved outright, so `hard` is perfect
        return mark in (rules.marks if value == "draw" else rules.marks[:1])
    return mark in _UNBEATABLE.get(rules, ())


def never_loses(name: str, rules: Rules, marks: Iterable[str]) -> bool:
    """Whether a bot is unbeatable as each of `marks`."""
    return name == TOP and all(is_unbeatable(rules, mark) for mark in marks)


def bot_label(name: str, rules: Rules, marks: Iterable[str]) -> Message:
    """What to call a bot that may play any of `marks`."""
    return UNBEATABLE if never_loses(name, rules, marks) else BOTS[name].label
