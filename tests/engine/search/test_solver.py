from collections import Counter
from functools import partial

import pytest

from tests.engine.reference import (
    after,
    best_of,
    drawn,
    naive_verdicts,
    played,
    steps,
    steps_taken,
    unfinished,
)
from ttt import Board, Rules
from ttt.search.classic.blocking import can_pair, potential
from ttt.search.classic.position import MOVER, Position
from ttt.search.classic.solver import Solver
from ttt.search.deadline import NEVER, TABLE_SIZE, OutOfTimeError


def samples():
    for rules in Rules(4), Rules(5, 4), Rules(6, 4), Rules(5, 4, 4, teams=True):
        yield from (unfinished(rules, 8, seed) for seed in range(12))


def test_results_lengths_and_winning_moves_match_a_plain_minimax():
    seen = set()
    for board in samples():
        position, verdicts = Position.of(board.state), naive_verdicts(board)
        solver = Solver(position.grid)
        best = best_of(verdicts)
        seen.add(best.result)
        assert solver.result(position) == best.result, board
        if best.plies:
            assert solver.plies(position, best.result) == best.plies, board
        wins = [cell for cell in verdicts if verdicts[cell].result == "win"]
        assert solver.winning_move(position) in (wins or [None]), board
    assert seen == {"win", "draw", "loss"}


def test_a_proof_that_all_lines_can_be_blocked_is_never_wrong():
    by_pairs = by_potential = 0
    for board in samples():
        position = Position.of(board.state)
        lines = position.alive[MOVER]
        paired, hopeless = can_pair(position, lines), potential(position, lines) < 0.5
        if lines and (paired or hopeless):
            assert best_of(naive_verdicts(board)).result != "win", board
            by_pairs += paired
            by_potential += hopeless
    assert by_pairs
    assert by_potential


def test_the_potential_halves_with_each_empty_cell():
    position = Position.of(drawn("X.. .O. ...").state)
    assert [potential(position, lines) for lines in position.alive] == [
        2 / 4 + 2 / 8,
        3 / 4 + 2 / 8,
    ]


def test_playing_a_move_gives_the_position_of_the_board_after_it():
    for rules in Rules(6, 4), Rules(6, 4, players=3), Rules(6, 4, 4, teams=True):
        board = unfinished(rules, 15, seed=0)
        for cell in board.get_available_moves():
            assert Position.of(board.state).play(cell) == Position.of(played(board, cell).state)


def test_a_small_table_forgets_but_changes_no_result():
    work = Counter()
    for opening, result in ("c3 b2", "draw"), ("c3 a1", "win"):
        position = Position.of(after(opening, 5, 4).state)
        for size in 5, TABLE_SIZE:
            solver = Solver(position.grid, size)
            work[size] += steps_taken(partial(solver.result, position))
            assert solver.result(position) == result
    assert work[5] > work[TABLE_SIZE]


def test_a_search_that_runs_out_of_time_says_so_and_can_be_resumed():
    position = Position.of(Board(Rules(6, 4)).state)
    solver = Solver(position.grid)
    with pytest.raises(OutOfTimeError):
        solver.result(position, steps(10))
    assert solver.result(position, NEVER) == "win"
