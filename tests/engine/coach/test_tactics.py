from random import Random

import pytest

from ttt import Game, Rules


def after(board, cell, mark):
    board = board.copy()
    board.place_move(cell, mark)
    return board


def winning_cells(board, mark):
    return [c for c in board.get_available_moves() if after(board, c, mark).check_winner()]


@pytest.mark.parametrize("rules", [Rules(), Rules(5, 4), Rules(5, 3, 4, teams=True)], ids=str)
def test_threats_and_forks_agree_with_trying_every_cell(rules):
    forks_seen = 0
    for seed in range(6):
        game, dice = Game(rules), Random(seed)
        while mark := game.turn:
            board, free = game.board, game.board.get_available_moves()
            assert board.state.threats(mark) == winning_cells(board, mark)
            if not board.state.threats(mark):
                forking = [c for c in free if len(winning_cells(after(board, c, mark), mark)) > 1]
                assert board.state.forks(mark) == forking
                forks_seen += len(forking)
            game.make_move(mark, dice.choice(free))
    assert forks_seen
