"""How soon a fresh process answers in each variant that is solved outright."""

import subprocess
import sys
import time
from collections.abc import Iterator
from statistics import median

from bench.engine import Row
from ttt.variants import VARIANTS

REPEATS = 5
FIRST_SECONDS = 0.5
FEW_MS = 5

ANSWERS = """
import sys, time, ttt
rules = ttt.Rules(variant=sys.argv[1])
print(ttt.analyse(ttt.Board(rules)), flush=True)
slowest = 0
for seed in range(50):
    board, players = ttt.Board(rules), [ttt.bot("hard", seed), ttt.bot("medium", seed)]
    while not board.is_over():
        start = time.process_time()
        ttt.analyse(board)
        cell = players[(board.next_mark == "X") == seed % 2].get_move(board)
        slowest = max(slowest, time.process_time() - start)
        board.place_move(cell, board.next_mark)
print(slowest)
"""


def answer_times(variant: str) -> tuple[float, float]:
    """The seconds from starting Python to the first answer, and the slowest of those after it."""
    start = time.perf_counter()
    with subprocess.Popen(
        [sys.executable, "-c", ANSWERS, variant], stdout=subprocess.PIPE
    ) as child:
        assert child.stdout
        child.stdout.readline()
        return time.perf_counter() - start, float(child.stdout.readline())


def run() -> Iterator[Row]:
    for name in (name for name, row in VARIANTS.items() if row.value):
        first, later = map(median, zip(*(answer_times(name) for _ in range(REPEATS)), strict=True))
        yield Row(f"{name}, first", f"{first:.2f} s", f"{FIRST_SECONDS} s", first < FIRST_SECONDS)
        yield Row(f"{name}, later", f"{later * 1e3:.1f} ms", f"{FEW_MS} ms", later * 1e3 < FEW_MS)
