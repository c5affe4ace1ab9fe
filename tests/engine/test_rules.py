from dataclasses import FrozenInstanceError

import pytest

from ttt import Rules
from ttt.notation import cell_name, parse_cell


@pytest.mark.parametrize(("size", "k"), [(3, 3), (4, 4), (5, 5), (6, 5), (19, 5)])
def test_k_defaults_to_the_size_up_to_five(size, k):
    assert Rules(size) == Rules(size, k)


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        ({"size": 2}, "size"),
        ({"size": 20}, "size"),
        ({"size": "3"}, "size"),
        ({"size": 3.0}, "size"),
        ({"k": 2}, "k"),
        ({"size": 4, "k": 5}, "k"),
        ({"players": 1}, "players"),
        ({"players": 5}, "players"),
        ({"players": True}, "players"),
        ({"teams": True}, "teams"),
        ({"players": 4, "teams": 1}, "teams"),
    ],
)
def test_bad_rules_are_refused_by_name(arguments, named):
    with pytest.raises(ValueError, match=f"^{named} "):
        Rules(**arguments)


def test_rules_are_frozen():
    with pytest.raises(FrozenInstanceError):
        Rules().size = 4


def test_a1_is_top_left_and_no_letter_is_skipped():
    assert [cell_name(cell) for cell in (0, 4, 6)] == ["a1", "b2", "a3"]
    assert [cell_name(cell, 19) for cell in (8, 360)] == ["i1", "s19"]


@pytest.mark.parametrize("size", [3, 10, 19])
def test_every_cell_is_read_back_from_its_name_and_its_index(size):
    for cell in range(size * size):
        assert parse_cell(cell_name(cell, size), size) == parse_cell(str(cell), size) == cell


@pytest.mark.parametrize("text", ["b2", " B2 ", "b 2", "b,2", "4", "04"])
def test_a_cell_may_be_typed_loosely(text):
    assert parse_cell(text) == 4


@pytest.mark.parametrize("text", ["", "b", "d1", "a0", "a4", "9", "-1", "1.5", "1 1", "9" * 5000])
def test_what_is_no_cell_is_refused_with_the_choices(text):
    with pytest.raises(ValueError, match="use a1 to c3, or 0 to 8"):
        parse_cell(text)
