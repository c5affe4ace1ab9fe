"""Many boards in one text: each verdict is right and under the right name, or there is none."""

from functools import cache
from itertools import product
from random import Random

import pytest

from ttt import Game, Rules, referee
from ttt.lab.reading import Given
from ttt.lab.reading.boards import MOST_HELD
from ttt.lab.referee import judge_all


def judged(text, size=None):
    return list(judge_all(text.replace(" / ", "\n").splitlines(), Given(size)))


def outcome(text, size=None):
    """Each board's name and verdict, with ! for a refusal."""
    return " ".join(f"{each.name or ''}{each.result or '!'}" for each in judged(text, size))


NINE_LINES = "XXX......\n" + ".........\n" * 8
FIVE = ",,X,, / O,O,O,O, / X,X,O,X, / ,,,X, / ,,,,"
READ = {
    "names filled down": (
        "Ada,X,X,X / Ada,O,O, / Ada,,, / Ben,O,X,X / Ben,O,X, / Ben,O,,X",
        "AdaX BenO",
    ),
    "an empty row and column": (",,, / ,X,O, / ,O,X, / ,,,X", "X"),
    "a name beside an empty row": ("Ann,,, / ,O,O, / ,X,X,X", "AnnX"),
    "a heading": ("Class 4B,,, / ,,, / Ann,X,O, / ,X,O, / ,X,,", "AnnX"),
    "a blank board": (
        "Ada,, / X,, / O,, / ,, / Ben,, / ,, / ,, / ,, / Cy,, / X,X,X / O,O,",
        "AdaD BenD CyX",
    ),
    "a last blank board": ("Ada,X,X,X / ,O,O, / ,,, / Ben,,, / ,,, / ,,,", "AdaX BenD"),
    "a board of dots": ("Ada,, / X,X,X / O,O, / ,, / Ben,, / .,.,. / .,.,. / .,.,.", "AdaX BenD"),
    "a number beside an empty row": (",Li,, / 1,,, / ,,X, / ,,O,", "LiD"),
    "letters and numbers": (",A,B,C / 1,X,X,X / 2,,, / 3,O,O,", "X"),
    "headings": ("Name,1,2,3,Remark / Ann,X,X,X,good / ,O,O,, / ,,,,", "AnnX"),
    "letters and numbers alone": (",A,B,C / 1,,, / 2,,, / 3,,,", "D"),
    "remarks": ("X,X,X,won / ,,,nothing here / O,O,,8/10", "X"),
    "an unsaved last row": ("Ada,, / X,X,X / O,O,\n\n\n", "AdaX"),
    "a blank board in a frame": ("-------\n| | | |\n" * 3 + "-------", "D"),
    "zeros": ("0,0,0 / X,X, / X,,", "O"),
    "four lines of nine": ("XXXOO....\nOOOXX.X..\n" * 2, "X O X O"),
    "one line with blanks": ("X,,O,X,X,,X,O,O", "X"),
    "a pupil to a line": ("Ada,X,X,X,O,O,,,, / Ben,O,O,O,X,X,,X,,", "AdaX BenO"),
    "nine records": ("x,x,x,x,o,o,x,o,o,positive\n" * 9, " ".join("X" * 9)),
    "a typo": ("X,X,X / O,O, / ,, / ,, / X,Q,X / O,O, / ,, / ,, / O,O,O / X,X, / X,,", "X ! O"),
    "a typo alone in a row": (
        "Ada,X,X,X / ,O,O, / ,,, / ,,, / Ben,xx,, / ,O,X, / ,O,,X",
        "AdaX Ben!",
    ),
    "the same, with no name": ("c,, / O,X, / O,,X", "!"),
    "the same, or a number": ("Ben,1,, / ,O,X, / ,O,,X", "Ben!"),
    "short titles": ("4B,, / X,X,X / O,O, / ,, / 12,, / O,O,O / X,X, / X,,", "4BX 12O"),
    "a letter over full rows": ("A,, / X,X,X / O,O,. / .,.,.", "AX"),
    "a heading for each class": (
        "Class 1 / Ada / XXXOO.... / Class 2 / Ben / OOOXX.X..",
        "AdaX BenO",
    ),
    "Markdown headings": (
        "## Ada / XXX / OO. / ... / Well done /  / ## Ben / OOO / XX. / X..",
        "AdaX BenO",
    ),
    "a row too many": ("Ada,, / X,, / X,, / O,, / O,, / Ben,, / O,O,O / X,X, / X,,", "Ada! BenO"),
}


@pytest.mark.parametrize(("text", "expected"), READ.values(), ids=READ)
def test_a_sheet_with_one_reading_is_read(text, expected):
    assert outcome(text) == outcome(text, 3) == expected


REFUSED = {
    "answers": (
        "Ada,X,O,,X / ,O,X,, / ,,,X, / ,,,, / Ben,O,X,X,O / ,O,X,, / ,O,,X, / ,,,,",
        "Line 1: there are marks in columns 2 to 5",
    ),
    "an answer by an empty edge": ("Ada,,O,O,O / ,,X,X, / ,,,X,", "marks beside it"),
    "the same, filled down": ("Ada,,O,O,O / Ada,,X,X, / Ada,,,X,", "marks beside it"),
    "a slip in a line": ("Ada,XXXOO.... / Ben,XOXPXOOXX / Cy,OOOXX.X..", "Line 2: 'XOXPXOOXX'"),
    "a remark in a cell": (",,X (last move) / O,X, / X,O,", "Line 1: 'X (last move)'"),
    "a score": ("X,X,X,0 / O,O,, / ,,, / ,,,", "Line 1: there are marks in columns 1 to 4"),
    "a score by an empty edge": (",O,O,0 / ,X,X, / ,X,,", "Line 1: 0 could be"),
    "names below": ("XXX / OO. / ... / Ada / OOO / XX. / X.. / Ben", "Line 8: 'Ben' is not a row"),
    "the same, padded": ("Class,, / X,X,X / O,O, / X,, / Ada,,\n" + ",,\n" * 5, "'Ada' is not a"),
    "the same, or blank": ("Class,, / X,X,X / O,O, / X,, / Ada,, / ,, / ,, / ,,", "'Ada' is not"),
    "the same, set apart": ("Class,, / X,X,X / O,O, / X,, / Ada,,\n\n,, / ,, / ,,", "left blank"),
    "in the middle, by an empty row": (",X,X,X / Ann,,, / ,,O,O", "Line 2: this name"),
    "in the middle, below an empty row": (
        ",,, / Ann,O,O, / ,X,X,X / ,O,O,O / Bob,X,X, / ,X,, / ,,,",
        "Line 2: this name",
    ),
    "no gaps, or an unsaved row": (
        "X,O, / X,O, / X,, / ,,\n" * 4 + "X,X,X / O,O,",
        "an empty row could be",
    ),
    "names in the middle": (
        ",X,X,X / Ann,O,O, / ,X,, / ,O,O,O / Bob,X,X, / ,X,,",
        "Line 2: this name",
    ),
    "a line under each name": (
        "Name: Ada / Class: 4B / XXX / OO. / ... / Name: Ben / Class: 4B / OOO / XX. / X..",
        "Line 6: 'Name: Ben' is not a row",
    ),
    "two by two": ("X,X,X,,O,O,O / O,O,,,X,X, / ,,,,X,, / ,,,,,,\n" * 2, "one below another"),
    "a heading, or blank": ("Class,, / ,, / ,, / ,, / Ada,, / X,X,X / O,O, / ,,", "be a heading"),
    "a gap, or blank": (
        "X,X,X / O,O, / X,,\n" + ",,\n" * 5 + "O,O,O / X,X, / X,,",
        "do not divide",
    ),
    "two cuts": (",, / X,, / X,, / X,O, / O,O, / X,, / ,,", "Line 2: an empty row could be"),
    "two cuts, and a typo": (",, / X,Q, / X,, / O,, / O,, / O,X, / ,,", "an empty row could be"),
    "a tall grid": (" | | \nX|O| \n | | \n-+-+-\n" * 3, "do not divide"),
}


@pytest.mark.parametrize(("text", "message"), REFUSED.values(), ids=REFUSED)
def test_a_sheet_in_doubt_gets_a_refusal_and_no_verdict(text, message):
    (refusal,) = judged(text)
    assert message in str(refusal.error)


@pytest.mark.parametrize(
    ("text", "size", "settled"),
    [
        (NINE_LINES, 3, "X" + " D" * 8),
        (NINE_LINES, 9, "D"),
        (NINE_LINES.replace("\n", "\n\n"), 9, "D"),
        (FIVE + " / ,,,, / X,X,X,X,X / O,O,O,O, / ,,,, / ,,,, / ,,,,", 5, "D X"),
    ],
)
def test_a_refusal_names_the_size_that_settles_it(text, size, settled):
    (refusal,) = judged(text)
    assert f"size {size}" in str(refusal.error)
    assert outcome(text, size) == settled


@cache
def finished_games(size):
    """Some games keep off one edge, or one row, for as long as they can."""
    dice, games = Random(size), []
    for _ in range(300):
        game, shunned = Game(Rules(size)), dice.choice([None] * 9 + [0, size - 1, size // 2])
        cells = dice.sample(range(size * size), size * size)
        axis = dice.randrange(2)
        cells.sort(key=lambda cell: divmod(cell, size)[axis] == shunned)
        while mark := game.turn:
            game.make_move(mark, cells.pop(0))
        games.append(game.board.rows())
    return games


def laid_out(boards, names, gaps):
    """The fields of each row. `names` says where they stand, and `gaps` is what follows each."""
    rows = []
    for index, (board, gap) in enumerate(zip(boards, gaps, strict=True)):
        name = f"Pupil {index}"
        beside = {"left": [0], "down": range(len(board)), "middle": [1]}.get(names, [])
        rows += [[name]] * (names == "above")
        for at, row in enumerate(board):
            margin = [name * (at in beside)] * bool(beside)
            rows.append(margin + [cell.strip(".") for cell in row])
        rows += [[name]] * (names == "below") + [[]] * gap
    return rows


def saved(rows, separator=","):
    width = max(map(len, rows))
    return "".join(separator.join(row + [""] * (width - len(row))) + "\n" for row in rows)


def truth(boards, names):
    return [(names and f"Pupil {at}", referee(rows)) for at, rows in enumerate(boards)]


@pytest.mark.parametrize("size", [3, 4, 5])
@pytest.mark.parametrize("names", ["above", "left", "down", None])
def test_finished_games_saved_by_a_spreadsheet_are_read_back(size, names):
    dice = Random(size)
    for gap, separator, count in product([0, 1, 2], ",;\t|", [1, 2, 3, 12]):
        boards = dice.sample(finished_games(size), count)
        text = saved(laid_out(boards, names, [gap] * (count - 1) + [0]), separator)
        found = judged(text, None if size == 3 else size)
        assert [(each.name, each.result) for each in found] == truth(boards, names), text


def with_answers(rows, dice):
    width = max(map(len, rows))
    return [
        row + [dice.choice("XO0-")] * (len(row) == width and at % 2) for at, row in enumerate(rows)
    ]


def side_by_side(rows, dice):
    gap, width = dice.randrange(2), max(map(len, rows))
    return [row + [""] * (width - len(row) + gap) + row for row in rows]


def under_a_heading(rows, dice):
    return [["Class 4B"], *[[]] * dice.randrange(3), *rows]


def as_it_is(rows, dice):
    return rows


@pytest.mark.parametrize("change", [as_it_is, under_a_heading, with_answers, side_by_side])
@pytest.mark.parametrize("names", ["above", "left", "down", "middle", "below", None])
def test_a_doubtful_sheet_is_read_rightly_or_refused(change, names):
    """Gaps may be uneven, the size may go unsaid, and the last empty rows may be any number."""
    dice = Random(1)
    for size, count in product([3, 3, 3, 4, 5] * 5, [2, 3, 6]):
        boards = dice.sample(finished_games(size), count)
        gaps = dice.choices(dice.choice([[0], [1], [1, 2], [1, 2, 3]]), k=count)
        rows = change(laid_out(boards, names, gaps), dice)
        while not any(rows[-1]):
            rows.pop()
        rows += [[]] * dice.choice([0, 0, size])
        found = judged(saved(rows), dice.choice([None, size]))
        given = [(each.name, each.result) for each in found]
        if not names:
            given = [(None, result) for _, result in given]
        if not any(each.error for each in found):
            assert given == truth(boards, names), saved(rows)
        assert all(each in truth(boards, names) for each in given if each[1]), saved(rows)


@pytest.mark.parametrize("names", ["above", "left", "down", None])
@pytest.mark.parametrize("typo", ["xx", "Xo", "c", "Y", "x.", "?"])
def test_a_mistyped_mark_is_refused_wherever_it_stands(names, typo):
    dice = Random(2)
    for gap, count in product([0, 1, 2] * 10, [1, 2, 3]):
        boards = dice.sample(finished_games(3), count)
        rows = laid_out(boards, names, [gap] * count)
        places = [(row, at) for row in rows for at, cell in enumerate(row) if cell in ("X", "O")]
        row, at = dice.choice(places)
        row[at] = typo
        found = judged(saved(rows))
        assert any(each.error for each in found), saved(rows)
        given = [(each.name, each.result) for each in found if each.result]
        assert all(each in truth(boards, names) for each in given), saved(rows)


@pytest.mark.parametrize(
    ("boards", "expected"),
    [
        ("Ann,X,X,X\n,O,O,\n,,,\nBob,,,\n,X,X,\n,O,O,O\n", "AnnX BobO"),
        ("Ada,,\nX,X,X\nO,O,\n,,\nBen,,\n,,\n,,\n,,\nCy,,\nX,,\n,,\n,,\n", "AdaX BenD CyD"),
        (",,\nX,X,X\nO,O,\n,,\nO,X,\nO,X,\nO,,X\n,,\n", "X O"),
        ("X,X,X\nO,O,\nX,,\n" * 4 + ",,\nX,X,\nO,O,O\n", "X X X X O"),
        ("X,X,X\nO,O,.\n.,.,.\n,,\nO,O,O\nX,X,.\nX,.,.\n,,\n", "X O"),
        ("XXX\nOO.\n...\nOOO\nXX.\nX..\n", "X O"),
        ("XXX\nOO.\n...\n---\nOOO\nXX.\nX..\n---\n", "X O"),
        ("XXXOO....\nOOOXX.X..\n", "X O"),
    ],
    ids=["left", "above", "gaps", "no gaps", "dots", "typed", "rules", "a board to a line"],
)
def test_a_block_too_long_to_hold_is_read_in_parts(boards, expected):
    times = MOST_HELD // boards.count("\n") + 4
    assert outcome(boards * times) == " ".join([expected] * times)


def test_any_number_of_empty_rows_may_follow_a_sheet():
    assert outcome("Ada,, / O,O,O / X,X, / X,,\n" + ",,\n" * 3 * MOST_HELD) == "AdaO"
