from functools import partial
from itertools import combinations

from ttt import Rules, bot
from ttt.contests.league import cross_table, play_league
from ttt.contests.pairings import Result
from ttt.contests.rating import START


def league(bots, games, seed=1):
    makers = [partial(bot, name, seconds=0.001) for name in bots]
    return list(play_league(makers, Rules(), games, seed))


def test_every_pair_plays_once_before_any_plays_again_with_sides_swapped():
    pairs = list(combinations(range(3), 2))
    sides = [(result.x, result.o) for result in league(["easy"] * 3, games=3)]
    assert sides == [*pairs, *(pair[::-1] for pair in pairs), *pairs]


def test_a_win_is_credited_to_the_entrant_on_either_side():
    won = {(result.x, result.winner) for result in league(["easy", "hard"], games=10)}
    assert won - {(0, None), (1, None)} == {(0, 1), (1, 1)}


def test_the_seed_decides_the_games():
    bots = ["easy", "medium", "bruck"]
    assert league(bots, 6, seed=1) == league(bots, 6, seed=1) != league(bots, 6, seed=2)


def test_a_bot_that_depends_on_the_clock_disturbs_no_game_between_others():
    def first_two(third):
        return [r for r in league(["easy", "easy", third], games=10) if 2 not in (r.x, r.o)]

    assert first_two("mcts") == first_two("hard")


def test_the_table_ranks_by_points_and_rates_game_by_game():
    games = [(0, 1, 1), (1, 2, None), (2, 0, 2), (1, 0, 1)]
    table = cross_table(3, [Result(*game, x_ms=0, o_ms=0) for game in games])
    assert [(entry.standing.seed, entry.against, entry.rating) for entry in table] == [
        (1, (2, 0, 0.5), START + 16 - 1 + 14),
        (2, (1, 0.5, 0), START + 1 + 15),
        (0, (0, 0, 0), START - 16 - 15 - 14),
    ]
