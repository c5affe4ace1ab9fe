"""`python -m bench.fit_curves` prints the `CURVES` of ttt/coach/estimates.py.

Run it after changing how an engine scores a position. Any machine gives the same numbers.
"""

from collections.abc import Iterator
from itertools import product
from math import log
from statistics import median

from bench.engine.estimates import GAMES, positions
from ttt import Rules
from ttt.coach.estimates import STEPS, Curve, head_start, search, value_of

SEEDS = {"classic": range(300), "ultimate": range(160)}  # most of Gomoku is soon proved
KNEES = (0.125, 0.25, 0.5, 1, 2, 4)  # times the median score

Sample = tuple[float, int, float]  # a score, the head start, and what the side went on to score


def samples(rules: Rules) -> Iterator[Sample]:
    for seed in SEEDS[rules.variant]:
        for board, scored in positions(rules, seed):
            guess, verdicts = search(board, {}, STEPS)
            if value_of(verdicts) is None:
                yield guess.score, head_start(board), scored


def fit(seen: list[Sample]) -> Curve:
    """The curve on a grid under which these results were likeliest."""

    def likelihood(curve: Curve) -> float:
        chances = ((curve.chance(score, start), scored) for score, start, scored in seen)
        return sum(scored * log(p) + (1 - scored) * log(1 - p) for p, scored in chances)

    usual = median(abs(score) for score, *_ in seen)
    grid = product((float(f"{usual * times:.2g}") for times in KNEES), range(1, 60), range(30))
    return max((Curve(knee, slope / 20, edge / 20) for knee, slope, edge in grid), key=likelihood)


if __name__ == "__main__":
    for rules in GAMES:
        print(f'"{rules.variant}": {fit(list(samples(rules)))},', flush=True)
