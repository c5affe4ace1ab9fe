"""Each level against the one below. `hard` gets only a tenth of its usual second."""

import time
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import pairwise
from random import Random

from bench.engine import Row, board_name
from bench.engine.match import Score, match
from ttt import LEVELS, Board, Player, Rules
from ttt.bots import BOTS
from ttt.search.deadline import Deadline

GAMES = 200
SECONDS = 0.1
GOMOKU = Rules(15)
LARGE = (GOMOKU, Rules(variant="ultimate"))
SMALL = (Rules(), Rules(5, 4), Rules(variant="vanishing"), Rules(variant="misere"))


class Level(Player):
    """Timed by the processor, so that a busy machine does not weaken the top."""

    def __init__(self, name: str, seed: int) -> None:
        self._strategy = BOTS[name].strategy
        self._random = Random(seed)

    def get_move(self, board: Board) -> int:
        return self._strategy(board, self._random, Deadline(SECONDS, time.process_time))


def steps(rules: Rules, levels: Sequence[str], games: int = GAMES) -> Iterator[tuple[str, Score]]:
    for lower, upper in pairwise(levels):
        score = match(partial(Level, upper), partial(Level, lower), rules, games)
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
