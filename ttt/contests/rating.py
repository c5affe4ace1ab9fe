"""Elo ratings, in whole points."""

START = 1200
K = 32


def rating_change(rating: int, opponent: int, score: float) -> int:
    """The points gained for a `score` of 1, 0.5 or 0. The opponent loses exactly as many."""
    expected: float = 1 / (1 + 10 ** ((opponent - rating) / 400))
    return round(K * (score - expected))
