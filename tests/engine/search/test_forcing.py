from random import Random

import pytest

from tests.engine.reference import (
    after,
    drawn,
    naive_verdicts,
    named,
    steps,
    steps_taken,
    unfinished,
)
from ttt import Rules
from ttt.search.classic import forcing, lookahead, strongest
from ttt.search.classic.forcing import EFFORTS, FOURS, THREES, Effort, ForcingSearch
from ttt.search.classic.position import Position
from ttt.search.classic.solver import UNLIMITED
from ttt.search.deadline import NEVER

ANY_CHAIN = Effort(FOURS, UNLIMITED, linked=False)
NARROW = Effort(THREES, 6, linked=False, narrow=True)


def attack(board, effort):
    return ForcingSearch().attack(Position.of(board.state), effort, NEVER)


def test_two_threes_that_cross_win_though_no_chain_of_fours_does():
    board = drawn("""
        O.......O
        .........
        ....X....
        ....X....
        ..XX.....
        .........
        .........
        .........
        O.......O
    """)
    assert attack(board, ANY_CHAIN) is None
    assert named([attack(board, Effort(THREES, 3))], 9) == {"e5"}


def test_threes_are_too_slow_against_a_side_with_an_open_three_of_its_own():
    board = drawn("""
        O........
        .........
        ....X....
        ....X....
        ..XX.....
        .........
        .........
        .........
        ...OOO...
    """)
    assert attack(board, Effort(THREES, 4)) is None


def test_a_long_win_by_threes_is_found_and_carried_through():
    board = after("f5 e5 g5 j5 h5 h7 i7 i8 j7 g10", 15)
    assert attack(board, ANY_CHAIN) is attack(board, Effort(THREES, 5)) is None
    while not board.is_over():
        position = Position.of(board.state)
        if board.next_mark == "X":
            cell = ForcingSearch().winning_move(position, steps(20_000))
        else:
            cell = strongest.choose(board.state, Random(0), steps(500))
        board.place_move(cell, board.next_mark)
    assert board.check_winner() == "X"


def test_whatever_it_calls_a_win_is_one():
    found = 0
    for seed in range(12):
        board = unfinished(Rules(6, 4), 8, seed)
        for cell in {attack(board, effort) for effort in EFFORTS} - {None}:
            assert naive_verdicts(board)[cell].result == "win", board
            found += 1
    assert found


@pytest.mark.parametrize(
    ("module", "search"),
    [
        (forcing, lambda at, deadline: ForcingSearch().attack(at, NARROW, deadline)),
        (lookahead, lambda at, deadline: lookahead.best_guess(at, [18, 32], 7, deadline)),
    ],
)
def test_a_search_whose_table_is_full_forgets_and_works_again(module, search, monkeypatch):
    position = Position.of(after("c3 a1 d3 i1 f7 a9 g7 i9", 9).state)
    with_room = steps_taken(lambda deadline: search(position, deadline))
    monkeypatch.setattr(module, "TABLE_SIZE", 3)
    assert steps_taken(lambda deadline: search(position, deadline)) > with_room
