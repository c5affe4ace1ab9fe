"""The bots that the server runs on its event loop take a few milliseconds, from the first move."""

import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

from bench.engine import Row, board_name
from ttt import Board, Rules, bot
from ttt.bots import BOTS
from ttt.variants import VARIANTS

BOARDS = (
    *(Rules(variant=name) for name in VARIANTS),
    *(Rules(19, k) for k in (3, 5, 10, 19)),
    Rules(19, players=4),
)
FEW_MS = 5


def slowest_ms(name: str, rules: Rules) -> float:
    """Of the moves of one game, in processor time, which other programs' load does not stretch."""
    player, board, slowest = bot(name, seed=0), Board(rules), 0.0
    while not board.is_over():
        start = time.process_time()
        cell = player.get_move(board)
        slowest = max(slowest, time.process_time() - start)
        board.place_move(cell, board.next_mark)
    return slowest * 1e3


def run() -> Iterator[Row]:
    # A fresh process for each game, so that its first move finds every cache empty.
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as pool:
        for name, row in BOTS.items():
            boards = [rules for rules in BOARDS if row.plays(rules) and row.is_instant(rules)]
            times = {rules: pool.submit(slowest_ms, name, rules).result() for rules in boards}
            if times:
                worst = max(times, key=times.__getitem__)
                measured = f"{times[worst]:.1f} ms, on {board_name(worst)}"
                yield Row(f"slowest inline {name}", measured, f"{FEW_MS} ms", times[worst] < FEW_MS)
