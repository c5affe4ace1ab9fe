import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ttt.lab.reading import Given, Note, read_boards

BOARD = ["X.O", "XX.", "XOO"]
OTHER = ["OO.", "...", "XOX"]


def boards(text):
    return [each for each in read_boards([text], Given()) if not isinstance(each, Note)]


def read(text):
    found = boards(text)
    if error := next((board.error for board in found if board.error), None):
        raise ValueError(error)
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
    "a code fence": "```\nX.O\nXX.\nXOO\n```",
    "coordinates": "   a b c\n1  X . O\n2  X X .\n3  X O O",
    "slashes": "X.O/XX./XOO",
    "slashes and spaces": "X . O / X X . / X O O",
    "one line of words": "X.O XX. XOO",
    "one line of quoted words": '"X.O", "XX.", "XOO"',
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
    "a stray blank line": "X,,O\nX,X,\n   \nX,O,O",
    "a stray row in a spreadsheet": "X,.,O\nX,X,.\n,,\nX,O,O",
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
    "a title that begins like a row": "OXO cup\nX.O\nXX.\nXOO",
    "CRLF": "X.O\r\nXX.\r\nXOO\r\n",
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
    assert [board.line for board in boards(text)] == [2, 7]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "line 1: there is no board"),
        ("hello", "line 1: 'hello' is not a row"),
        ("X.O\nXQ.\nXOO", "line 2: 'Q' is not a cell"),
        ("X.O\nX X\nXOO", "line 2: row 2 has 2 cells, not 3; write . for an empty cell"),
        ("X.O.\nXX.\nXOO", "line 1: row 1 has 4 cells, not 3"),
        ("\nX.O\nXX.", "line 2: a board is square, but this has 2 rows of 3 cells"),
        ("X.O\nXX.\n\nX.O\nXX.\nXOO", "line 1: .* 2 rows of 3 cells"),
        ("X.O\nXX.\nGame 2\nXOO", "line 1: .* 2 rows of 3 cells"),
        ("X.O/XX.\n\nXOO", "line 1: .* 2 rows of 3 cells"),
        ("X,,O\nX,X,\n,,\nX,O,O", "line 1: .* line 3 could be an empty row or a gap"),
        ("X.O\nXX.\nXOO\n" * 2 + "XOX", "line 1: .* 7 rows .* put a blank line between boards"),
        ("000/XX0/X0X", "line 1: 0 could be an O or an empty cell"),
        ("X,O,X,Q\nX,O,X,\nO,X,O,\n,,,", "line 1: 'Q' is not a cell"),
        ("X,X,X,X\nO,O,,\nO,,,\nXx,,,", "line 4: 'Xx' is not a cell"),
        ("Xx,X,X,\nO,O,,\nO,,,\nX,,,O", "line 1: 'Xx' is not a cell"),
        ("Ann,X,Q,X\n,O,O,\n,X,X,X", "line 1: 'Q' is not a cell"),
        ("X O X\nO X? O\nX O X", r"line 2: 'X\?' is not a cell"),
        ("X  X\n\n1  \n", "line 1: "),
        ("XO\nOX\n", "line 1: this has 2 rows of 2 cells"),
        ("X" * 60_000, "line 1: .* 1 row of 60000 cells"),
        ("XO\nOX", "line 1: .* the smallest is 3 by 3"),
        ("_X_|_O_|_X_", "line 1: _ could be an empty cell or an underline"),
        ('[\n"X.O",\n"XX",\n"XOO"]', "line 3: row 2 has 2 cells"),
        ('["X.O",\n"XX.", "XOO"', "line 1: this list is never closed"),
        ('["X.O", "XX., "XOO"]', "line 1: a quotation mark is never closed"),
        ('["X.O", ["XX."], "XOO"]', "line 1: this list mixes"),
        ('["X.O", "XX.", "XOO"] X', "line 1: 'X' follows the end"),
        ("[]", "line 1: this list is empty"),
        ("[" * 10_000, "line 1: this list is never closed"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_what_would_take_a_guess_is_refused_with_its_line_and_cause(text, message):
    with pytest.raises(ValueError, match=f"^{message}"):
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
    with pytest.raises(ValueError, match=r"^line [345]: "):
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
    assert message.startswith("line ")


def test_a_text_is_read_the_same_wherever_its_pieces_end():
    text = "One\r\nX,,O\r\nX,X,\r\r\nX,O,O\r\n\r\nOO./.../XOX\r"
    assert list(read_boards(text, Given())) == boards(text)
    assert read(text) == [BOARD, OTHER]


@pytest.mark.parametrize(
    ("title", "name"),
    [
        ("Round 2,,", "Round 2"),
        ('"Lovelace, Ada",,', "Lovelace, Ada"),
        ("Ada,A,B,C", "Ada"),
        ("Игра 3×3\n a b c", "Игра 3×3"),
        ("Abc club", "Abc club"),
        ("7,,", "7"),
        ("a b c", None),
    ],
)
def test_a_board_is_named_by_the_title_above_it(title, name):
    assert [board.name for board in boards(f"{title}\nX,,O\nX,X,\nX,O,O")] == [name]
