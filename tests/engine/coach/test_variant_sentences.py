import re

import pytest

from tests.engine.reference import played
from ttt import Board, Game, Rules, bot, play
from ttt.coach.findings import Finding
from ttt.coach.review import review_game, tell
from ttt.coach.sentences import Coach
from ttt.notation import parse_cell
from ttt.variants import CLASSIC, VARIANTS

CIRCLE = "a1 b1 c1 b2 a2 c2 b3 a3 "


def last_comment(variant, names):
    rules = Rules(variant=variant)
    moves = [parse_cell(name, rules.size) for name in names.split()]
    return str([*tell(Board(rules), moves, review_game(rules, moves, 0))][-1].comment)


@pytest.mark.parametrize(
    ("variant", "names", "comment"),
    [
        ("vanishing", "b1", "X can force a win."),
        ("vanishing", "c1 a1 a3 b2 c3 b3 b1 a2 a1 c1", "c1 blocks the threat. O makes b2 vanish."),
        # a1 and c1 stand, but a1 leaves before X could play between them.
        ("vanishing", "a1 b2 c2 a2 c1 b1", "b1 misses a block. Now X can win at c3."),
        ("vanishing", CIRCLE * 7 + "a1 b1 c1 b2", "b2 ends the game in a draw."),
        ("misere", "b2 a1 b1 c3 b3", "b3 completes a line and loses."),
        ("misere", "a1", "a1 loses: O answers b1, and can force a win from there. b2 holds the"),
        ("misere", "b2 a1 b1 b3 c1 a3 a2 c2 c3", "c3 ends the game in a draw."),
        ("ultimate", "d4 b2 f4 h2 e4", "e4 takes the centre board."),
    ],
)
def test_the_coach_speaks_of_each_game_in_its_own_terms(variant, names, comment):
    assert last_comment(variant, names).startswith(comment)


def test_a_costly_move_of_ultimate_is_told_by_what_it_gave_away():
    e5, d4, b2, f4, h2, g1, e4 = (
        parse_cell(name, 9) for name in ["e5", "d4", "b2", "f4", "h2", "g1", "e4"]
    )
    board = Game.from_moves([e5, d4, b2, f4], Rules(variant="ultimate")).board
    coach = Coach(board, h2, Finding(suggested=g1), Finding(suggested=e4), is_costly=True)
    assert str(coach.comment()) == "This let O take the centre board. Try g1."


@pytest.mark.parametrize("variant", [name for name in VARIANTS if name != CLASSIC])
def test_whatever_the_coach_says_of_a_win_at_hand_is_true(variant):
    def wins(board, mark):
        return {c for c in board.get_available_moves() if board.copy().place_move(c, mark) == mark}

    rules = Rules(variant=variant)
    for seed in range(4 if variant == "ultimate" else 40):
        moves, board = play([bot("easy", seed), bot("easy", seed + 99)], rules).moves, Board(rules)
        for move in tell(board, moves, review_game(rules, moves, 0)):
            comment = str(move.comment)
            after = played(board, move.cell)
            ours, theirs = wins(board, move.mark), wins(after, after.next_mark)
            assert ("and wins" in comment) == (move.cell in ours)
            assert ("misses a win" in comment) == (bool(ours) and move.cell not in ours)
            assert ("can win at" in comment) == bool(theirs)
            for name in re.findall(r"threatens to win at (\w\d)", comment):
                assert parse_cell(name) in wins(after, move.mark)
            assert "fork" not in comment
            board = after


def test_a_move_that_only_draws_is_not_offered_as_better_than_itself():
    board = Game.from_moves([40], Rules(variant="ultimate")).board
    found = Finding(proved={"draw": (30,)}, suggested=31)
    comment = str(Coach(board, 30, found, Finding("draw"), is_costly=True).comment())
    assert (comment.endswith("Try e4."), "holds" in comment) == (True, False)
