import json
from importlib.resources import files
from random import Random

import pytest

from tests.engine.reference import played
from ttt import Board, Game, Rules, analyse, bot
from ttt.search.classic import book
from ttt.search.classic.position import Position
from ttt.search.classic.solver import Solver


def booked_draws(opening):
    position = Position.of(Board(Rules(5, 4)).state).play(opening)
    return {c for c in range(25) if c != opening and book.look_up(position.play(c)) == "draw"}


@pytest.mark.parametrize(
    ("opening", "holding"), [(12, {6, 8, 16, 18}), (6, {12}), (7, {6, 8, 12, 17})]
)
def test_on_five_by_five_few_replies_hold_a_central_opening(opening, holding):
    assert booked_draws(opening) == holding
    board = played(Board(Rules(5, 4)), opening)
    assert bot("hard", seed=0, seconds=60).get_move(board) in holding


@pytest.mark.parametrize(("opening", "count"), [(2, 17), (1, 13), (0, 24)])
def test_on_five_by_five_many_replies_hold_an_opening_at_the_edge(opening, count):
    assert len(booked_draws(opening)) == count


def test_analysis_gives_the_book_its_say():
    verdicts = analyse(Board(Rules(5, 4)), seconds=60)
    assert [verdict.result for verdict in verdicts.values()] == ["draw"] * 25


def test_the_five_by_five_book_agrees_with_the_solver():
    random, rules, seen = Random(0), Rules(5, 4), set()
    solver = Solver(Position.of(Board(rules).state).grid)
    for _ in range(8):
        position = Position.of(Game.from_moves(random.sample(range(25), 3), rules).board.state)
        seen.add(book.look_up(position))
        assert book.look_up(position) == solver.result(position)
    assert len(seen) > 1


def test_the_six_by_six_book_agrees_with_the_solver():
    start = Position.of(Board(Rules(6, 4)).state)
    solver, waiting, checked = Solver(start.grid), [start], set()
    while waiting:
        position = waiting.pop()
        if (result := book.look_up(position)) and book.key(position) not in checked:
            assert solver.result(position) == result
            checked.add(book.key(position))
            waiting += [position.play(cell) for cell in range(36) if position.empty >> cell & 1]
    written = json.loads((files("ttt.search.classic") / "books" / "6x6k4.json").read_bytes())
    assert checked == {key for keys in written.values() for key in keys}
    assert book.key(start) in checked


def test_a_board_with_the_same_size_and_another_k_is_not_in_the_book():
    assert book.look_up(Position.of(Board(Rules(5, 3)).state)) is None
