"""Benchmarks of the bots and the solver: `python -m bench.engine [SECTION...]`.

Each section is a module whose `run` yields rows. docs/engine.md records the figures.
"""

from typing import NamedTuple

from ttt import Rules


class Row(NamedTuple):
    what: str
    measured: str
    target: str
    met: bool


def board_name(rules: Rules) -> str:
    return f"{rules.size}×{rules.size} k{rules.k}" if rules.variant == "classic" else rules.variant
