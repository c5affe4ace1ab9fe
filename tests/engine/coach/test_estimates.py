"""Estimates, the analysis board's study of a position, and the replies to a puzzle's slips."""

from random import Random

import pytest

from ttt import Board, Game, Rules, Verdict, analyse, bot, estimate, play
from ttt.coach.estimates import CHANCES, appraise, value_of
from ttt.coach.puzzles import puzzles
from ttt.coach.refutations import Prover, after, refutation
from ttt.coach.study import study

GOMOKU, ULTIMATE = Rules(15), Rules(variant="ultimate")


@pytest.mark.parametrize(
    "rules", [Rules(), Rules(4), Rules(variant="vanishing"), Rules(variant="misere")], ids=str
)
def test_a_small_game_is_estimated_exactly(rules):
    for seed in range(5):
        moves = play([bot("easy", seed), bot("medium", seed)], rules).moves
        for length in range(len(moves)):
            board = Game.from_moves(moves[:length], rules).board
            found, verdicts = estimate(board), analyse(board, 60)
            assert (found.chance, found.proved) == (CHANCES[value_of(verdicts)], True)
            assert verdicts[found.cell].result == value_of(verdicts)


def test_an_open_three_is_a_proved_win():
    found = estimate(Game.from_moves([112, 0, 113, 14, 114, 210], GOMOKU).board)
    assert (found.cell in (111, 115), found.chance, found.proved) == (True, 1, True)


@pytest.mark.parametrize(("rules", "moves"), [(GOMOKU, [112, 96, 126]), (ULTIMATE, [40, 30])])
def test_an_estimate_never_looks_at_the_clock(rules, moves, monkeypatch):
    board = Game.from_moves(moves, rules).board
    first = estimate(board)
    assert not first.proved
    assert 0 < first.chance < 1
    monkeypatch.setattr("ttt.search.deadline.Deadline.__init__.__defaults__", (None,))
    assert estimate(board) == first


def test_an_estimate_gives_way_to_what_is_proved():
    board = Game.from_moves([112], GOMOKU).board
    free, _ = appraise(board, {}, 100)
    assert free.chance < 0.5
    assert appraise(board, {free.cell: Verdict("loss")}, 100)[0].cell != free.cell
    held, _ = appraise(board, {0: Verdict("draw")}, 100)
    assert (held.cell, held.chance, held.proved) == (0, 0.5, False)


@pytest.mark.parametrize(
    ("board", "cause"),
    [(Game.from_moves([0, 3, 1, 4, 2]).board, "over"), (Board(Rules(5, players=3)), "two sides")],
)
def test_what_cannot_be_estimated_is_refused(board, cause):
    with pytest.raises(ValueError, match=cause):
        estimate(board)


def test_the_analysis_board_knows_every_puzzles_win_with_no_search():
    for puzzle in puzzles().values():
        found, line = study(puzzle.rules, puzzle.moves, 0), puzzle.lines[0]
        assert found.verdicts[line[0]] == Verdict("win", len(line))
        assert (found.estimate.cell, found.estimate.proved) == (line[0], True)


def test_the_reply_to_a_slip_leaves_no_win_in_time():
    random = Random(0)
    for puzzle in random.sample([each for each in puzzles().values() if each.win_in < 5], 30):
        board = Game.from_moves(puzzle.moves, puzzle.rules).board
        slips = set(board.get_available_moves()) - {puzzle.lines[0][0]}
        slipped = after(board, slip := random.choice(sorted(slips)))
        if not slipped.is_over():
            reply = refutation(puzzle.rules, (*puzzle.moves, slip), puzzle.win_in - 1, 200)
            assert not Prover(board).wins(after(slipped, reply), puzzle.win_in - 1)
