import re

import pytest

from ttt import Game, Rules


def lines(words):
    return "".join(f"{word}\n" for word in words.split())


def turns(result):
    found = re.findall(r"^Turn (\d+): ([XO]) plays at index (\d+)$", result.stdout, re.MULTILINE)
    return [(int(turn), mark, int(cell)) for turn, mark, cell in found]


def test_two_people_play_by_name_or_index_and_see_the_board_after_each_move(ttt):
    result = ttt("play --o human", lines("a1 3 B1 b2 2"))
    assert result.exit_code == 0
    assert turns(result) == [(1, "X", 0), (2, "O", 3), (3, "X", 1), (4, "O", 4), (5, "X", 2)]
    assert result.stdout.endswith("   a b c\n"
                                  "1  X X X\n"
                                  "2  O O .\n"
                                  "3  . . .\n"
                                  "\nX wins\n")  # fmt: skip


@pytest.mark.parametrize(
    ("moves", "ending"), [("0 3 1 4 8 5", "O wins"), ("4 0 1 7 2 6 3 5 8", "Draw")]
)
def test_the_last_line_is_the_result(ttt, moves, ending):
    assert ttt("play --o human", lines(moves)).stdout.splitlines()[-1] == ending


def test_by_default_a_person_starts_against_a_bot_that_punishes_a_mistake(ttt):
    result = ttt("play --seed 1", lines("0 1 3 2 4 5 6 7 8"))
    assert turns(result)[:4] == [(1, "X", 0), (2, "O", 4), (3, "X", 1), (4, "O", 2)]
    assert result.stdout.endswith("O wins\n")


def test_bots_need_no_input_and_repeat_their_game_for_a_seed(ttt):
    first, again, other = (
        ttt(f"play --x easy --o medium --size 6 --k 4 --seed {seed}") for seed in (1, 1, 2)
    )
    assert first.stdout == again.stdout != other.stdout
    game = Game.from_moves([cell for _, _, cell in turns(first)], Rules(6, 4))
    assert first.stdout.endswith(f"{game.outcome.winner} wins\n")


def test_bad_input_is_explained_and_asked_for_again(ttt):
    result = ttt("play --o human", "b2\n\nwhat\nd1\nb2\na1\nquit\n")
    assert turns(result) == [(1, "X", 4), (2, "O", 0)]
    assert [line.split(":")[0] for line in result.stderr.splitlines()] == [
        "'' is not a cell",
        "'what' is not a cell",
        "d1 is off the board",
        "b2 is taken",
    ]


def test_between_people_undo_and_redo_move_one_turn(ttt):
    result = ttt("play --o human", lines("4 0 undo redo undo 8 redo quit"))
    assert turns(result) == [(1, "X", 4), (2, "O", 0), (2, "O", 0), (2, "O", 8)]
    assert result.stderr == "there is no move to redo\n"


def test_against_a_bot_undo_and_redo_include_its_reply(ttt):
    result = ttt("play", lines("0 undo redo undo 8 quit"))
    assert turns(result) == [(1, "X", 0), (2, "O", 4)] * 2 + [(1, "X", 8), (2, "O", 4)]


def test_a_bots_opening_move_cannot_be_undone(ttt):
    result = ttt("play --x bruck --o human", lines("undo quit"))
    assert (turns(result), result.stderr) == ([(1, "X", 4)], "you have no move to undo\n")


def test_quit_is_no_error(ttt):
    result = ttt("play", "\ufeff QUIT \r\n")
    assert (result.exit_code, result.stderr) == (0, "")


def test_input_that_ends_in_mid_game_is_an_error(ttt):
    result = ttt("play", "b2\n")
    assert (result.exit_code, result.stderr) == (2, "Error: the input ended before the game did\n")


def test_in_pick_15_people_see_and_type_numbers(ttt):
    result = ttt("play --fifteen --o human", lines("5 b2 5 1 2 3 8"))
    assert [cell for _, _, cell in turns(result)] == [4, 1, 8, 3, 0]
    assert "X takes 8\nX has: 2 5 8\nO has: 1 3\nLeft:  4 6 7 9\n" in result.stdout
    assert "a b c" not in result.stdout
    assert result.stdout.endswith(" 4 | 9 | 2\n\nX wins\n")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--size 20", "size must be a whole number from 3 to 19, not 20"),
        ("--k 4", "k must be 3, not 4"),
        ("--o nobody", "'nobody' is not one of"),
        ("--o bruck --size 4", "bruck does not play on a 4x4 board"),
        ("--fifteen --size 4", "3x3 board only"),
        ("--seconds 0", "above 0"),
        ("--seconds nan", "above 0"),
    ],
)
def test_bad_options_are_refused_before_the_game(ttt, options, cause):
    result = ttt(f"play {options}")
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in result.stderr
