"""Each level against the one below. `hard` gets only a tenth of its usual second."""

from collections.abc import Iterator
from functools import partial

from bench.engine import Row, board_name
from bench.engine.match import match
from ttt import Rules, bot

GAMES = 50


def run() -> Iterator[Row]:
    for rules in Rules(9), Rules(15):
        for upper, lower in ("medium", "easy"), ("hard", "medium"):
            score = match(partial(bot, upper, seconds=0.1), partial(bot, lower), rules, GAMES)
            what = f"{board_name(rules)}, {upper} against {lower}"
            yield Row(what, str(score), "80%", score.share >= 0.8)
