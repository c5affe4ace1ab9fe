import pytest

from ttt.contests.rating import START, rating_change


@pytest.mark.parametrize(
    ("rating", "opponent", "score", "change"),
    [
        (START, START, 1, 16),
        (START, START, 0.5, 0),
        (START, START, 0, -16),
        (1200, 1600, 1, 29),
        (1200, 1600, 0.5, 13),
        (1200, 1600, 0, -3),
    ],
)
def test_a_surprise_moves_a_rating_more(rating, opponent, score, change):
    assert rating_change(rating, opponent, score) == change


@pytest.mark.parametrize("score", [0, 0.5, 1])
def test_one_player_gains_exactly_what_the_other_loses(score):
    for opponent in range(3000):
        assert rating_change(START, opponent, score) == -rating_change(opponent, START, 1 - score)
