"""`hard` on 3×3, where every position can be checked."""

from collections import Counter
from fractions import Fraction
from functools import cache

import pytest

from tests.engine.reference import (
    after,
    answer,
    best_of,
    classic_boards,
    drawn,
    naive_verdicts,
    played,
)
from ttt import Board, analyse, bot
from ttt.search.classic.minimax import best_cells
from ttt.search.classic.position import Position


def choices(board):
    return best_cells(*Position.of(board.state).marks)


def chance_of_winning(mark, cells_for):
    """Against a random opponent, for a player who picks at random from `cells_for(board)`."""

    @cache
    def chance(rows):
        board = Board.from_rows(rows)
        if board.is_over():
            return Fraction(board.check_winner() == mark)
        cells = cells_for(board) if board.next_mark == mark else board.get_available_moves()
        return sum(chance(tuple(played(board, cell).rows())) for cell in cells) / len(cells)

    return chance(tuple(Board().rows()))


@pytest.mark.parametrize("mark", "XO")
def test_hard_never_loses_whatever_the_replies(mark):
    hard, winners = bot("hard", seed=1), Counter()

    def explore(board):
        if board.is_over():
            winners[board.check_winner()] += 1
            return
        cells = [hard.get_move(board)] if board.next_mark == mark else board.get_available_moves()
        for cell in cells:
            explore(played(board, cell))

    explore(Board())
    assert set(winners) == {mark, None}


@pytest.mark.parametrize(("mark", "limit"), [("X", Fraction(191, 192)), ("O", Fraction(866, 945))])
def test_hard_beats_a_random_opponent_as_often_as_a_perfect_player_can(mark, limit):
    assert chance_of_winning(mark, choices) == limit


def test_every_choice_keeps_the_result_wins_soonest_and_blocks_even_when_lost():
    assert len(classic_boards()) == 4520
    for board in classic_boards():
        verdicts = naive_verdicts(board)
        best = best_of(verdicts)
        assert {verdicts[cell] for cell in choices(board)} == {best}, board
        if best.plies != 1 and (blocks := board.state.threats("XO"[board.next_mark == "X"])):
            assert set(choices(board)) <= set(blocks), board


@pytest.mark.parametrize(
    ("board", "cells"),
    [
        pytest.param(drawn("XOX .O. X.."), {"b3"}, id="wins rather than blocks"),
        pytest.param(drawn("XO. OX. ..."), {"c3"}, id="wins now rather than by a fork"),
        pytest.param(drawn("XOO .X. X.."), {"c3"}, id="lost, blocks with a threat"),
        pytest.param(after("c3 b2 a1"), {"b1", "a2", "c2", "b3"}, id="an edge between corners"),
        pytest.param(after("c1 b2 a3"), {"b1", "a2", "c2", "b3"}, id="and the other corners"),
        pytest.param(after(""), {"a1", "c1", "a3", "c3"}, id="opens in any corner"),
    ],
)
def test_hard_varies_among_the_best_cells_and_plays_no_other(board, cells):
    assert {answer(bot("hard", seed), board) for seed in range(40)} == cells


@pytest.mark.parametrize(("mark", "percent"), [("X", 96.78), ("O", 77.75)])
def test_perfect_play_that_breaks_ties_at_random_wins_less_often(mark, percent):
    def keeping_the_result(board):
        verdicts = analyse(board)
        return [cell for cell in verdicts if verdicts[cell].result == best_of(verdicts).result]

    assert round(100 * float(chance_of_winning(mark, keeping_the_result)), 2) == percent
