import pytest

from ttt import Game, Rules
from ttt.lab.moves import play_what_fits, play_written
from ttt.notation import cell_name, parse_moves


def names(cells, size):
    return " ".join(cell_name(cell, size) for cell in cells)


@pytest.mark.parametrize(
    "text",
    [
        "h8i9h9",
        "h8_i9_h9",
        "H8, I9, H9",
        "1. h8 i9 2. h9",
        "1.h8 i9\n2.h9",
        "1) h8 1... i9 2) h9.",
        "h8-i9-h9",
        "112;128;127",
    ],
)
def test_moves_are_read_as_people_write_them(text):
    assert names(parse_moves(text, 15), 15) == "h8 i9 h9"


@pytest.mark.parametrize(
    ("text", "size"),
    [
        ("7,8 9,6", 15),
        ("7, 8 9, 6", 15),
        ("(7,8), (9,6)", 15),
        ("1. 7,8 2. 9,6", 15),
        ("7,8;9,6", 15),
        ("7,8; 9,6", 15),
        ("7,8 ; 9,6;", 15),
        ("7,8_9,6", 15),
        ("7 8; 9 6", 15),
        ("7;8 9;6", 15),
        ("15,15 1,1", 15),
        ("0,0 1,2 2,1", 3),
    ],
)
def test_pairs_that_could_be_coordinates_are_refused_with_both_ways_to_write_them(text, size):
    with pytest.raises(
        ValueError, match=r"a letter and a number, such as .* indexes without commas"
    ):
        list(parse_moves(text, size))


@pytest.mark.parametrize(
    ("text", "cells"),
    [
        ("4,0 8,2", [4, 0, 8, 2]),
        ("4,0;8,2", [4, 0, 8, 2]),
        ("0;1;2;3", [0, 1, 2, 3]),
        ("0 1, 2 3", [0, 1, 2, 3]),
        ("1,2", [1, 2]),
        ("0,1 2", [0, 1, 2]),
        ("1, 2, 3, 0", [1, 2, 3, 0]),
        ("0,1 2,3", [0, 1, 2, 3]),
    ],
)
def test_any_other_list_of_numbers_is_of_indexes(text, cells):
    assert list(parse_moves(text)) == cells


@pytest.mark.parametrize("text", ["1 h8 2 i9 3 h9", "1 h8 a1 2 i9", "1,h8,2,i9,3"])
def test_bare_move_numbers_are_refused_with_both_ways_to_write_them(text):
    with pytest.raises(ValueError, match=r"such as 1\. h8 2\. i9, or .* such as b1 h8 c1 i9"):
        list(parse_moves(text, 15))


@pytest.mark.parametrize(
    ("text", "cells"),
    [
        ("1 b2", "b1 b2"),
        ("1 b2 3 c3", "b1 b2 a2 c3"),
        ("1 2 b2", "b1 c1 b2"),
        ("a1 1 b2 2", "a1 b1 b2 c1"),
    ],
)
def test_any_other_mixed_list_is_of_cells(text, cells):
    assert names(parse_moves(text), 3) == cells


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("a1b2z9", "move 3: z9 is off the board"),
        ("a1 4.5", "move 2: '4.5' is not a cell"),
        ("4. 0. 8", "move 1: '4.' is not a cell"),
        ("a1 -1", "move 2: '-1' is not a cell"),
        ("a1 A1", "move 2: a1 is taken"),
    ],
)
def test_the_first_bad_move_is_named(text, cause):
    with pytest.raises(ValueError, match=cause):
        play_written(Game(), text)


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("a1 b2 c3", "a1 b2 c3"),
        ("a1 e5 e4 b2", "a1 b2"),
        pytest.param("a1 e5 b2", "a1", id="no X turns into an O"),
        pytest.param("a1 a2 b1 b2 c1 c2", "a1 a2 b1 b2 c1", id="it stops at a win"),
    ],
)
def test_moves_keep_their_names_and_marks_on_a_board_of_another_size(before, after):
    game = Game(Rules(3))
    play_what_fits(game, list(parse_moves(before, 5)), 5)
    assert names(game.moves, 3) == after
