from itertools import combinations
from random import Random

import pytest

from ttt.contests.pairings import (
    FORMATS,
    KNOCKOUT,
    ROUND_ROBIN,
    Pairing,
    Result,
    Standing,
    bye_points,
    next_round,
    pairing_winner,
    round_count,
    standings,
)


def met(first, second, winners, ms=(0, 0)):
    """A pairing after a game for each of `winners`, in which the two thought for `ms` each time."""
    sides = [((first, second), ms), ((second, first), ms[::-1])]
    games = zip(winners, sides, strict=False)
    return Pairing(first, second, tuple(Result(*xo, winner, *t) for winner, (xo, t) in games))


def run(format, entrants, winners, limit=None):
    played = []
    while pairings := next_round(format, entrants, played, (), limit):
        played.append(
            [p if p.complete else met(p.first, p.second, winners(p)) for p in pairings],
        )
    return played


def by_chance(seed):
    rng = Random(seed)
    return lambda pairing: rng.choices([pairing.first, pairing.second, None], k=2)


def seated(round_):
    return sorted(seed for p in round_ for seed in (p.first, p.second) if seed is not None)


def order(format, entrants, played):
    return [standing.seed for standing in standings(format, entrants, played, ())]


def test_in_a_round_robin_of_any_size_each_pair_meets_once_and_nobody_plays_twice_at_once():
    for entrants in range(2, FORMATS[ROUND_ROBIN] + 1):
        played = run(ROUND_ROBIN, entrants, by_chance(entrants))
        pairings = [pairing for round_ in played for pairing in round_]
        pairs = sorted((p.first, p.second) for p in pairings if p.second is not None)
        byes = sorted(p.first for p in pairings if p.second is None)
        assert len(played) == round_count(ROUND_ROBIN, entrants)
        assert pairs == list(combinations(range(entrants), 2))
        assert byes == list(range(entrants) if entrants % 2 else ())
        assert all(seated(round_) == list(range(entrants)) for round_ in played)


def test_a_knockout_of_any_size_has_one_pairing_fewer_than_entrants_and_byes_for_the_top():
    most = FORMATS[KNOCKOUT]
    for entrants in (*range(2, 66), 100, 127, 128, 129, 200, most - 1, most):
        played = run(KNOCKOUT, entrants, by_chance(entrants))
        byes = sorted(p.first for round_ in played for p in round_ if p.second is None)
        assert len(played) == round_count(KNOCKOUT, entrants)
        assert sum(map(len, played)) - len(byes) == entrants - 1
        assert byes == list(range(2 ** len(played) - entrants))
        still_in = list(range(entrants))
        for round_ in played:
            assert seated(round_) == still_in
            still_in = sorted(pairing_winner(KNOCKOUT, pairing, ()) for pairing in round_)
        assert len(still_in) == 1


@pytest.mark.parametrize("entrants", [2, 3, 7, 16, 100, 256])
def test_a_knockouts_champion_stands_first_and_the_other_finalist_second(entrants):
    played = run(KNOCKOUT, entrants, by_chance(entrants))
    ranked = order(KNOCKOUT, entrants, played)
    assert ranked[0] == pairing_winner(KNOCKOUT, played[-1][0], ())
    assert sorted(ranked[:2]) == seated(played[-1])


def test_the_top_seeds_meet_as_late_as_possible():
    played = run(KNOCKOUT, 8, lambda pairing: [min(pairing.first, pairing.second)] * 2)
    assert [[(p.first, p.second) for p in round_] for round_ in played] == [
        [(0, 7), (3, 4), (1, 6), (2, 5)],
        [(0, 3), (1, 2)],
        [(0, 1)],
    ]


def test_a_limit_shortens_only_a_round_robin():
    assert len(run(ROUND_ROBIN, 10, by_chance(0), limit=3)) == 3
    assert round_count(ROUND_ROBIN, 4, limit=9) == 3
    assert round_count(KNOCKOUT, 16, limit=1) == 4


def test_a_knockout_cannot_go_on_before_its_round_is_finished():
    with pytest.raises(ValueError, match="not finished"):
        next_round(KNOCKOUT, 4, [[met(0, 3, [0, 0]), met(1, 2, [1])]], ())


def test_an_unknown_format_is_refused():
    with pytest.raises(ValueError, match="knockout or round_robin"):
        round_count("swiss", 8)


@pytest.mark.parametrize(
    ("pairing", "bots", "winner"),
    [
        pytest.param(met(0, 1, [1]), (), None, id="nobody after one game"),
        pytest.param(Pairing(3, None), (), 3, id="the holder of a bye"),
        pytest.param(met(0, 1, [None, 1], (1, 9)), (1,), 1, id="more points"),
        pytest.param(met(0, 1, [0, 1], (9, 1)), (), 1, id="less thinking time"),
        pytest.param(met(0, 1, [None, None], (1, 9)), (0,), 1, id="a person who holds a bot"),
        pytest.param(met(1, 0, [None, None], (1, 9)), (0, 1), 0, id="the higher seed of two bots"),
        pytest.param(met(1, 0, [None, None]), (), 0, id="the higher seed when all is equal"),
    ],
)
def test_a_knockout_pairing_goes_to(pairing, bots, winner):
    assert pairing_winner(KNOCKOUT, pairing, bots) == winner


def test_a_round_robin_pairing_can_stay_level_and_a_bye_wins_nothing():
    assert pairing_winner(ROUND_ROBIN, met(0, 1, [0, 1], (1, 9)), ()) is None
    assert pairing_winner(ROUND_ROBIN, met(0, 1, [None, 1]), ()) == 1
    assert pairing_winner(ROUND_ROBIN, Pairing(0, None), ()) is None


def test_a_round_robin_scores_each_game_and_no_bye():
    assert standings(ROUND_ROBIN, 3, [[met(1, 2, [2, None], (5, 7)), Pairing(0, None)]], ()) == [
        Standing(seed=2, points=1.5, wins=1, draws=1, losses=0, thinking_ms=14),
        Standing(seed=1, points=0.5, wins=0, draws=1, losses=1, thinking_ms=10),
        Standing(seed=0, points=0, wins=0, draws=0, losses=0, thinking_ms=0),
    ]


def test_ties_are_split_by_head_to_head_then_thinking_time_then_seed():
    head_to_head = [[met(0, 1, [1, None], (1, 9))], [met(0, 2, [0, 2])]]
    assert order(ROUND_ROBIN, 3, head_to_head) == [1, 0, 2]
    assert order(ROUND_ROBIN, 2, [[met(0, 1, [0, 1], (9, 1))]]) == [1, 0]
    assert order(ROUND_ROBIN, 2, [[met(1, 0, [0, 1])]]) == [0, 1]


def test_a_knockout_ended_early_ranks_those_still_in_above_those_who_are_out():
    played = [[met(0, 3, [0, 3], (9, 1)), met(1, 2, [2])]]
    assert order(KNOCKOUT, 4, played) == [3, 2, 1, 0]


@pytest.mark.parametrize(
    ("format", "entrants", "limit", "points"),
    [
        (ROUND_ROBIN, 5, 2, 2),
        (ROUND_ROBIN, 5, 5, 0),
        (ROUND_ROBIN, 5, None, 0),
        (ROUND_ROBIN, 6, 2, 0),
        (KNOCKOUT, 5, 2, 0),
    ],
)
def test_a_bye_is_scored_only_where_some_will_have_none(format, entrants, limit, points):
    assert bye_points(format, entrants, limit) == points


def test_each_standing_names_the_tie_break_that_puts_it_above_the_next():
    played = [[met(0, 1, [1, None], (1, 9))], [met(0, 2, [0, 2])]]
    assert [row.tie_break for row in standings(ROUND_ROBIN, 3, played, ())] == [
        "head_to_head",
        None,
        None,
    ]
