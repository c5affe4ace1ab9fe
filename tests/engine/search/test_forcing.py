"""Chains of fours. The benchmark's own search, which shares no code with the engine, marks them."""

from math import inf
from random import Random

import pytest

from bench.engine import chains
from bench.engine.puzzles import puzzle
from tests.engine.reference import drawn, naive_verdicts, named, steps, unfinished
from ttt import Rules
from ttt.search import forcing, lookahead, strongest
from ttt.search.deadline import NEVER
from ttt.search.forcing import EFFORTS, FOURS, THREES, Effort, ForcingSearch
from ttt.search.grid import members
from ttt.search.position import Position
from ttt.search.solver import UNLIMITED

ANY_CHAIN = Effort(FOURS, UNLIMITED, linked=False)


def attack(board, effort):
    return ForcingSearch().attack(Position.of(board), effort, NEVER)


def hard(board):
    return strongest.choose(Position.of(board), Random(0), steps(3000))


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


def test_whatever_it_calls_a_win_is_one():
    found = 0
    for seed in range(12):
        board = unfinished(Rules(6, 4), 8, seed)
        for cell in {attack(board, effort) for effort in EFFORTS} - {None}:
            assert naive_verdicts(board)[cell].result == "win", board
            found += 1
    assert found


@pytest.mark.parametrize(("length", "decoys"), [(3, 3), (8, 1), (15, 0)])
def test_hard_wins_by_a_chain_and_stops_one(length, decoys):
    x, o = puzzle(length, decoys, Random(length))
    assert chains.is_won(hard, length, x, o)
    assert chains.is_stopped(hard, length, x, o)


def test_the_tables_of_the_limited_searches_are_bounded(monkeypatch):
    position = Position.of(drawn("....... ....... ..XO... ...XO.. ....... ....... .......", k=5))

    def table_sizes():
        search, duel = ForcingSearch(), lookahead._Duel(NEVER)
        search.attack(position, Effort(THREES, 5), NEVER)
        duel.value_of_move(position.play(members(position.empty)[0]), 3, -inf)
        return len(search._too_few), len(duel._cells)

    assert min(table_sizes()) > 3
    monkeypatch.setattr(forcing, "TABLE_SIZE", 3)
    monkeypatch.setattr(lookahead, "TABLE_SIZE", 3)
    assert max(table_sizes()) <= 3
