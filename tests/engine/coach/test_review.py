import re
from dataclasses import replace
from functools import cache

import pytest

from tests.engine.reference import played
from ttt import Board, Game, Rules, referee
from ttt.coach.findings import Finding, examine, examine_last
from ttt.coach.review import MoveReview, review_game, settle, tell
from ttt.coach.sentences import Coach, FifteenCoach
from ttt.notation import parse_cell

RESULTS = {1: "win", 0: "draw", -1: "loss"}
AMPLE_STEPS = 100_000  # these positions are solved long before they are used up


def review_of(board, cell, steps=AMPLE_STEPS, coach=Coach):
    later = examine_last(played(board, cell), Finding(), steps)
    review = settle(board, [cell], [examine(board, cell, Finding(), later, steps), later])
    [move] = tell(board, [cell], review, coach)
    return replace(move, comment=str(move.comment))


def last_move(names, size=None, steps=AMPLE_STEPS, coach=Coach, **settings):
    rules = Rules(size, **settings)
    *moves, cell = (parse_cell(name, rules.size) for name in names.split())
    return review_of(Game.from_moves(moves, rules).board, cell, steps, coach)


def test_a_losing_move_is_told_with_its_answer_and_what_was_better():
    move = last_move("c1 b2 a3 a1")
    assert move.suggested in move.best
    assert move == MoveReview(
        cell=0,
        mark="O",
        before="draw",
        after="loss",
        best=(1, 3, 5, 7),
        chance=0,
        suggested=move.suggested,
        comment="a1 loses: X answers c3, with two threats at once. An edge holds the draw.",
    )


COMMENTS = {
    "b2": "",
    "a1 b2": "b2 finds the only way to hold the draw.",
    "b2 b1": "b1 loses: X answers a1, and can force a win from there. A corner holds the draw.",
    "a1 b2 b1": "b1 threatens to win at c1.",
    "a1 b2 b1 a3": "a3 misses a block. Now X can win at c1. c1 holds the draw.",
    "a1 b2 b1 c1": "c1 blocks the threat. O threatens to win at a3.",
    "a1 b1 a2 c3": "c3 misses a block. Now X can win at a3. "
    "The game was lost anyway, against best play.",
    "a1 b1 a2 a3 b2": "b2 makes a fork, threatening c2 and c3 at once.",
    "a1 b1 a2 a3 c1": "c1 loses: O answers b3, with two threats at once. b2 wins with a fork.",
    "a1 b1 a2 a3 b3": "b3 lets the win slip. b2 wins with a fork.",
    "a1 b1 a2 a3 b2 c3": "c3 blocks one threat, but X can win at c2.",
    "a1 b1 a2 a3 b2 c1": "No move could stop every threat. Now X can win at c2 or c3.",
    "a1 a2 b1 b2 c3": "c3 misses a win: c1 completes the line. Now O can win at c2.",
    "a1 a2 b1 b2 c1": "c1 completes the line and wins.",
    "b2 a1 b1 b3 c1 a3 a2 c2 c3": "c3 ends the game in a draw.",
}


@pytest.mark.parametrize(("moves", "comment"), COMMENTS.items(), ids=list(COMMENTS))
def test_the_coach_names_what_matters_most(moves, comment):
    assert last_move(moves).comment == comment


@pytest.mark.parametrize(
    ("moves", "comment"),
    [
        ("b2 b1", "1 loses: X answers 8, and can force a win from there. An even number holds"),
        ("c1 b2 a3 a1", "8 loses: X answers 2, with two threats at once. Any odd number but 5"),
        ("a1 b2 b1", "1 threatens to win with 6."),
        ("a1 a2 b1 b2 c3", "2 misses a win: 6 makes 15. Now O can win with 7."),
        ("a1 a2 b1 b2 c1", "6 makes 15 and wins."),
    ],
)
def test_in_pick_15_the_coach_speaks_of_numbers(moves, comment):
    assert last_move(moves, coach=FifteenCoach).comment.startswith(comment)


def rows_of(text):
    return [text[:3], text[3:6], text[6:]]


@cache
def values(text):
    """By plain minimax, what each empty cell is worth to the side to move."""
    mark, worth = "OX"[text.count(".") % 2], {}
    for cell in (cell for cell in range(9) if text[cell] == "."):
        after = text[:cell] + mark + text[cell + 1 :]
        won = referee(rows_of(after)) == mark
        worth[cell] = 1 if won else -max(values(after).values(), default=0)
    return worth


@pytest.fixture(scope="module")
def every_move():
    """A review of each move from each 3×3 position, leaving out rotations."""
    reviews, seen, waiting = [], set(), [[]]
    while waiting:
        moves = waiting.pop()
        game = Game.from_moves(moves)
        text = turned = "".join(game.board.rows())
        if game.outcome or text in seen:
            continue
        for _ in range(4):
            seen.add(turned := turned[6::-3] + turned[7::-3] + turned[8::-3])
        for cell in values(text):
            reviews.append((text, review_of(game.board, cell)))
            waiting.append([*moves, cell])
    return reviews


def test_every_3x3_review_agrees_with_minimax(every_move):
    for text, review in every_move:
        worth = values(text)
        best = max(worth.values())
        assert (review.before, review.after) == (RESULTS[best], RESULTS[worth[review.cell]])
        assert review.best == tuple(cell for cell in worth if worth[cell] == best)


def test_every_missed_win_missed_block_and_fork_on_3x3_is_named(every_move):
    for text, review in every_move:
        board, rival = Board.from_rows(rows_of(text)), "XO".replace(review.mark, "")
        wins, blocks = board.state.threats(review.mark), board.state.threats(rival)
        missed_block = not wins and len(blocks) == 1 and review.cell not in blocks
        safe = not wins and set(blocks) <= {review.cell}
        forked = safe and review.cell in board.state.forks(review.mark)
        assert ("misses a win" in review.comment) == (bool(wins) and review.cell not in wins)
        assert ("misses a block" in review.comment) == missed_block
        assert ("makes a fork" in review.comment) == forked


@pytest.mark.parametrize(
    ("claim", "worth"), [("holds the draw", 0), ("forces a win", 1), ("wins with a fork", 1)]
)
def test_every_cell_that_the_coach_recommends_on_3x3_does_what_is_claimed(every_move, claim, worth):
    kinds = {"an edge": {1, 3, 5, 7}, "a corner": {0, 2, 6, 8}}
    advice = re.compile(rf"[.:] ([^.:]+) {claim}")
    given = [(text, r, found[1]) for text, r in every_move if (found := advice.search(r.comment))]
    assert given
    for text, review, words in given:
        if words.lower() in kinds:
            cells = kinds[words.lower()] & set(values(text)) - {review.cell}
        else:
            cells = set(map(parse_cell, re.split(", | or ", words)))
        assert {values(text)[cell] for cell in cells} == {worth}


def test_a_larger_board_is_exact_where_it_is_solved():
    review = last_move("c3 c2", size=5, k=4, steps=2000)
    assert (review.before, review.after, review.best) == ("draw", "loss", (6, 8, 16, 18))
    assert review.comment.endswith("b2, d2 or b4 holds the draw.")


def test_a_quiet_move_gets_a_chance_and_no_comment():
    review = last_move("h8 h9", size=15, steps=200)
    assert (review.before, review.after, review.best, review.comment) == (None, None, (), "")
    assert 0.1 < review.chance < 0.5


def test_a_move_that_only_looks_costly_is_not_said_to_lose():
    review = last_move("h8 a1", size=15, steps=200)
    assert re.fullmatch(r"This seems to help X, who can answer \w+\. Try \w+\.", review.comment)


def test_a_missed_block_is_named_however_few_the_steps():
    review = last_move("d8 c8 e8 a1 f8 a3 g8 a5", size=15, steps=0)
    assert review.after == "loss"
    assert review.comment.startswith("a5 misses a block. Now X can win at h8.")


def test_a_team_goes_by_its_first_mark_and_a_mover_by_their_own():
    teams = {"size": 4, "k": 3, "players": 4, "teams": True, "steps": 2000}
    assert last_move("a1 d4 b1 a4", **teams).comment.startswith(
        "a4 misses a block. Now X's team can win at c1."
    )
    assert last_move("b2 a1 d4", **teams).mark == "T"


def test_a_game_of_three_sides_is_refused():
    with pytest.raises(ValueError, match="two sides"):
        review_game(Rules(4, players=3), [4])
