from collections import Counter
from functools import cache
from itertools import cycle, islice
from random import Random

import pytest

from tests.engine.reference import best_of, named
from ttt import Board, CellTakenError, Game, GameOverError, Outcome, Rules, Verdict, analyse, bot
from ttt.notation import parse_cell
from ttt.search import outright
from ttt.search.deadline import NEVER

RULES = Rules(variant="vanishing")
LINES = [set(map(int, line)) for line in "012 345 678 036 147 258 048 246".split()]  # noqa: SIM905
CIRCLE = (0, 1, 2, 4, 3, 5, 7, 6)  # may be played round and round, and makes no line


def game_after(names):
    return Game.from_moves(map(parse_cell, names.split()), RULES)


def circling(moves):
    return Game.from_moves(islice(cycle(CIRCLE), moves), RULES)


@cache
def naive(recent, left):
    """Each cell's verdict by plain minimax, from the last six moves and the moves left."""
    verdicts = {}
    for cell in sorted(set(range(9)) - set(recent)):
        later = (*recent, cell)[-6:]
        if set(later[::-2]) in LINES:
            verdicts[cell] = Verdict("win", 1)
        elif left == 1 or (reply := best_of(naive(later, left - 1))).result == "draw":
            verdicts[cell] = Verdict("draw")
        else:
            verdicts[cell] = Verdict("loss" if reply.result == "win" else "win", reply.plies + 1)
    return verdicts


def test_a_fourth_mark_removes_the_oldest_whose_cell_cannot_be_chosen():
    game = game_after("a1 b1 c1 b2 a2 c2")
    assert game.board.details() == {
        "fading": {"X": 0, "O": 1},
        "order": {"X": [0, 2, 3], "O": [1, 4, 5]},
        "moves_left": 54,
    }
    with pytest.raises(CellTakenError):
        game.make_move("X", 0)
    game.make_move("X", parse_cell("a3"))
    assert game.board.rows() == [".OX",
                                 "XOO",
                                 "X.."]  # fmt: skip
    assert game.outcome is None  # a1 left as a3 came
    game.make_move("O", 0)


def test_three_marks_that_stand_win():
    game = game_after("a1 b1 c1 b2 c2 a2 c3")
    assert game.outcome == Outcome("X", (2, 5, 8), "line")
    assert game.board.details()["fading"] == {}


def test_the_sixtieth_move_draws():
    game = circling(59)
    assert (game.board.can_win("X"), game.board.can_win("O")) == (False, True)
    game.make_move("O", CIRCLE[59 % 8])
    assert game.outcome == Outcome(None, (), "move_limit")
    assert not any(map(game.board.is_valid_move, range(9)))
    with pytest.raises(GameOverError):
        game.board.place_move(8, "X")


def test_the_sixtieth_move_can_still_win():
    def endings(board):
        if board.is_over():
            yield board.state.played, board.check_winner()
        for cell in board.get_available_moves():
            board.place_move(cell, board.next_mark)
            yield from endings(board)
            board.undo_move()

    assert (60, "O") in set(endings(circling(55).board))


def test_the_sequences_of_up_to_nine_moves_have_their_known_counts():
    states, layer, counts = {(): Board(RULES).state}, Counter({(): 1}), []
    for _ in range(9):
        later, following = {}, Counter()
        for recent, state in states.items():
            for cell in [] if state.outcome else state.moves():
                if (key := (*recent, cell)[-6:]) not in later:
                    later[key] = state.play(cell)
                following[key] += layer[recent]
        states, layer = later, following
        counts.append(layer.total())
    assert counts == [9, 72, 504, 3_024, 15_120, 54_720, 148_176, 396_576, 1_059_984]


def test_the_positions_have_their_known_totals_and_values():
    first = Board(RULES).state
    waiting, seen = [((), first)], {((), "X")}
    results, longest, solved = Counter(), 0, {}
    for recent, state in waiting:
        if state.outcome:
            results["finished"] += 1
            continue
        if (key := state.key()) not in solved:
            solved[key] = best_of(outright.verdicts(state, NEVER))
        results[solved[key].result] += 1
        longest = max(longest, solved[key].plies if solved[key].result == "win" else 0)
        for cell in state.moves():
            later = (*recent, cell)[-6:]
            if (position := (later, "OX"[state.played % 2])) not in seen:
                seen.add(position)
                waiting.append((later, state.play(cell)))
    assert len(seen) == 128_170
    assert results == {"finished": 12_096, "win": 78_613, "loss": 24_268, "draw": 13_193}
    assert longest == 17


@pytest.mark.parametrize(
    ("opening", "holding"), [("a1", {"b2"}), ("b2", {"a1", "c1", "a3", "c3"}), ("b1", set())]
)
def test_the_replies_that_hold_each_opening(opening, holding):
    verdicts = analyse(game_after(opening).board)
    assert named(cell for cell in verdicts if verdicts[cell].result != "loss") == holding


def test_x_wins_from_an_edge_with_the_thirteenth_move():
    verdicts = analyse(Board(RULES), seconds=1e-9)
    assert verdicts == {c: Verdict("win", 13) if c % 2 else Verdict("draw") for c in range(9)}
    for seed in range(5):
        game, hard = Game(RULES), bot("hard", seed)
        while game.turn:
            game.make_move(game.turn, hard.get_move(game.board))
        assert (game.outcome.winner, len(game.moves)) == ("X", 13)


def test_near_the_limit_analysis_and_hard_agree_with_minimax():
    random, cut_short = Random(0), 0
    for _ in range(20):
        game = circling(48)
        while game.turn:
            board, recent, left = game.board, tuple(game.moves[-6:]), 60 - len(game.moves)
            if left <= 8:
                expected = naive(recent, left)
                assert analyse(board) == expected
                assert expected[bot("hard").get_move(board)] == best_of(expected)
                cut_short += expected != naive(recent, 8)
            game.make_move(game.turn, bot("medium", random.random()).get_move(board))
    assert cut_short


def test_marks_placed_out_of_turn_are_still_analysed():
    board = Board(RULES)
    for cell in 0, 1:
        board.place_move(cell, "X")
    assert analyse(board)[2] == Verdict("win", 1)
