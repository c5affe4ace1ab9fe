from itertools import pairwise

import pytest

from tests.engine.reference import after, answer, drawn
from ttt import LEVELS, Board, Rules, bot, play
from ttt.bots import BOTS, level_of

BELOW_THE_TOP = LEVELS[:-1]


def test_eight_levels_each_have_a_number_and_a_name():
    assert [level_of(name) for name in ("easy", "medium", "hard", "mcts")] == [1, 4, 8, None]
    assert len({BOTS[name].label for name in LEVELS}) == 8


@pytest.mark.parametrize("name", BELOW_THE_TOP)
@pytest.mark.parametrize(
    "rules",
    [
        *(Rules(variant=variant) for variant in ("vanishing", "misere", "ultimate")),
        *(Rules(5, 4), Rules(15), Rules(7, 4, players=3)),
    ],
    ids=repr,
)
def test_below_the_top_the_seed_decides_and_the_time_does_not(name, rules):
    def opening(seconds):
        board, player, moves = Board(rules), bot(name, seed=1, seconds=seconds), []
        while len(moves) < 6 and not board.is_over():
            moves.append(player.get_move(board))
            board.place_move(moves[-1], board.next_mark)
        return moves

    assert opening(1e-9) == opening(60)


@pytest.mark.parametrize("rules", [Rules(), Rules(variant="vanishing")], ids=repr)
def test_each_level_outscores_the_one_two_below(rules):
    for lower, upper in zip(LEVELS, LEVELS[2:], strict=False):
        lead = 0
        for seed in range(100):
            players = [bot(upper, seed), bot(lower, seed + 100)]
            winner = play(players[::-1] if seed % 2 else players, rules).outcome.winner
            lead += (winner == "XO"[seed % 2]) - (winner == "OX"[seed % 2])
        assert lead > 0, upper


def test_each_level_from_medium_misses_a_fork_less_often_and_only_the_top_never():
    board = drawn("X.. .O. ..X")  # a corner lets X fork
    misses = [
        sum(answer(bot(name, seed), board) in ("c1", "a3") for seed in range(300))
        for name in LEVELS[LEVELS.index("medium") :]
    ]
    assert all(more > fewer for more, fewer in pairwise(misses))
    assert misses[-1] == 0


@pytest.mark.parametrize("name", BELOW_THE_TOP)
def test_on_gomoku_no_level_strays_from_the_play(name):
    board = after("d4 e5 e3 f4", 15)
    cells = {bot(name, seed).get_move(board) for seed in range(10)}
    assert max(max(divmod(cell, 15)) for cell in cells) <= 7
