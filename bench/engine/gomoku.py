"""`hard` at a tenth of a second a move against OpenSpiel's MCTS, on 15×15 with five in a row."""

from collections.abc import Iterator
from functools import partial

from bench.engine import Row
from bench.engine.match import match
from bench.engine.peers import OpenSpielMcts
from ttt import Rules, bot

GAMES = 50


def run() -> Iterator[Row]:
    for seconds, target in (0.1, 0.98), (1.0, 0.95):
        peer = partial(OpenSpielMcts, seconds=seconds)
        score = match(partial(bot, "hard", seconds=0.1), peer, Rules(15), GAMES)
        what = f"against OpenSpiel's MCTS at {seconds} s"
        yield Row(what, str(score), f"{target:.0%}", score.wins >= target * GAMES)
