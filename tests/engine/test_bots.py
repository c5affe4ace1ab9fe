from collections import Counter

import pytest

from tests.engine.reference import (
    after,
    answer,
    best_of,
    drawn,
    naive_verdicts,
    named,
    played,
    unfinished,
)
from ttt import LEVELS, Board, GameOverError, Rules, bot, play
from ttt.bots import BOTS, is_instant
from ttt.search.deadline import Deadline

GENERAL = (*LEVELS, "mcts")
QUICK = 0.002


def answers(name, board, seeds=20, seconds=QUICK):
    return {answer(bot(name, seed, seconds), board) for seed in range(seeds)}


@pytest.mark.parametrize("name", ["easy", "gentle", "medium", "tricky", "hard", "mcts"])
@pytest.mark.parametrize(
    "rules",
    [
        *(Rules(size, k) for size, k in [(3, 3), (4, 3), (4, 4), (5, 4), (6, 6), (9, 5), (19, 3)]),
        *(Rules(size, k, players) for size, k in [(3, 3), (6, 4)] for players in (3, 4)),
        *(Rules(size, k, 4, teams=True) for size, k in [(3, 3), (5, 4), (8, 4)]),
    ],
    ids=repr,
)
def test_every_bot_finishes_a_game_under_any_rules(name, rules):
    assert play([bot(name, seed, QUICK) for seed in range(rules.players)], rules).outcome


@pytest.mark.parametrize("name", GENERAL)
@pytest.mark.parametrize("rules", [Rules(19), Rules(19, 19), Rules(19, 4, players=3)], ids=repr)
def test_a_bot_with_no_time_still_moves_and_leaves_the_board_as_it_was(name, rules):
    board = played(played(Board(rules), 180), 181)
    rows = board.rows()
    assert board.is_valid_move(bot(name, 0, seconds=1e-9).get_move(board))
    assert board.rows() == rows


@pytest.mark.parametrize(
    ("name", "rules"),
    [
        *((name, Rules()) for name in LEVELS),
        ("easy", Rules(9)),
        ("medium", Rules(9)),
        ("hard", Rules(4)),
    ],
)
def test_the_same_seed_gives_the_same_game(name, rules):
    def game(seed):
        return tuple(play([bot(name, seed, 60), bot(name, seed + 1, 60)], rules).moves)

    games = [game(seed) for seed in range(3)]
    assert games == [game(seed) for seed in range(3)]
    assert len(set(games)) > 1


def test_easy_plays_any_empty_cell_alike_even_with_a_win_at_hand():
    board, easy = drawn("XX. OO. ..."), bot("easy", seed=0)
    counts = Counter(easy.get_move(board) for _ in range(1000))
    assert sorted(counts) == board.get_available_moves()
    assert all(160 < count < 240 for count in counts.values())


def test_medium_is_random_with_nothing_to_win_or_block():
    board = after("c3 b2 a1")
    assert answers("medium", board, 60) == named(board.get_available_moves())


def test_on_a_large_board_easy_stays_near_the_marks():
    assert answers("easy", after("a1", size=15), 30) == {"b1", "a2", "b2"}


def test_on_a_large_board_easy_sees_a_win_only_some_of_the_time():
    board = after("a1 a9 b1 c9 c1 e9 d1 g9", size=9)
    assert 10 < sum(answer(bot("easy", seed), board) == "e1" for seed in range(60)) < 50


@pytest.mark.parametrize("name", ["medium", "hard", "mcts"])
@pytest.mark.parametrize(
    ("board", "cells"),
    [
        pytest.param(drawn("XX. OO. ..."), {"c1"}, id="wins rather than blocks"),
        pytest.param(drawn("XX. .O. ..."), {"c1"}, id="blocks"),
        pytest.param(after("e1 h8 d2 j8 c3 l8 b4 n8", 15), {"a5"}, id="wins at the edge"),
        pytest.param(after("e1 h8 d2 j8 c3 l8 b4", 15), {"a5"}, id="blocks at the edge"),
        pytest.param(after("s15 a1 s16 c1 s18 e1 s19", 19), {"s17"}, id="blocks a gap"),
        pytest.param(after("d8 d9 e8 e9 f8 f9 g8", 15), {"c8", "h8"}, id="blocks when lost"),
        pytest.param(after("d8 d9 e8 e9 f8 f9 g8 g9", 15), {"c8", "h8"}, id="wins the race"),
    ],
)
def test_a_win_is_taken_and_a_loss_blocked_however_short_the_time(name, board, cells):
    assert answers(name, board, 5, seconds=1e-9) <= cells


@pytest.mark.parametrize("name", ["medium", "hard"])
def test_an_open_three_is_stopped(name):
    assert answers(name, after("g8 a1 h8 o1 i8", 15), 5) <= {"f8", "j8"}


@pytest.mark.parametrize("name", GENERAL)
@pytest.mark.parametrize(
    ("picture", "players", "teams", "cell"),
    [
        pytest.param("XX... ..... OO... ..... TT...", 3, False, "c1", id="wins"),
        pytest.param("X...X ..... OO... ..... TT...", 3, False, "c3", id="blocks the next of 3"),
        pytest.param("X...X OO... ..... TT... ...SS", 4, False, "c2", id="blocks the next of 4"),
        pytest.param("XT... ..... ..... ..... OS...", 4, True, "c1", id="ends the team's line"),
        pytest.param("X...T ..... ..... ..... OS...", 4, True, "c5", id="blocks a mixed line"),
        pytest.param("X...T ..... ..X.. ..... SO...", 4, True, "c5", id="wins for O and S"),
    ],
)
def test_in_company_every_bot_wins_or_blocks_the_next_player(name, picture, players, teams, cell):
    assert answers(name, drawn(picture, 3, players, teams), 8) == {cell}


@pytest.mark.parametrize("rules", [Rules(4), Rules(5, 4), Rules(5, 4, 4, teams=True)], ids=repr)
def test_hard_keeps_the_result_and_wins_soonest_beyond_three_by_three(rules):
    for seed in range(12):
        board = unfinished(rules, 8, seed)
        verdicts = naive_verdicts(board)
        best, chosen = best_of(verdicts), verdicts[bot("hard", seed, 60).get_move(board)]
        assert chosen == best or chosen.result == best.result == "loss", board


@pytest.mark.parametrize("name", BOTS)
def test_a_finished_board_has_no_move(name):
    with pytest.raises(GameOverError):
        bot(name).get_move(after("a1 b1 a2 c1 c2 b2 b3 c3 a3"))


def test_an_unknown_name_is_refused_with_the_known_ones():
    with pytest.raises(ValueError, match=r"easy, gentle, .*, hard, mcts, bruck"):
        bot("expert")


@pytest.mark.parametrize("seconds", [0, -1, float("nan"), float("inf"), "1", True, None])
def test_a_budget_must_be_a_time(seconds):
    with pytest.raises(ValueError, match="seconds"):
        bot("hard", seconds=seconds)


def test_only_bruck_is_particular_about_the_rules():
    assert all(row.plays(Rules()) for row in BOTS.values())
    for rules in Rules(4, 3), Rules(players=3):
        assert tuple(name for name in BOTS if BOTS[name].plays(rules)) == GENERAL


@pytest.mark.parametrize("name", GENERAL)
@pytest.mark.parametrize("rules", [Rules(), Rules(players=3), Rules(4), Rules(19)], ids=repr)
def test_a_bot_is_instant_just_where_it_never_searches(name, rules, monkeypatch):
    looks = []
    monkeypatch.setattr(Deadline, "share", lambda deadline, _: looks.append(1) or Deadline(0))
    monkeypatch.setattr(Deadline, "passed", lambda deadline: looks.append(1) or True)
    for seed in range(6):
        bot(name, seed).get_move(played(Board(rules), 0))
    assert is_instant(name, rules) == (not looks)
