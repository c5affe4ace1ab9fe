import sys
import time
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest

from ttt import (
    CellTakenError,
    Game,
    GameOverError,
    MoveError,
    NotYourTurnError,
    OffBoardError,
    Outcome,
    Rules,
)
from ttt.notation import parse_cell


def cells(names, size=3):
    return tuple(parse_cell(name, size) for name in names.split())


def after(names, size=3, **rules):
    return Game.from_moves(cells(names, size), Rules(size, **rules))


def test_a_line_made_with_the_last_cell_is_no_draw():
    assert after("a1 b1 a2 c1 c2 b2 b3 c3 a3").outcome == Outcome("X", cells("a1 a2 a3"), "line")


def test_a_full_board_with_no_line_is_a_draw():
    game = after("b2 a1 b1 b3 c1 a3 a2 c2 c3")
    assert (game.outcome, game.turn) == (Outcome(None, (), "full"), None)


def test_a_diagonal_that_touches_two_edges_wins():
    game = after("e1 h8 d2 j8 c3 l8 b4 n8 a5", size=15)
    assert game.outcome == Outcome("X", cells("e1 d2 c3 b4 a5", 15), "line")


def test_the_loser_cannot_answer_with_a_line_of_their_own():
    game = after("d8 d9 e8 e9 f8 f9 g8 g9 h8", size=15)
    with pytest.raises(GameOverError):
        game.make_move("O", parse_cell("h9", 15))
    assert game.outcome.winner == "X"


def test_more_than_k_in_a_row_wins_and_the_line_is_the_whole_run():
    game = after("a1 a3 b1 c3 d1 e3 e1 a5 c1", size=5, k=3)
    assert game.outcome.line == cells("a1 b1 c1 d1 e1", 5)


def test_a_mix_of_a_teams_marks_wins_under_its_first_mark():
    game = after("a1 a2 c4 b2 d1 c2", size=4, k=3, players=4, teams=True)
    assert game.board.rows() == ["X..X",
                                 "OSO.",
                                 "....",
                                 "..T."]  # fmt: skip
    assert game.outcome.winner == "O"


@pytest.mark.parametrize(
    ("moves", "mark", "cell", "error"),
    [
        ("", "O", 0, NotYourTurnError),
        ("b2", "X", 0, NotYourTurnError),
        ("b2", "O", 4, CellTakenError),
        ("b2", "O", 9, OffBoardError),
        ("b2", "O", None, OffBoardError),
        ("a1 a2 b1 b2 c1", "O", 5, GameOverError),
        ("b2 a1 b1 b3 c1 a3 a2 c2 c3", "O", 0, GameOverError),
    ],
)
def test_a_refused_move_changes_nothing(moves, mark, cell, error):
    game = after(moves)
    with pytest.raises(error) as refusal:
        game.make_move(mark, cell)
    assert isinstance(refusal.value, MoveError)
    assert (game.moves, game.board.rows()) == (list(cells(moves)), after(moves).board.rows())


def test_undo_reopens_a_won_game_and_redo_wins_it_again():
    game = after("a1 a2 b1 b2 c1")
    game.undo()
    assert (game.outcome, game.turn) == (None, "X")
    game.redo()
    assert game.outcome.winner == "X"


def test_a_new_move_clears_what_redo_holds_but_a_refused_one_does_not():
    game = after("a1 b2 c3")
    game.undo()
    game.undo()
    with pytest.raises(CellTakenError):
        game.make_move("O", 0)
    assert game.redo() == 4
    game.make_move("X", 1)
    with pytest.raises(MoveError):
        game.redo()


def test_there_is_nothing_to_undo_in_a_new_game():
    with pytest.raises(MoveError):
        Game().undo()


def test_the_live_game_cannot_be_altered_through_its_board_or_moves():
    game = after("b2")
    game.board.place_move(0, "O")
    game.moves.append(0)
    assert (game.moves, game.board.rows()) == ([4], ["...", ".X.", "..."])


def test_of_nine_threads_racing_for_one_move_exactly_one_gets_it():
    start = Barrier(9)

    def race(game, cell):
        start.wait()
        # Giving way before every line makes the threads interleave inside `make_move`.
        sys.settrace(give_way)
        try:
            game.make_move("X", cell)
        except NotYourTurnError:
            return []
        finally:
            sys.settrace(None)
        return [cell]

    def give_way(*_):
        time.sleep(1e-6)
        return give_way

    with ThreadPoolExecutor(9) as pool:
        for _ in range(10):
            game = Game()
            accepted = [cell for won in pool.map(race, [game] * 9, range(9)) for cell in won]
            assert len(accepted) == 1
            assert game.moves == accepted
