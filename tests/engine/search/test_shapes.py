from random import Random

import pytest

from tests.engine.reference import after, named
from ttt import Board, Rules
from ttt.search.classic import shapes
from ttt.search.classic.position import Position
from ttt.search.classic.shapes import Shapes


def shapes_after(moves):
    return Shapes.of(Position.of(after(moves, 15).state))


@pytest.mark.parametrize("rules", [Rules(4, 3), Rules(7, 4), Rules(15), Rules(9, 7)], ids=repr)
def test_following_a_game_agrees_with_reading_its_board_afresh(rules, monkeypatch):
    monkeypatch.setattr(shapes, "ROW_TABLE_SIZE", 2)
    board, random = Board(rules), Random(0)
    followed = Shapes.of(Position.of(board.state))
    while not board.is_over():
        fresh, cells = Shapes.of(Position.of(board.state)), board.get_available_moves()
        assert list(followed.empty()) == cells
        assert followed.value() == fresh.value()
        assert followed.best_first(cells) == fresh.best_first(cells)
        cell = random.choice(cells)
        board.place_move(cell, board.next_mark)
        followed = followed.play(cell)


def test_the_cell_where_two_shapes_cross_comes_first():
    crossing = shapes_after("f8 a1 g8 o1 h6 a15 h7 o15")
    assert named(crossing.best_first(crossing.empty())[:1], 15) == {"h8"}


def test_an_open_pair_is_worth_more_than_a_blocked_one():
    assert shapes_after("g8 a1 h8 o1").value() > shapes_after("g8 a1 h8 i8").value()


def test_a_pair_is_worth_the_same_in_a_mirror():
    assert shapes_after("b2 h8 c3 h9").value() == shapes_after("n2 h8 m3 h9").value()
