"""Benchmarks of the server: `python -m bench.server [PART...]`.

Each part is a module whose `run` yields rows. docs/benchmarks.md records the figures.
"""

from collections.abc import Sequence
from statistics import quantiles
from typing import NamedTuple


class Row(NamedTuple):
    """A row without a target is for information."""

    what: str
    measured: str
    target: str | None = None
    met: bool = True


def percentile(values: Sequence[float], rank: int) -> float:
    return quantiles(values, n=100, method="inclusive")[rank - 1]


def ms(seconds: float) -> str:
    return f"{seconds * 1000:.2f} ms"
