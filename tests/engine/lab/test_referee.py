import pytest

from ttt import referee
from ttt.lab.reading import Given
from ttt.lab.referee import Judgement, judge_all
from ttt.rules import lines


def judged(rows, k=None):
    [board] = judge_all(rows, Given(k=k))
    assert board.result == referee(rows, k)
    return board.result, board.line


@pytest.mark.parametrize(
    ("rows", "result"),
    [
        (["X.O", "XX.", "XOO"], "X"),
        (["OO.", "XOX", "XOX"], "O"),
        (["OOX", "XXO", "OXX"], "D"),
        (["O.X", "XX.", "XOO"], "X"),
        pytest.param(["...", ".X.", "..."], "D", id="no line, though cells are empty"),
        pytest.param(["OOO", "OOO", "OOO"], "O", id="marks are not counted"),
    ],
)
def test_the_referee_judges_by_lines_alone(rows, result):
    assert referee(rows) == result


@pytest.mark.parametrize(("size", "k"), [(3, 3), (4, 3), (5, 5), (7, 4)])
@pytest.mark.parametrize("mark", "XO")
def test_every_line_is_found_and_marked(size, k, mark):
    for line in lines(size, k):
        text = "".join(mark if cell in line else "." for cell in range(size * size))
        rows = [text[start : start + size] for start in range(0, len(text), size)]
        assert judged(rows, k) == (mark, line)


def test_a_run_does_not_wrap_round_the_edge():
    assert referee(["..XX",
                    "X...",
                    "...O",
                    "O..O"], k=3) == "D"  # fmt: skip


def test_a_board_may_be_larger_than_any_game():
    rows = ["." * 30] * 29 + ["." * 24 + "O" * 6]
    assert judged(rows) == ("O", tuple(range(894, 900)))
    assert referee(rows, k=7) == "D"


@pytest.mark.parametrize(
    ("rows", "k", "cause"),
    [
        (["XXX", "OOO", "..."], None, "both"),
        (["XXX", "OO."], None, "square"),
        (["XXX", "OO", "..."], None, "square"),
        ([], None, "square"),
        ("XXXOO....", None, "square"),
        (None, None, "square"),
        (["XXX", "OO?", "..."], None, "holds '\\?'"),
        (["XXX", "OO.", "..."], 4, "k must be"),
    ],
)
def test_what_is_no_board_is_refused(rows, k, cause):
    with pytest.raises(ValueError, match=cause):
        referee(rows, k)


def test_an_impossible_board_names_its_line_and_hides_no_other():
    text = "x.o/xx./xoo\n\nXXX\nOOO\n...\nLast\n.../.../..."
    first, both, last = judge_all(text.splitlines(), Given())
    assert [first, both._replace(error=str(both.error)), last] == [
        Judgement(None, ["X.O", "XX.", "XOO"], 3, "X", (0, 3, 6)),
        Judgement(None, ["XXX", "OOO", "..."], 3, error="Line 3: both X and O have a line."),
        Judgement("Last", ["..."] * 3, 3, "D"),
    ]
