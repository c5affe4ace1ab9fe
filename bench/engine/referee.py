"""`ttt referee FILE` on a million boards, beside a tenth of them. Linux only."""

import os
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from bench.engine import Row

APP = Path(__file__).parents[2] / "app.py"
BOARDS = {"plain boards": "X.O\nXX.\nXOO\n\n", "a sheet with names": "Zoë,,\nX,X,X\nO,O,\n,,\n"}
FEW, MANY = 100_000, 1_000_000
MOST_MB, MOST_GROWTH = 50, 1.05


def cost(board: str, count: int) -> tuple[float, float]:
    """The most megabytes that were resident, and the seconds of processor time."""
    with TemporaryDirectory() as folder:
        path = Path(folder, "boards.txt")
        with path.open("w", encoding="utf-8") as file:
            file.writelines(board for _ in range(count))
        with subprocess.Popen(
            [sys.executable, APP, "referee", path], stdout=subprocess.PIPE
        ) as ttt:
            assert ttt.stdout
            assert sum(line == b"X\n" for line in ttt.stdout) == count
            *_, used = os.wait4(ttt.pid, 0)
    return used.ru_maxrss / 1000, used.ru_utime + used.ru_stime


def run() -> Iterator[Row]:
    for name, board in BOARDS.items():
        (few, _), (many, seconds) = cost(board, FEW), cost(board, MANY)
        measured = f"{many:.0f} MB, in {seconds:.0f} s"
        yield Row(f"{name}, {MANY:,}", measured, f"{MOST_MB} MB", many < MOST_MB)
        growth = many / few
        what = f"{name}, memory against {FEW:,}"
        yield Row(what, f"{growth:.2f}×", f"{MOST_GROWTH}×", growth <= MOST_GROWTH)
