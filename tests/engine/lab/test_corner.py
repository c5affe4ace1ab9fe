import pytest

from ttt import Game
from ttt.lab.corner import CENTRE, CORNER, corner_game, corner_replies


def test_x_beats_every_reply_but_the_centre():
    games = corner_replies()
    assert set(games) == set(range(9)) - {CORNER}
    for reply, game in games.items():
        assert game.moves[:2] == [CORNER, reply]
        assert game.outcome.winner == (None if reply == CENTRE else "X")


@pytest.mark.parametrize("seed", range(4))
def test_o_loses_unless_it_is_allowed_the_centre(seed):
    assert corner_game(seed=seed).outcome.winner == "X"
    assert corner_game(allow_centre=True, seed=seed).outcome.winner is None


def test_both_sides_take_a_win_and_else_block():
    for game in corner_replies().values():
        for index, cell in enumerate(game.moves):
            board = Game.from_moves(game.moves[:index]).board
            urgent = board.state.threats("XO"[index % 2]) or board.state.threats("OX"[index % 2])
            assert not urgent or cell in urgent


def test_the_same_seed_gives_the_same_game():
    assert corner_game(seed=7).moves == corner_game(seed=7).moves
