"""Each level against the one below. `hard` gets only a tenth of its usual second."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import pairwise

from bench.engine import Row, board_name
from bench.engine.match import Score, match
from bench.engine.timed import Unhurried
from ttt import LEVELS, Rules

GAMES = 200
SECONDS = 0.1
GOMOKU = Rules(15)
LARGE = (GOMOKU, Rules(variant="ultimate"))
SMALL = (Rules(), Rules(5, 4), Rules(variant="vanishing"), Rules(variant="misere"))


def steps(rules: Rules, levels: Sequence[str], games: int = GAMES) -> Iterator[tuple[str, Score]]:
    for lower, upper in pairwise(levels):
        ours, theirs = (partial(Unhurried, name, seconds=SECONDS) for name in (upper, lower))
        score = match(ours, theirs, rules, games)
        yield f"{board_name(rules)}, {upper} against {lower}", score


def spans() -> Iterator[Row]:
    """Between the three levels that the home page leads with."""
    for rules in Rules(9), GOMOKU:
        for what, score in steps(rules, ("easy", "medium", "hard"), games=50):
            yield Row(what, str(score), "80%", score.share >= 0.8)


def run() -> Iterator[Row]:
    yield from spans()
    for rules in LARGE:
        for what, score in steps(rules, LEVELS):
            yield Row(what, str(score), "60% to 90%", 0.6 <= score.share <= 0.9)
    for rules in SMALL:
        for what, score in steps(rules, LEVELS):
            yield Row(what, str(score), "50% or more", score.share >= 0.5)
