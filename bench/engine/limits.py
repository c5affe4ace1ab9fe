"""Searches keep to their time, and a process that plays on and on keeps to its memory."""

from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from statistics import quantiles

import psutil

from bench.engine import Row, board_name
from bench.engine.timed import Timed
from ttt import Rules, bot, play

GAMES = 1000
MOVES = {0.1: 300, 1.0: 50}  # how many are timed at each budget
BOARDS = (
    *(Rules(size, k) for size in (3, 4, 5, 6, 7) for k in range(3, min(size, 5) + 1)),
    *(Rules(size) for size in (9, 11, 13, 15, 19)),
    Rules(7, 4, players=3),
    Rules(9, 5, players=4, teams=True),
)


def punctuality(name: str, rules: Rules, seconds: float) -> Row:
    player = Timed(bot(name, seed=0, seconds=seconds))
    while len(player.times) < MOVES[seconds]:
        play([player] * rules.players, rules)
    shares = [taken / seconds for taken in player.times]
    p99 = quantiles(shares, n=100, method="inclusive")[-1]
    measured = f"p99 {p99:.2f}×, worst {max(shares):.2f}× of {len(shares)} moves"
    return Row(f"{name} on {board_name(rules)} at {seconds} s", measured, "p99 1.2×", p99 <= 1.2)


def most_megabytes() -> float:
    """The most resident memory after any game. One game in 500 has the full second a move."""
    most = 0
    for seed in range(GAMES):
        rules = BOARDS[seed % len(BOARDS)]
        names = ["hard", ("medium", "mcts")[seed % 5 == 0], "easy", "medium"][: rules.players]
        seconds = 1.0 if seed % 500 == 15 else 0.01
        play([bot(name, seed, seconds) for name in names], rules)
        most = max(most, psutil.Process().memory_info().rss)
    return most / 1e6


def run() -> Iterator[Row]:
    yield punctuality("hard", Rules(15), 0.1)
    yield punctuality("hard", Rules(19), 0.1)
    yield punctuality("mcts", Rules(19), 0.1)
    yield punctuality("hard", Rules(19), 1.0)
    # A process of its own, which holds neither the peers nor the other sections' tables.
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        megabytes = pool.submit(most_megabytes).result()
    yield Row(f"memory over {GAMES:,} games", f"{megabytes:.0f} MB", "200 MB", megabytes < 200)
