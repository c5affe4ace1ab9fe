from collections import Counter
from random import Random

import pytest

from ttt.contests.arena import PATIENCE_SECONDS, STAND_IN, Runner, level_for, standings, wave
from ttt.contests.pairings import Conduct, Result, Standing


def runner(seed, points=0, last=None, free_since=0, rating=1200, **totals):
    return Runner(Standing(seed, points, **totals), rating, free_since, last)


def pairs(free, now=0, more_will_come=True):
    return {frozenset(game) for game in wave(free, now, more_will_come)}


def test_neighbours_in_score_are_paired():
    free = [runner(0, 1), runner(1, 7), runner(2, 0), runner(3, 6)]
    assert pairs(free) == {frozenset({1, 3}), frozenset({0, 2})}


def test_two_who_have_just_met_meet_again_only_when_there_is_no_choice():
    free = [runner(0, last=1), runner(1, last=0)]
    assert not pairs(free)
    assert (
        pairs(free, now=PATIENCE_SECONDS)
        == pairs(free, more_will_come=False)
        == {frozenset({0, 1})}
    )


def test_whoever_is_left_over_is_not_the_one_who_has_waited_and_in_the_end_gets_a_bot():
    assert any(
        0 in pair for pair in pairs([runner(0, 9), *(runner(s, free_since=5) for s in (1, 2))])
    )
    assert not pairs([runner(0)], now=PATIENCE_SECONDS - 0.1)
    assert pairs([runner(0)], now=PATIENCE_SECONDS) == {frozenset({0, STAND_IN})}


@pytest.mark.parametrize("size", [3, 4, 7, 28])
def test_over_many_waves_nobody_plays_twice_at_once_or_twice_running_and_sides_stay_even(size):
    chance, runners = Random(size), [runner(seed) for seed in range(size)]
    for now in range(200):
        games = wave(runners, now, more_will_come=False)
        assert set(Counter(seed for game in games for seed in game).values()) == {1}
        assert len(games) == size // 2
        for x, o in games:
            assert o != runners[x].last_opponent or x != runners[o].last_opponent
            result = Result(x, o, chance.choice([x, o, None]), 0, 0)
            for seed in (x, o):
                runners[seed].record(result, now)
        assert max(abs(each.lean) for each in runners) <= 4


def test_the_standings_go_by_points_then_wins_then_thinking_time_then_seed():
    table = standings(
        [
            runner(0, 2, thinking_ms=9),
            runner(1, 2, thinking_ms=9),
            runner(2, 2, thinking_ms=5),
            runner(3, 2, wins=1, thinking_ms=99),
            runner(4, 3),
        ],
        Conduct(),
    )
    expected = [(4, None), (3, "wins"), (2, "time"), (0, "seed"), (1, None)]
    assert [(row.seed, row.tie_break) for row in table] == expected


def test_the_bot_for_someone_left_over_follows_their_rating_and_then_their_results():
    levels = range(1, 9)
    assert [level_for(runner(0, rating=rating), levels) for rating in (800, 1200, 1600)] == [
        1,
        5,
        8,
    ]
    assert level_for(runner(0, 20, wins=20, rating=800), levels) == 8
    assert level_for(runner(0, 0, losses=20, rating=1600), levels) == 1
