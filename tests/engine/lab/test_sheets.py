"""Many boards in one text: where each begins and ends, and what is said when that is in doubt."""

import re
from itertools import product
from random import Random

import pytest

from ttt import Game, Rules
from ttt.lab.reading import Given, Note, read_boards
from ttt.lab.reading.boards import BLOCK_ROWS
from ttt.lab.referee import judge_all

GAP = None


def sheet(*parts):
    """Boards such as "XO./.../..X", names and gaps, as a spreadsheet saves them."""
    width = max(part.index("/") for part in parts if part and "/" in part)
    rows = []
    for part in parts:
        cells = [[*row] for row in part.split("/")] if part and "/" in part else [[part or ""]]
        rows += (",".join(row + [""] * (width - len(row))).replace(".", "") for row in cells)
    return "\n".join(rows) + "\n"


def outcome(text, size=None):
    """The verdicts, with ! for a bad board, and all that is said beside them."""
    found = list(judge_all([text], Given(size)))
    verdicts = "".join(each.result or "!" for each in found if not isinstance(each, Note))
    said = (str(each) if isinstance(each, Note) else each.error for each in found)
    return verdicts, "\n".join(filter(None, said))


X, O, BLANK = "XXX/OO./...", "OOO/XX./X..", ".../.../..."  # noqa: E741
UCI = "x,x,x,x,o,o,x,o,o,positive\no,o,o,x,x,b,x,b,b,negative\n"
CYRILLIC = "X;O;\nX;O;\nX;;".translate(str.maketrans("XO", "\u0425\u041e"))
HEADING = "Class 4B,,,\n,,,\n"
CLEAR = {
    "an empty edge": (sheet("XO../OX../..X./....", GAP, "XXXX/OO../..O./X..O"), "DX"),
    "an empty edge on 5×5": (
        sheet("..X../OOOO./XXOX./...X./.....", GAP, "XXXXX/OOOO./...../...../....."),
        "DX",
    ),
    "a blank board with a name": (sheet("Ada", X, "Ben", BLANK, "Cy", O), "XDO"),
    "the same, with gaps": (sheet("Ada", X, GAP, "Ben", BLANK, GAP, "Cy", O), "XDO"),
    "an empty row beside a gap": (sheet(*[O, GAP] * 7, X, GAP, O, GAP, O), "OOOOOOOXOO"),
    "letters, numbers and an empty row": (",A,B,C\n1,X,X,X\n2,,,\n3,O,O,", "X"),
    "letters and numbers alone": (",A,B,C\n1,,,\n2,,,\n3,,,", "D"),
    "Cyrillic letters": (f"{CYRILLIC}\n\nO;O;O\nX;X;\nX;;", "XO"),
    "zeros": ("X0X/.0./.X.", "D"),
    "four lines of nine cells": ("XXXOO....\nOOOXX.X..\n" * 2, "XOXO"),
    "rows with no gaps": ("XXX\nOO.\n...\nOOO\nXX.\nX..\n" * 2 + "XOX\nXOO\nOXX", "XOXOD"),
    "a sheet with no gaps": (sheet(O, X, O, O, O), "OXOOO"),
    "the UCI endgame data": (UCI * 25, "XO" * 25),
    "a remark beside an empty row": ("X,X,X,won\n,,,nothing here\nO,O,,\n,,,\n" * 2, "XX"),
    "nine columns, six of them padding": ("X,X,X,,,,,,\nO,O,,,,,,,\nO,,,,,,,,", "X"),
    "dots, and as many columns as rows": ("X,X,X,,,\nO,O,.,,,\n.,.,.,,,\n,,,,,\n" * 2, "XX"),
    "a blank board in a frame": ("-------\n| | | |\n" * 3 + "-------", "D"),
    "two sizes, not padded": (sheet("OOXX/XXOX/OXOO/OXXO") + ",,\n,,\n" + sheet(O), "DO"),
    "an indent, and dots in one board alone": (
        ",Ada,,\n,X,X,X\n,O,O,X\n,O,X,O\n,,,\n,Ben,,\n,O,O,O\n,X,X,.\n,X,.,.",
        "XO",
    ),
    "double spacing, and an empty edge": (
        ",,O,O,X,\n,,O,O,X,O\n,,O,X,X,O\n,,X,O,X,X\n,,X,X,X,O\n".replace("\n", "\n\n"),
        "X",
    ),
    "names beside, under a heading": (
        HEADING + "Ann,X,O,\n,X,O,\n,X,,\nBob,X,X,X\n,O,O,\n,,,",
        "XX",
    ),
    "the same, with no empty row": (
        HEADING + "Ann,X,O,O\n,X,O,\n,X,,\nBob,O,,X\n,,O,X\n,X,,O",
        "XO",
    ),
    "letters for names": (HEADING + "A,X,O,\n,X,O,\n,X,,\nB,X,X,X\n,O,O,\n,,,", "XX"),
    "numbers for names": (HEADING + "1,X,O,\n,X,O,\n,X,,\n2,X,X,X\n,O,O,\n,,,", "XX"),
    "a name under an empty last row": ("Ann,X,X,X\n,O,O,\n,,,\nBob,O,O,O\n,X,X,\n,X,,", "XO"),
    "a name beside 4×4, and an empty edge": ("Ann,X,X,O,\n,O,O,O,\n,X,O,X,\n,O,X,O,", "D"),
    "a name beside an empty first row": ("Ann,,,\n,O,O,\n,X,X,X", "X"),
    "a name beside a blank board": (
        "Ann,X,X,X\n,O,O,\n,,,\nCy,,,\n,,,\n,,,\nBob,O,O,O\n,X,X,\n,X,,",
        "XDO",
    ),
    "names beside the middle row": (",X,X,X\nAnn,O,O,\n,X,,\n,,,\n,O,O,O\nBob,X,X,\n,X,,", "XO"),
    "a short remark in one row of many": ("X,X,X,\nO,O,,B+\n,,,\n,,,\nO,O,O,\nX,X,,\nX,,,", "XO"),
    "short labels on records": ("x,x,x,x,o,o,x,o,o,1\no,o,o,x,x,b,x,b,b,-1", "XO"),
    "uneven gaps": (sheet(X, GAP, GAP, O, GAP, "X../.../X..", GAP, GAP, GAP, O), "XODO"),
}


@pytest.mark.parametrize(("text", "verdicts"), CLEAR.values(), ids=CLEAR)
def test_what_has_one_reading_is_judged_without_a_word(text, verdicts):
    assert outcome(text) == (verdicts, "")


@pytest.mark.parametrize(
    "case", [case for case in CLEAR if re.match("(?!.*4×4).*(name|same|short)", case)]
)
def test_the_size_changes_nothing_where_names_and_remarks_are_clear(case):
    assert outcome(CLEAR[case][0], 3) == (CLEAR[case][1], "")


@pytest.mark.parametrize("size", [None, 3])
@pytest.mark.parametrize("remark", ["ok", "OK", "no", "A", "B+", "7", "8/10", "100%", "✓", "?"])
def test_short_text_is_a_remark_beside_a_board_and_a_fault_inside_it(remark, size):
    assert outcome(f"X,X,X,{remark}\nO,O,,\nX,O,,\n", size) == ("X", "")
    assert outcome(f"X,X,X,{remark}\nO,O,,\n,,,{remark}\n", size) == ("X", "")
    fault = f"line 2: {remark!r} is not a cell; use only X, O and ."
    assert outcome(f"X,X,X\nO,O,{remark}\nX,O,\n", size) == ("!", fault)
    assert outcome(f"X,X,X,ok\nO,{remark},O,ok\nX,O,,\n", size) == ("!", fault)


NINE_LINES = "XXX......\n" + ".........\n" * 8
PADDED = sheet("XO../OX../..X./....", GAP)


@pytest.mark.parametrize(
    ("text", "verdicts", "message", "size", "settled"),
    [
        (
            NINE_LINES,
            "D",
            "read as 1 board of 9×9, but it could be 9 boards of 3×3",
            3,
            "X" + "D" * 8,
        ),
        (PADDED, "X", "read as 1 board of 3×3, but it could be 1 board of 4×4", 4, "D"),
        (UCI * 9, "XO" * 9, "read as 18 boards of 3×3, but it could be 2 boards of 9×9", 9, "XX"),
        (PADDED * 2, "XX", "read as 2 boards of 3×3, but it could be 2 boards of 4×4", 4, "DD"),
        (
            sheet("Ada", "XXX./OO../..../....", GAP),
            "!",
            "this could be 1 board of 4×4 or 1 board of 3×3",
            3,
            "X",
        ),
    ],
    ids=["nine lines", "padding or an edge", "records", "twice so", "neither comes first"],
)
def test_a_second_reading_is_named_with_the_way_out(text, verdicts, message, size, settled):
    given, said = outcome(text)
    assert given == verdicts
    assert re.match(f"line [12]: {message}; ", said)
    assert said.endswith(f"--size {size}")
    assert outcome(text, size) == (settled, "")


INDENTED = ",,,\n,O,O,\n,X,O,\n,X,X,X\n"


@pytest.mark.parametrize(
    ("text", "verdicts", "settled"),
    [
        (INDENTED, "D", "X"),
        (f"Class 4B,,,\n{INDENTED}", "D", "X"),
        (f"Ann,,,\n{INDENTED}Bob,,,\n,,,\n,O,O,O\n,X,X,\n,X,,\n", "DD", "XO"),
        ("X,X,X,,\nO,O,,,\nX,,,,\n,,,,\n", "D", "X"),
        ("X,X,X,ok\nO,O,,\nX,,,\n,,,\n", "!", "X"),
    ],
)
def test_rows_that_make_a_square_are_one_but_a_smaller_board_is_named(text, verdicts, settled):
    given, said = outcome(text)
    assert given == verdicts
    assert re.match(
        r"line \d: read as .* 4×4, but it could be .* 3×3; for that, use --size 3", said
    )
    assert outcome(text, 3) == (settled, "")


SIDE_BY_SIDE = "X,X,X,,O,O,O\nO,O,,,X,X,\nX,O,,,X,,\n"


@pytest.mark.parametrize(
    ("text", "size"), [(SIDE_BY_SIDE, None), (f"{SIDE_BY_SIDE},,,,,,\n" * 2, 3)]
)
def test_boards_side_by_side_are_said_not_to_be_read(text, size):
    assert "boards side by side are not read" in outcome(text, size)[1]


@pytest.mark.parametrize(
    ("text", "verdicts", "message"),
    [
        (sheet(O, GAP, BLANK, GAP, O), "OO", "line 4: 5 empty rows .* could hold a blank board"),
        (sheet("XXXX/OO../..O./X..O", GAP, O), "XO", "line 6: read as 3×3, but it could be 4×4"),
        (sheet("XXXX/OO../..O./X..O", GAP, GAP, O, GAP, O), "XOO", "line 7: read as 3×3, but"),
        (sheet("Ada", O, "Ben", "XXX/OO."), "OX", "line 6: the text ends inside this board"),
        (sheet(O, GAP, "XXX/OO."), "OX", "line 5: the text ends inside this board"),
        (HEADING + "Ann,X,O,\n,X,O,\n,X,,\nBob,X,X,X\n,O,O,", "XX", "line 6: the text ends inside"),
        (sheet("Class 4B", GAP, "XO./XO./X..", X), "XX", "line 3: .* could begin at line 2; name"),
        (sheet("Class 4B", ".../XO./XO.", "X../XXX/OO."), "DX", "line 2: .* could begin at line 3"),
        (HEADING + ",,,\nAnn,X,X,X\n,O,O,\n,X,,", "DX", "line 1: .* but it could be a heading"),
        (HEADING + ",X,O,\nAnn,X,O,\n,X,,\n,,,", "DD", "line 4: .* but it could be a later row"),
        ("Ann,O,,\n,X,X,X\n,O,O,\n,O,,", "X", "line 1: read as a title, but it has marks"),
        ("Game,X,v,O\n,X,X,X\n,O,O,\n,,,", "X", "line 1: read as a title, but it has marks"),
        (
            sheet("Ada", O) + "Winner,X,\n" + sheet(O),
            "OO",
            "line 5: read as a title, but it has marks",
        ),
    ],
)
def test_nothing_that_could_be_a_board_or_a_row_is_dropped_in_silence(text, verdicts, message):
    given, said = outcome(text)
    assert given == verdicts
    assert re.match(message, said)


@pytest.mark.parametrize("bad", ["XXX/OQ./...", "XXX/OO./X../X..", "XXX/OOX", "XXX/OO.X/..."])
def test_a_bad_board_in_a_sheet_is_blamed_alone(bad):
    verdicts, said = outcome(sheet(X, GAP, O, GAP, bad, GAP, O, GAP, X))
    assert verdicts == "XO!OX"
    assert said.startswith(("line 9: ", "line 10: "))


def test_once_the_size_is_known_a_board_is_judged_the_same_alone_and_among_others():
    dice = Random(1)
    for size in [3, 4, 5] * 100:
        cells = dice.choice(["X.", "XO..", "X" + "." * 12])
        boards = [
            "/".join("".join(dice.choices(cells, k=size)) for _ in range(size)) for _ in range(4)
        ]
        together = sheet(*[part for board in boards for part in (board, GAP)][:-1])
        assert outcome(together, size)[0] == "".join(outcome(sheet(b), size)[0] for b in boards)


def finished_game(dice, size):
    """Some games keep off one edge, or one row, for as long as they can."""
    game, shunned = Game(Rules(size)), dice.choice([None, 0, size - 1, dice.randrange(size)])
    cells = dice.sample(range(size * size), size * size)
    axes = dice.choice([[0], [1], [0, 1]])
    cells.sort(key=lambda cell: any(divmod(cell, size)[axis] == shunned for axis in axes))
    while mark := game.turn:
        game.make_move(mark, cells.pop(0))
    return game.board.rows()


def saved(boards, separator, between, letters, numbers):
    """`letters` and `numbers` are those of the whole sheet, of each board, or left out."""
    size, rows = len(boards[0]), []
    heading = ("", [*"ABCDEFG"[:size]])
    for index, board in enumerate(boards):
        for part in between:
            if part == "name" or index or between[0] == "name":
                rows.append(("", [f"Game {index}" * (part == "name"), *[""] * (size - 1)]))
        rows += [heading] * (letters == "board")
        rows += ((str(n), [c.strip(".") for c in row]) for n, row in enumerate(board, start=1))
    if numbers == "sheet":
        rows = [(str(number), cells) for number, (_, cells) in enumerate(rows, start=1)]
    rows = [heading] * (letters == "sheet") + rows
    return "".join(separator.join([n] * bool(numbers) + cells) + "\r\n" for n, cells in rows)


@pytest.mark.parametrize("size", range(3, 8))
def test_finished_games_saved_by_a_spreadsheet_are_read_back_the_same(size):
    dice = Random(size)
    games = [finished_game(dice, size) for _ in range(200)]
    betweens = [["gap"], ["name"], ["gap", "name"], ["name", "gap"]]
    for style in product("\t,;", betweens, *[[None, "sheet", "board"]] * 2):
        boards = dice.sample(games, 25)
        text = saved(boards, *style)
        found = list(read_boards([text], Given()))
        assert [getattr(each, "rows", each) for each in found] == boards, style
        spaced = read_boards([text.replace("\n", "\n\n")], Given())
        assert [getattr(each, "rows", each) for each in spaced] == boards, style
        assert found[-1].name == ("Game 24" if "name" in style[1] else None)


@pytest.mark.parametrize("size", range(3, 8))
def test_so_are_games_under_a_heading_or_with_a_name_beside_the_first_row(size):
    dice = Random(size)
    games = [finished_game(dice, size) for _ in range(200)]
    layouts = [("beside", 0), ("beside", 1), ("above", 0), ("above", 1), (None, 1)]
    for style in product("\t,;", layouts, [False, True], [None, size]):
        separator, (name, gaps), has_heading, known = style
        boards, rows = dice.sample(games, 25), [["Class 4B"], []] * has_heading
        for index, board in enumerate(boards):
            rows += [[]] * (gaps if index else 0) + [[f"Game {index}"]] * (name == "above")
            for at, row in enumerate(board):
                margin = ["" if at else f"Game {index}"] * (name == "beside")
                rows.append(margin + [cell.strip(".") for cell in row])
        width = max(map(len, rows))
        text = "".join(separator.join(row + [""] * (width - len(row))) + "\n" for row in rows)
        found = list(read_boards([text], Given(known)))
        assert [getattr(each, "rows", each) for each in found] == boards, style
        assert not name or [each.name for each in found] == [f"Game {n}" for n in range(25)]


@pytest.mark.parametrize(
    ("two_boards", "verdicts"),
    [
        ("Ann,X,X,X\n,O,O,\n,,,\nBob,,,\n,X,X,\n,O,O,O\n", "XO"),
        (sheet("XO../OX../..X./....", GAP, "XXXX/OO../..O./....", GAP), "DX"),
        (sheet("Ada", X, GAP, "Ben", BLANK, GAP), "XD"),
        ("XXX\nOO.\n...\nOOO\nXX.\nX..\n", "XO"),
        ("XXX\nOO.\n...\n=====\nOOO\nXX.\nX..\n=====\n", "XO"),
        ("XXXOO....\nOOOXX.X..\n", "XO"),
    ],
    ids=["names beside", "gaps", "names", "no gaps", "rules", "a board to a line"],
)
def test_a_block_too_long_to_hold_is_read_in_parts(two_boards, verdicts):
    times = BLOCK_ROWS // two_boards.count("\n") + 7
    assert outcome(two_boards * times) == (verdicts * times, "")


def test_the_empty_rows_below_a_sheet_are_not_held():
    verdicts, said = outcome(sheet(O) + ",,\n" * 3 * BLOCK_ROWS)
    assert verdicts == "O"
    assert said.count("empty rows are read as a gap") > 1  # a part at a time


def test_a_line_of_nine_between_blank_lines_is_a_board_unless_the_size_is_nine():
    text = NINE_LINES.replace("\n", "\n\n")
    verdicts, said = outcome(text)
    assert (verdicts, outcome(text, 9)) == ("X" + "D" * 8, ("D", ""))
    assert said.endswith("could be rows of 9×9; for that, use --size 9")
    assert outcome(text + "OOOXX.X..") == (verdicts + "O", "")


def test_rows_that_two_boards_could_share_are_refused():
    verdicts, said = outcome(sheet(O, GAP, GAP, GAP, GAP, "XXX/.../OO.", GAP, GAP, O))
    assert verdicts == "O!!O"
    assert "line 9 could be an empty row or a gap" in said
