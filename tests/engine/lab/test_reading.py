import json
from io import StringIO

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ttt.lab.reading import LONGEST_LINE, Given, read_boards

BOARD = ["X.O", "XX.", "XOO"]
OTHER = ["OO.", "...", "XOX"]


def boards(text):
    return list(read_boards(StringIO(text, newline=None), Given()))


def read(text):
    found = boards(text)
    if error := next((board.error for board in found if board.error), None):
        raise error
    return [board.rows for board in found]


FORMS = {
    "plain": "X.O\nXX.\nXOO\n",
    "small letters, dashes and underscores": "x-o\nxx_\nxoo",
    "spaces, indented": "  X . O \n  X X .\n  X O O",
    "trailing tabs": "X.O\t\nXX.\nXOO\t\n\t\n",
    "tabs with blank cells": "X\t\tO\nX\tX\t\nX\tO\tO",
    "commas with blank cells": "X,,O\nX,X,\nX,O,O",
    "quoted CSV": '"X","","O"\n"X","X",""\n"X","O","O"',
    "a padded spreadsheet": "Round one;;;\n;;;\nX;;O;\nX;X;;\nX;O;O;\n;;;\n",
    "an indented spreadsheet": ",X,.,O\n,X,X,.\n,X,O,O",
    "a grid": " X |   | O\n---+---+---\n X | X |\n---+---+---\n X | O | O",
    "short rules": "X|.|O\n--+--\nX|X|.\n--+--\nX|O|O",
    "plain rules": "X|.|O\n-----\nX|X|.\n-----\nX|O|O",
    "rules as wide as a row": "X.O\n---\nXX.\n---\nXOO",
    "a frame": "+-+-+-+\n|X| |O|\n|X|X| |\n|X|O|O|\n+-+-+-+",
    "box drawing": "┌─┬─┬─┐\n│X│ │O│\n│X│X│ │\n│X│O│O│\n└─┴─┴─┘",
    "a Markdown table": "| a | b | c |\n|---|:-:|---|\n| X |   | O |\n| X | X |   |\n| X | O | O |",
    "the same, with short rules": "| X |   | O |\n|-|-|-|\n| X | X |   |\n| X | O | O |",
    "a ruled grid with row numbers": "1  X | . | O\n  --+--\n2  X | X | .\n  --+--\n3  X | O | O",
    "a bullet": "- X.OXX.XOO",
    "a name and a dash": "Ada - X.OXX.XOO",
    "a name, spaces and slashes": "Ada,X . O/X X ./X O O",
    "a code fence": "```\nX.O\nXX.\nXOO\n```",
    "coordinates": "   a b c\n1  X . O\n2  X X .\n3  X O O",
    "slashes": "X.O/XX./XOO",
    "slashes and spaces": "X . O / X X . / X O O",
    "one line with a label": "Game 1: X.O/XX./XOO",
    "a JSON list": '["X.O","XX.","XOO"]',
    "a list with spaces for empty": '["X O", "XX ", "XOO"]',
    "a list of lists": '[["X", null, "O"], ["X", "X", ""], ["X", "O", "O"]]',
    "a Python assignment": "board = [\n  'X.O',  # top\n  'XX.',\n  'XOO',\n]",
    "a tuple": "('X.O', 'XX.', 'XOO')",
    "printed rows": "['X', ' ', 'O']\n['X', 'X', ' ']\n['X', 'O', 'O']",
    "curly quotes": "[“X.O”, “XX.”, “XOO”]",
    "a title": "Tic-tac-toe: X to move\n=====\nX.O\nXX.\nXOO",
    "a decorated title": "--- Box no. 100000 ---\n\nX.O\nXX.\nXOO",
    "comments": "# X.O wins\nX.O\nXX.\nXOO\n# the end",
    "double spacing": "X.O\n\nXX.\n\nXOO",
    "an exercise": 'Example 1: board = ["X.O","XX.","XOO"]',
    "column letters below": "3 X . O\n2 X X .\n1 X O O\n  a b c",
    "column numbers": "  1 2 3\n1 X . O\n2 X X .\n3 X O O",
    "a record with a name": "Bob,x,b,o,x,x,b,x,o,o",
    "slashes and blank cells": "X,,O/X,X,/X,O,O",
    "a name and slashes": "Ada,X.O/XX./XOO,12/12/2020",
    "a flat list": '["X", "", "O", "X", "X", "", "X", "O", "O"]',
    "Cyrillic letters": "\u0425.\u041e/\u0445\u0445./\u0425\u043e\u043e",
    "emoji": "❌⬜⭕\n❌❌⬜\n❌⭕⭕",
    "emoji with selectors": "❌◻️⭕️\n❌❌◻️\n❌⭕️⭕️",
    "zeros": "X.0/XX./X00",
    "nine cells in a line": "X.OXX.XOO",
    "a record of the UCI data": "x,b,o,x,x,b,x,o,o,positive",
    "a column of remarks": 'X,,O,first\nX,X,,\nX,O,O,"late, but right"',
    "a remark on one row alone": "X\t\tO\nX\tX\t\tgood, X\nX\tO\tO",
    "short remarks after a space": "X . O ok\nX X . good\nX O O",
    "short remarks and row numbers": "1,X,.,O,ok\n2,X,X,.,\n3,X,O,O,7",
    "remarks after a space": "X . O first\nX X . second\nX O O third",
    "a column of names": "Ada,X,,O\n,X,X,\n,X,O,O",
    "CRLF": "X.O\r\nXX.\r\nXOO\r\n",
    "CRLF, converted twice": "X,,O\r\r\nX,X,\r\r\nX,O,O\r\r\n",
    "CR": "X.O\rXX.\rXOO",
}


@pytest.mark.parametrize("text", FORMS.values(), ids=FORMS)
def test_a_board_is_read_however_it_is_written(text):
    assert read(text) == [BOARD]
    assert read(f"{text}\n\n{text}") == [BOARD, BOARD]


@pytest.mark.parametrize(
    "text",
    [
        "X.O\nXX.\nXOO\n\n\nOO-\n---\nXOX",
        "Game 1\nX.O\nXX.\nXOO\nGame 2\nOO.\n...\nXOX",
        "X.O\nXX.\nXOO\n-----\nOO.\n...\nXOX",
        "X,.,O\nX,X,.\nX,O,O\n,,\nO,O,.\n.,.,.\nX,O,X",
        "X\t\tO\nX\tX\t\nX\tO\tO\n\nO\tO\t\n\t\t\nX\tO\tX",
        "2\nX.O\nXX.\nXOO\nOO.\n...\nXOX",
        "X.O\nXX.\nXOO\n---\nOO.\n...\nXOX",
        "X.OXX.XOO\n\nOO.\n...\nXOX",
        "1. X.O/XX./XOO\n2. OO./.../XOX",
        '["X.O/XX./XOO", "OO./.../XOX"]',
        f"{BOARD}\n{OTHER}",
        json.dumps([BOARD, OTHER], indent=2),
        json.dumps([[list(row) for row in board] for board in (BOARD, OTHER)]),
    ],
)
def test_several_boards_are_read_in_order(text):
    assert read(text) == [BOARD, OTHER]


@pytest.mark.parametrize("text", ["---\n---\n---", "___/___/___", "-|-|-\n-+-+-\n-|-|-\n-|-|-"])
def test_dashes_are_empty_cells_where_that_makes_a_square(text):
    assert read(text) == [["..."] * 3]


@pytest.mark.parametrize(
    "text",
    [
        "X,X,X\n,,\n,,\n\nOOOO\n....\n.X..\n....",
        "X;X;X;\n.;.;.;\n.;.;.;\n;;;\nO;O;O;O\n.;.;.;.\n.;X;.;.\n.;.;.;.",
    ],
)
def test_a_whole_board_keeps_its_size_above_a_larger_one(text):
    assert read(text) == [["XXX", "...", "..."], ["OOOO", "....", ".X..", "...."]]


def test_each_board_knows_the_line_where_it_starts():
    text = 'Title\nX.O\nXX.\nXOO\n\n[\n  ["OO.", "...", "XOX"]\n]'
    assert [board.line for board in boards(text)] == [2, 6]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "1: there is no board"),
        ("hello\tworld", "1: 'hello world' is not a row"),
        ("X.O\nXQ.\nXOO", "2: 'Q' is not a cell"),
        ("●○●\n○●○\n●○●", "1: '●' is not a cell"),
        ("○ ○ ○\n● ● .\n. . .", "2: '●' is not a cell"),
        ("●,○,○,\n,●,,\n,,○,", "1: '●' is not a cell"),
        ("Ann,X,Q,X\n,O,O,\n,X,X,X", "1: 'Q' is not a cell"),
        ("X,Xx,X\nO,O,\n,,", "1: 'Xx' is not a cell"),
        ("X.O\nX X\nXOO", "2: row 2 is 2 across, not 3. Write . for an empty cell"),
        ("X.O.\nXX.\nXOO", "1: row 1 is 4 across, not 3"),
        ("X,,O\nX,X\nX,O,O", "2: row 2 is 2 across, not 3"),
        ("\nX.O\nXX.", "2: this is 3 across and 2 down"),
        ("X,.,O\nX,X,.", "1: this is 3 across and 2 down"),
        ("X.O\nXX.\n\nX.O\nXX.\nXOO", "1: this is 3 across and 2 down"),
        ("X.O\nXX.\nGame 2\nXOO", "1: this is 3 across and 2 down"),
        ("X.O\nXX.\nXOO\n" * 2 + "XOX", "1: this is 3 across and 7 down"),
        ("XO\nOX", "1: .* a square of 3×3 or more"),
        ("000/XX0/X0X", "1: 0 could be an O, an empty cell or a score"),
        ("XXX OOO X..\nOO. XX. X..\n... X.. XOO", "1: this could be boards side by side"),
        ("X.O XX. XOO", "1: .* with / between its rows"),
        ("XXX X\nOO.\n...", "1: .* a board with marks beside it"),
        ("X.O/XX./XOO X.O/XX./XOO", "1: this could be boards side by side"),
        ('X,,O,"late,\nbut right"\nX,X,\nX,O,O', "1: a quotation mark is not closed"),
        ('["X.O", "XX", "XOO"]', "1: row 2 is 2 across"),
        ('["X.O",\n"XX.", "XOO"', "1: this is no JSON or Python list"),
        ('["X.O", "XX., "XOO"]', "1: this is no JSON or Python list"),
        ('["X.O", "XX.", "XOO"] X', "1: this is no JSON or Python list"),
        ("[]", "1: this is no JSON or Python list"),
        ("[" * 10_000, "1: this is no JSON or Python list"),
        ("X.O\nX\0.", "2: this is not plain text"),
        ("\n" + "X" * (LONGEST_LINE + 1), "2: a line or a list can have 1,000,000 characters"),
        ("[\n" + f'"{"X" * 999}",\n' * 1001, "1: a line or a list can have"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_what_would_take_a_guess_is_refused_with_its_line_and_cause(text, message):
    with pytest.raises(ValueError, match=f"^Line {message}"):
        read(text)


@pytest.mark.parametrize(
    "faulty",
    [
        "X.O/XQ./XOO",
        "X.O/ABC/XOO",
        "X?O\n?X?\nO?X",
        "1,,2\n,1,\n2,,1",
        "121\n212\n121",
        "A B A\nB A B\nA B A",
        "Round two\nA B A\nB A B\nA B A",
        "1 2 X\n4 O 6\n7 8 9",
    ],
)
def test_a_mistyped_board_is_never_skipped_as_a_title(faulty):
    with pytest.raises(ValueError, match=r"^Line [345]: "):
        read(f"X.O/XX./XOO\n\n{faulty}\n\nX.O/XX./XOO")


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.text(alphabet="XOx.-_ \t\n\n,|/+[]\"'a1:#", max_size=40) | st.text(max_size=20))
def test_any_input_gives_square_boards_or_names_a_line(data):
    try:
        boards = read(data)
    except ValueError as error:
        message = str(error)
    else:
        assert all(len(row) == len(rows) for rows in boards for row in rows)
        return
    assert message.startswith("Line ")
    assert message.isprintable()


@pytest.mark.parametrize(
    ("title", "name"),
    [
        ("Round 2,,", "Round 2"),
        ('"Lovelace, Ada",,', "Lovelace, Ada"),
        ("Ada,A,B,C", "Ada"),
        ("Игра 3×3\n a b c", "Игра 3×3"),
        ("Abc club", "Abc club"),
        ("7,,", "7"),
        ("7", ""),
        ("Jo", "Jo"),
        ("a b c", ""),
    ],
)
def test_a_board_is_named_by_the_title_above_it(title, name):
    assert [board.name for board in boards(f"{title}\nX,,O\nX,X,\nX,O,O")] == [name]
