import pytest

from tests.engine.reference import (
    after,
    classic_boards,
    drawn,
    naive_verdicts,
    named,
    played,
    steps,
    unfinished,
)
from ttt import Board, Rules, Verdict, analyse


def cells_with(result, board, seconds=60):
    verdicts = analyse(board, seconds)
    return {cell for cell in verdicts if verdicts[cell].result == result}


def test_every_verdict_on_three_by_three_is_exact_however_short_the_time():
    for board in classic_boards():
        assert analyse(board, seconds=1e-9) == naive_verdicts(board), board


@pytest.mark.parametrize(("opening", "holding"), [(0, {4}), (1, {0, 2, 4, 7}), (4, {0, 2, 6, 8})])
def test_the_replies_that_hold_the_draw(opening, holding):
    assert cells_with("draw", played(Board(), opening)) == holding


def test_between_opposite_corners_an_edge_draws_and_a_corner_loses():
    board = after("c3 b2 a1")
    assert named(cells_with("draw", board)) == {"b1", "a2", "c2", "b3"}
    assert analyse(board)[2] == analyse(board)[6] == Verdict("loss", 4)


def test_a_win_with_the_last_cell_is_no_draw():
    assert analyse(after("a1 b1 a2 c1 c2 b2 b3 c3")) == {6: Verdict("win", 1)}


@pytest.mark.parametrize("picture", ["... OO. XXX", "XOX XOO OXX"])
def test_a_finished_board_has_no_verdicts(picture):
    assert analyse(drawn(picture)) == {}


@pytest.mark.parametrize("rules", [Rules(4), Rules(5, 4), Rules(5, 4, 4, teams=True)], ids=repr)
def test_larger_boards_match_a_plain_minimax(rules):
    for seed in range(12):
        board = unfinished(rules, 8, seed)
        assert analyse(board, seconds=60) == naive_verdicts(board), board


def test_cut_short_at_any_point_it_says_none_and_never_guesses(monkeypatch):
    seen = set()
    for seed in range(8):
        board = unfinished(Rules(6, 4), 8, seed)
        truth = naive_verdicts(board)
        for looks in 1, 10, 30, 60, 100, 150, 200, 300:
            monkeypatch.setattr("ttt.coach.analysis.Deadline", lambda _, looks=looks: steps(looks))
            for cell, verdict in analyse(board).items():
                assert verdict in (Verdict(), Verdict(truth[cell].result), truth[cell]), board
                seen.add(verdict.result)
    assert seen == {None, "win", "draw", "loss"}


def test_a_quiet_gomoku_opening_is_not_proved():
    board = after("h8 i9", 15)
    assert analyse(board, seconds=0.05) == dict.fromkeys(board.get_available_moves(), Verdict())


def test_a_fork_is_proved_on_the_largest_board(monkeypatch):
    monkeypatch.setattr("ttt.coach.analysis.Deadline", lambda _: steps(3000))
    verdicts = analyse(after("i10 a1 j10 s1 k10 a19", 19))
    forks = [cell for cell in verdicts if verdicts[cell] == Verdict("win", 3)]
    assert named(forks, 19) == {"h10", "l10"}


def test_with_three_sides_only_an_immediate_win_is_proved():
    verdicts = analyse(drawn("XX.. OO.. TT.. ....", k=3, players=3))
    assert verdicts.pop(2) == Verdict("win", 1)
    assert set(verdicts.values()) == {Verdict()}


def test_the_budget_must_be_a_time():
    with pytest.raises(ValueError, match="seconds"):
        analyse(Board(), seconds=0)
