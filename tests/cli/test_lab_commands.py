from pathlib import Path

import pytest

from ttt.lab.picture import picture

BOARDS = "X.O\nXX.\nXOO\n\nOO.\nXOX\nXOX\n\nOOX\nXXO\nOXX\n"


@pytest.mark.parametrize(
    ("arguments", "result"),
    [
        ("X.O XX. XOO", "X"),
        ("oo./xox/xox", "O"),
        ("--X -X- X--", "X"),
        ("... ... ...", "D"),
        ("""'[["X",null,"O"],["X","X",null],["X","O","O"]]'""", "X"),
        ("XXX. OO.. .... ....", "D"),
        ("XXX. OO.. .... .... --k 3", "X"),
        ("/".join(["X" * 19] * 19), "X"),
    ],
    ids=lambda value: value[:30],
)
def test_referee_takes_a_board_as_arguments(ttt, arguments, result):
    assert ttt(f"referee {arguments}").stdout == f"{result}\n"


@pytest.mark.parametrize("command", ["referee", "referee -"])
def test_referee_reads_standard_input(ttt, command):
    assert ttt(command, BOARDS.encode("utf-16")).stdout == "X\nO\nD\n"


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
@pytest.mark.parametrize(
    "text", ["Première\r\n×.O\r\n××.\r\n×OO\r\n", '"X","","O"\n"X","X",""\n"X","O","O"']
)
def test_referee_reads_a_file_however_it_is_saved(ttt, text, encoding):
    assert ttt("referee", text.encode(encoding)).stdout == "X\n"


def test_referee_says_how_to_save_what_is_not_text(ttt):
    assert "Save it as CSV or text, in UTF-8" in ttt("referee", b"PK\3\4\x14\0\6\0\x08\0").stderr


def test_referee_reads_utf_8_after_a_long_stretch_of_ascii_and_guesses_at_nothing_else(ttt):
    text = f"# {'padding ' * 100}\n" * 300 + "×××\nOO·\n···\n\nOOO/XX./X..\n"
    assert ttt("referee", text.encode()).stdout == "X\nO\n"
    result = ttt("referee", text.encode("cp1252"))
    assert (result.exit_code, result.stdout) == (2, "")
    assert "line 301" in result.stderr


def test_referee_names_the_sizes_that_would_settle_a_doubt(ttt):
    either, settled = (
        ttt(f"referee {size}", "XXXOO....\n" + ".........\n" * 8) for size in ("", "--size 3")
    )
    assert (either.exit_code, either.stdout) == (2, "")
    assert either.stderr.endswith("with --size 3 or --size 9\n")
    assert (settled.stdout, settled.stderr) == ("X\n" + "D\n" * 8, "")


def test_referee_reads_files_in_order(ttt):
    Path("boards.txt").write_text(BOARDS, encoding="utf-8-sig", newline="\r\n")
    Path("xo").write_text("O;O;O\nX;X;\n;;X")
    assert ttt("referee boards.txt xo").stdout == "X\nO\nD\nO\n"


def test_referee_stops_at_an_impossible_board_and_names_its_file_and_line(ttt):
    Path("boards.txt").write_text(f"{BOARDS}\nXXX\nOOO\n...\n\n{BOARDS}")
    result = ttt("referee boards.txt")
    assert (result.exit_code, result.stdout) == (2, "X\nO\nD\n")
    assert result.stderr == "Error: boards.txt: line 13: both X and O have a line\n"


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("referee", "there is no board"),
        ("referee x.txt", "'x.txt' is neither a file nor a row"),
        ("referee XQ. XX. XOO", "line 1: 'Q' is not a cell"),
        ("referee X.O XX.", "3 across and 2 down"),
        ("referee X.O XX. XOO --k 4", "k must be 3, not 4"),
        ("odds --svg missing/fills.svg", "fills.svg: No such file"),
        ("analyse b2 b2", "move 2: b2 is taken"),
        ("analyse d1", "move 1: d1 is off the board"),
        ("analyse 0 3 1 4 2 5", "move 6: the game is over"),
        ("analyse --size 15 7,8 9,6", "such as h8, or indexes without commas, such as 7 8 9 6"),
        ("referee --size 4 X.O XX. XOO", "line 1: this board is 3×3. Use --size 3"),
        ("analyse --size 2", "size must be"),
    ],
)
def test_bad_input_gets_one_line_that_names_the_cause(ttt, command, cause):
    result = ttt(command)
    assert (result.exit_code, result.stdout) == (2, "")
    (message,) = result.stderr.splitlines()
    assert cause in message


def test_odds_prints_the_unreduced_count_and_saves_the_picture(ttt):
    assert "62/126 = 0.4921" in ttt("odds --svg fills.svg").stdout
    assert Path("fills.svg").read_text(encoding="utf-8") == picture()


@pytest.mark.parametrize("seed", range(4))
def test_demo_shows_the_indexes_and_then_x_winning_from_a_corner(ttt, seed):
    layout, game = ttt(f"demo --seed {seed}").stdout.split("Turn 1: X plays at index 0\n")
    assert " 3 | 4 | 5\n" in layout
    assert "Turn 2: O plays at index 4" not in game
    assert game.endswith("\nX wins\n")


@pytest.mark.parametrize("flag", ["--allow-centre", "--allow-center"])
def test_demo_is_a_draw_once_the_centre_is_allowed(ttt, flag):
    output = ttt(f"demo {flag}").stdout
    assert "Turn 2: O plays at index 4\n" in output
    assert output.endswith("\nDraw\n")


def test_analyse_gives_a_verdict_for_each_empty_cell(ttt):
    assert ttt("analyse a1,a2 1 b2").stdout.splitlines()[-6:] == [
        "X to move",
        "c1  win in 1",
        "c2  draw",
        "a3  loss in 2",
        "b3  loss in 2",
        "c3  loss in 2",
    ]


@pytest.mark.parametrize("moves", ["a1a2b1b2c1", "1. a1 a2 2. b1 b2 3. c1", "0,3 1,4 2"])
def test_analyse_reads_moves_as_people_write_them(ttt, moves):
    assert ttt(f"analyse {moves}").stdout == ttt("analyse a1 a2 b1 b2 c1").stdout


def test_analyse_gives_the_result_of_a_finished_game(ttt):
    assert ttt("analyse 0 3 1 4 2").stdout.endswith("\nX wins\n")


def test_analyse_says_what_it_could_not_prove(ttt):
    assert ttt("analyse --size 15 --seconds 0.01 h8").stdout.count("not proved") == 224
