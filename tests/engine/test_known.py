import pytest

from ttt import Board, Rules
from ttt.known import is_unbeatable, known_value
from ttt.search.classic.position import Position
from ttt.search.classic.solver import Solver

EVERY_BOARD = [Rules(size, k) for size in range(3, 20) for k in range(3, size + 1)]
PUBLISHED = {Rules(7, 4), Rules(7, 5), Rules(8, 5), Rules(15, 5)}


@pytest.mark.parametrize(
    ("value", "boards"),
    [
        ("draw", [(3, 3), (4, 4), (5, 4), (5, 5), (6, 5), (7, 5), (8, 5)]),
        ("win", [(4, 3), (6, 4), (7, 4), (15, 5)]),
        (None, [(9, 5), (12, 5), (19, 5), (19, 6)]),
    ],
)
def test_the_values_of_boards(value, boards):
    assert {known_value(Rules(*board)) for board in boards} == {value}


def test_the_solver_proves_every_value_that_is_not_a_published_result():
    for rules in EVERY_BOARD:
        if known_value(rules) and rules not in PUBLISHED:
            position = Position.of(Board(rules).state)
            assert Solver(position.grid).result(position) == known_value(rules), rules


def test_teams_play_the_game_for_two_but_a_partner_can_lose_it():
    rules = Rules(4, 4, players=4, teams=True)
    assert known_value(rules) == "draw"
    assert not any(is_unbeatable(rules, mark) for mark in rules.marks)


@pytest.mark.parametrize("players", [3, 4])
def test_nothing_is_claimed_for_three_or_four_sides(players):
    rules = Rules(players=players)
    assert known_value(rules) is None
    assert not any(is_unbeatable(rules, mark) for mark in rules.marks)


def test_hard_is_unbeatable_only_on_a_side_that_need_not_lose():
    assert is_unbeatable(Rules(), "X")
    assert is_unbeatable(Rules(), "O")
    assert not is_unbeatable(Rules(15), "X")
    for rules in EVERY_BOARD:
        assert not is_unbeatable(rules, "X") or known_value(rules)
        assert not is_unbeatable(rules, "O") or known_value(rules) == "draw"
