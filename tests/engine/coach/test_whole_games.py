"""Proofs pass between neighbouring moves, and the review finds where the game turned."""

from itertools import pairwise
from random import Random

import pytest

from tests.engine.reference import OPPOSITE
from ttt import Board, Rules, Verdict, bot, play
from ttt.coach.analysis import judge
from ttt.coach.estimates import CHANCES, CURVES
from ttt.coach.review import FULL_LENGTH, review_game, tell
from ttt.notation import cell_name, parse_cell

GOMOKU = "g7 h8 i7 j7 f7 j8 i8 h7 g6 h5 h6 i6 g4 g5 j9 j5 i5 g8 k4 f9"


def cells(names, size=3):
    return [parse_cell(name, size) for name in names.split()]


def told(rules, moves, review):
    return list(tell(Board(rules), moves, review))


def assert_agreement(moves):
    for move, following in pairwise(moves):
        assert following.before == OPPOSITE.get(move.after)
    assert all(move.after == "loss" for move in moves if move.before == "loss")
    for move in moves:
        assert move.chance == CHANCES[move.after] if move.after else 0 < move.chance < 1
        assert move.suggested in move.best or not move.best


@pytest.mark.parametrize(
    ("names", "winner", "decisive", "instead"),
    [
        pytest.param("c1 b2 a3 a1 c3 c2 b3", "X", 3, "b1 a2 c2 b3", id="one mistake"),
        pytest.param("c1 b2 a3 a1", "X", 3, "b1 a2 c2 b3", id="resigned when lost"),
        pytest.param("a1 b1 a2 a3 c1 b3 b2 c3", "O", 4, "b2", id="the winner was lost first"),
        pytest.param("b2 b1 b3 a1 c1 a2 a3", "X", 5, "a3", id="the winner let it slip"),
        pytest.param("c1 b2 a3", "X", None, None, id="resigned when level"),
        pytest.param("c1 b2 a3 a1", "O", None, None, id="resigned when winning"),
        pytest.param("c1 b2 a3 a1", None, None, None, id="agreed a draw when lost"),
        pytest.param("", "X", None, None, id="no moves"),
    ],
)
def test_the_decisive_move_is_the_one_after_which_the_loser_stayed_lost(
    names, winner, decisive, instead
):
    review = review_game(Rules(), cells(names))
    assert review.decisive(Rules(), winner) == decisive
    if instead:
        assert review.instead(decisive) in cells(instead)


def test_a_side_that_was_lost_from_the_start_has_nothing_to_try_instead():
    rules = Rules(4, 3)
    review = review_game(rules, [5, 0, 6, 4, 7])
    assert review.mistakes([5, 0, 6, 4, 7]) == []
    assert (review.decisive(rules, "X"), review.instead(1)) == (1, None)


def test_a_partners_move_can_be_the_decisive_one():
    rules = Rules(players=4, teams=True)
    review = review_game(rules, cells("c1 b2 a3 a1 c3 c2 b3"))
    assert rules.mark_of_move(review.decisive(rules, "X")) == "S"


@pytest.mark.parametrize("steps", [0, 300])
def test_a_lost_game_of_gomoku_is_proved_backwards_however_few_the_steps(steps):
    rules, moves = Rules(15), cells(GOMOKU, 15)
    review = review_game(rules, moves, steps)
    said = told(rules, moves, review)
    assert_agreement(said)
    index = review.decisive(rules, "O")
    assert index in (14, 16)
    assert [move.after for move in said[index:]] == ["loss", "win"] * (10 - index // 2)
    assert review.instead(index) not in (None, *moves[: index + 1])
    assert said[index].best == ()
    assert str(said[index].comment).endswith(f"Try {cell_name(review.instead(index), 15)}.")


def test_the_costliest_moves_come_first_and_of_equals_the_latest():
    moves = cells("a1 b1 a2 a3 c1 b3 b2 c3")  # O gives up the draw, and then X the win
    assert review_game(Rules(), moves).mistakes(moves) == [4, 1]
    moves = cells("b2 b1 b3 a1 c1 a2 a3")
    assert review_game(Rules(), moves).mistakes(moves) == [5, 2, 1]


def test_a_loss_at_ultimate_is_explained_before_anything_is_proved():
    rules = Rules(variant="ultimate")
    moves = play([bot("easy", 1), bot("tough", 1)], rules).moves[:12]
    review = review_game(rules, moves, 200)
    said = [told(rules, moves, review)[index] for index in review.mistakes(moves)]
    assert said[0].mark == "X"
    assert not any(move.after for move in said)
    assert all(str(move.comment).endswith(f"Try {cell_name(move.suggested, 9)}.") for move in said)


def test_a_long_game_shares_out_its_steps_and_never_looks_at_the_clock(monkeypatch):
    rules = Rules(variant="ultimate")
    games = (play([bot("easy", seed), bot("easy", seed + 1)], rules).moves for seed in range(99))
    moves = next(moves for moves in games if len(moves) >= 70)
    shared = review_game(rules, moves, len(moves))
    monkeypatch.setattr("ttt.search.deadline.Deadline.__init__.__defaults__", (None,))
    monkeypatch.setattr("ttt.coach.review.FULL_LENGTH", len(moves))
    assert review_game(rules, moves, FULL_LENGTH) == shared
    assert review_game(rules, moves, len(moves)) != shared


def test_a_turning_point_that_was_already_lost_is_moved_back(monkeypatch):
    names = "h8 g7 g9 i7 f7 f8 e9 h6 f9 h9 d9 c9 e8 g6 e10 e11 g10 d7 g12 i5 j4 a7 g11 g8 g13"
    rules, moves = Rules(15), cells(names, 15)
    assert review_game(rules, moves, 100).turned == 9
    monkeypatch.setattr("ttt.coach.review.DIGS", 0)
    assert review_game(rules, moves, 100).turned > 9


@pytest.mark.parametrize("variant", ["classic", "vanishing"])
def test_whichever_proofs_the_search_misses_the_verdicts_agree_and_are_true(variant, monkeypatch):
    def patchy(board, *arguments):
        """As a search that runs out of time: it still sees this move and the reply."""
        return {
            cell: verdict if verdict.plies in (1, 2) or random.random() < 0.6 else Verdict()
            for cell, verdict in judge(board, *arguments).items()
        }

    rules, random, unproved, carried = Rules(variant=variant), Random(0), 0, 0
    games = [play([bot("easy", seed), bot("medium", seed)], rules).moves for seed in range(40)]
    monkeypatch.setitem(CURVES, "vanishing", CURVES["classic"])
    truths = [told(rules, moves, review_game(rules, moves)) for moves in games]
    monkeypatch.setattr("ttt.coach.estimates.judge", patchy)
    for moves, truth in zip(games, truths, strict=True):
        said = told(rules, moves, review_game(rules, moves))
        assert_agreement(said)
        for move, true in zip(said, truth, strict=True):
            assert move.before in (None, true.before)
            assert move.after in (None, true.after)
            assert set(move.best) <= set(true.best)
            assert "only way" not in str(move.comment) or true.best == (move.cell,)
            unproved += move.after is None
            carried += bool(move.before and not move.best)
    assert unproved
    assert carried
