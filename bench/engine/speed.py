"""The first `analyse` of a fresh process, beside the peers' searches of the same position."""

import json
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from random import Random
from statistics import median

from bench.engine import Row
from bench.engine.peers import easy_ai_results, open_spiel_results
from ttt import Rules

REPEATS = 5
SLOW = 2.0  # seconds: the 4×4 positions that count are those that take OpenSpiel longer
SLOW_POSITIONS = 10

FIRST_ANALYSIS = """
import json, sys, time, ttt
size, moves = json.loads(sys.argv[1])
board = ttt.Game.from_moves(moves, ttt.Rules(size)).board
start = time.perf_counter()
verdicts = ttt.analyse(board, seconds=20)
seconds = time.perf_counter() - start
print(json.dumps([seconds, [[cell, verdict.result] for cell, verdict in verdicts.items()]]))
"""

Peer = Callable[[Rules, Sequence[int]], dict[int, str]]


def ours(rules: Rules, moves: Sequence[int]) -> tuple[float, dict[int, str]]:
    """The median time of several fresh processes, and their results."""
    command = [sys.executable, "-c", FIRST_ANALYSIS, json.dumps([rules.size, moves])]
    runs = [json.loads(subprocess.check_output(command)) for _ in range(REPEATS)]
    return median(seconds for seconds, _ in runs), dict(runs[0][1])


def theirs(peer: Peer, rules: Rules, moves: Sequence[int], expected: dict[int, str]) -> float:
    start = time.perf_counter()
    results = peer(rules, moves)
    seconds = time.perf_counter() - start
    if results != expected:
        raise AssertionError(f"{peer.__name__} disagrees after {moves}: {results} != {expected}")
    return seconds


def empty_classic() -> Iterator[Row]:
    seconds, results = ours(Rules(), [])
    for name, peer, target in ("OpenSpiel", open_spiel_results, 5), ("easyAI", easy_ai_results, 1):
        slower = median(theirs(peer, Rules(), [], results) for _ in range(REPEATS))
        measured = f"{slower / seconds:.1f}× ({seconds * 1e3:.1f} ms to {slower * 1e3:.0f} ms)"
        yield Row(f"empty 3×3 against {name}", measured, f"{target}×", slower > target * seconds)


def slow_four_by_four() -> Iterator[Row]:
    rules, random = Rules(4), Random(0)
    open_spiel: list[float] = []
    easy_ai: list[float] = []
    while len(open_spiel) < SLOW_POSITIONS:
        # Few enough marks to pass two seconds, but only just, which is the hardest case for us.
        moves = random.sample(range(rules.cells), random.choice((4, 5)))
        seconds, results = ours(rules, moves)
        if (slower := theirs(open_spiel_results, rules, moves, results)) > SLOW:
            open_spiel.append(slower / seconds)
            easy_ai.append(theirs(easy_ai_results, rules, moves, results) / seconds)
    for name, ratios, target in ("OpenSpiel", open_spiel, 200), ("easyAI", easy_ai, 1):
        measured = f"at least {min(ratios):,.0f}×, median {median(ratios):,.0f}×"
        what = f"{SLOW_POSITIONS} slow 4×4 k4 positions against {name}"
        yield Row(what, measured, f"{target}×", min(ratios) > target)


def run() -> Iterator[Row]:
    yield from empty_classic()
    yield from slow_four_by_four()
