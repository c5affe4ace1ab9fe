"""Elo ratings, in whole points."""

START = 1200
K = 32


def expected_score(rating: int, opponent: int) -> float:
    expected: float = 1 / (1 + 10 ** ((opponent - rating) / 400))
    return expected


def rating_change(rating: int, opponent: int, score: float) -> int:
    """The points gained for a `score` of 1, 0.5 or 0. The opponent loses exactly as many."""
    return round(K * (score - expected_score(rating, opponent)))
