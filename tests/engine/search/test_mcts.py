from functools import partial
from random import Random

import pytest

from tests.engine.reference import after, drawn, naive_verdicts, named, steps, steps_taken
from ttt import Board, Rules
from ttt.search.classic import mcts
from ttt.search.classic.grid import members
from ttt.search.classic.heuristic import nearby
from ttt.search.classic.position import Position


def choose(board, playouts, seed=0):
    return mcts.choose(board.state, Random(seed), steps(playouts))


@pytest.mark.parametrize("moves", ["a1", "b2", "c3 b2 a1", "b2 b1", "a1 c3"])
def test_it_keeps_the_result_on_three_by_three(moves):
    board = after(moves)
    verdicts = naive_verdicts(board)
    best = "win" if any(each.result == "win" for each in verdicts.values()) else "draw"
    assert verdicts[choose(board, 2000)].result == best


def test_in_a_team_it_builds_on_its_partners_mark():
    board = drawn("O...S ..... .XT.. ..... .....", k=4, players=4, teams=True)
    assert named([choose(board, 1500)], 5) == {"d3"}


@pytest.mark.parametrize(
    "rules", [Rules(5, 4), Rules(5, 3, 3), Rules(6, 3, 4), Rules(5, 4, 4, teams=True)], ids=repr
)
def test_it_outplays_opponents_who_only_win_and_block_from_any_seat(rules):
    wins = 0
    for seed in range(8):
        board, side, random = Board(rules), rules.sides[seed % len(rules.sides)], Random(seed)
        while not board.is_over():
            if rules.side_of(board.next_mark) == side:
                cell = choose(board, 150, seed)
            else:
                position = Position.of(board.state)
                cells = position.urgent() or nearby(position)
                cell = random.choice(members(cells))
            board.place_move(cell, board.next_mark)
        wins += board.check_winner() == side
    assert wins >= 7


def test_the_same_seed_gives_the_same_move():
    board = after("c3", 5, 4)
    cells = [choose(board, 20, seed) for seed in range(6)]
    assert cells == [choose(board, 20, seed) for seed in range(6)]
    assert len(set(cells)) > 1


def test_the_playouts_and_so_the_tree_are_bounded_however_long_the_time(monkeypatch):
    monkeypatch.setattr(mcts, "MOST_PLAYOUTS", 50)
    assert steps_taken(partial(mcts.choose, Board(Rules(7, 4)).state, Random(0))) == 50
