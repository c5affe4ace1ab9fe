import sys
from pathlib import Path

import pytest

FIRST_FREE = "def get_move(board):\n    return board.get_available_moves()[0]\n"
COUNTING = """
from dataclasses import dataclass
from neighbour import CELLS

@dataclass
class MyBot:
    turns: "int" = 0

    def get_move(self, board):
        self.turns += 1
        board.place_move(CELLS[self.turns - 1], board.next_mark)
        return CELLS[self.turns - 1]
"""


@pytest.fixture(autouse=True)
def _own_import_path(monkeypatch):
    monkeypatch.setattr(sys, "path", sys.path.copy())


def scores(result):
    return {row.split()[0]: row.split()[-5:-2] for row in result.stdout.splitlines()[1:]}


def test_a_class_is_made_afresh_for_each_game_and_may_use_the_board_it_is_given(ttt):
    Path("My Bots").mkdir()
    Path("My Bots/neighbour.py").write_text("CELLS = [6, 7, 8]")
    Path("My Bots/Own.py").write_text(COUNTING)
    Path("first.py").write_text(FIRST_FREE)
    assert ttt("play --x 'My Bots/Own.py:MyBot' --o first.py").stdout.endswith("\nX wins\n")
    league = ttt("tournament first.py 'My Bots/Own.py:MyBot' --games 4")
    assert scores(league)["first.py"] == ["2", "0", "2"]
    assert "forfeits" not in league.stderr


@pytest.mark.parametrize(
    ("helper", "source"),
    [
        ("helper.py", "import helper\ndef get_move(board): return helper.CELLS.pop()"),
        ("helper.py", "def get_move(board):\n    import helper\n    return helper.CELLS.pop()"),
        ("kit/helper.py", "from kit import helper\ndef get_move(board): return helper.CELLS.pop()"),
        (
            "kit/helper.py",
            "import os, sys\nsys.path.append(os.path.dirname(__file__) + '/kit')\n"
            "def get_move(board):\n    import helper\n    return helper.CELLS.pop()",
        ),
    ],
    ids=["at the top", "in a move", "from a package", "from a folder that it adds"],
)
def test_each_bot_imports_its_own_neighbours(ttt, helper, source):
    for folder, cells in [("ann", [0, 1, 8]), ("bob", [3, 4, 5])]:
        Path(folder, "kit").mkdir(parents=True)
        Path(folder, helper).write_text(f"CELLS = {cells}")
        Path(folder, "mybot.py").write_text(source)
    game = ttt("play --x ann/mybot.py --o bob/mybot.py")
    assert (game.stdout.splitlines()[-1], game.stderr) == ("O wins", "")


def test_an_unknown_name_is_told_how_to_enter_a_file(ttt):
    assert "For a bot of your own, write FILE.py" in ttt("tournament mybot easy").stderr


@pytest.mark.parametrize("variant", ["vanishing", "ultimate"])
def test_a_file_plays_the_variants(ttt, variant):
    Path("first.py").write_text(FIRST_FREE)
    result = ttt(f"tournament first.py easy --games 2 --variant {variant}")
    assert (result.exit_code, "forfeits" in result.stderr) == (0, False)


def test_the_seed_repeats_a_bot_that_throws_dice(ttt):
    Path("dice.py").write_text(
        "import random\ndef get_move(board): return random.choice(board.get_available_moves())"
    )
    games = [ttt(f"play --x dice.py --o dice.py --size 5 --seed {n}").stdout for n in (1, 1, 2)]
    assert games[0] == games[1] != games[2]


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (
            "return 1 // 0",
            "it raised ZeroDivisionError: integer division or modulo by zero (line 2)",
        ),
        ("raise SystemExit", "it raised SystemExit (line 2)"),
        ("return 0", "it played 0, but a1 is taken"),
        ("return 9", "it played 9, but cells on this board are 0 to 8"),
        ("return True", "it played True, but cells on this board are 0 to 8"),
        ("return 'b2'", "it played 'b2', but a cell is a whole number"),
        ("pass", "it played None, but a cell is a whole number"),
    ],
)
def test_a_fault_forfeits_that_game_and_the_tournament_goes_on(ttt, body, cause):
    Path("first.py").write_text(FIRST_FREE)
    Path("bad.py").write_text(f"def get_move(board):\n    {body}\n")
    game = ttt("play --x first.py --o bad.py")
    assert (game.exit_code, game.stdout.splitlines()[-1]) == (0, "X wins by forfeit")
    assert game.stderr == f"bad.py forfeits as O at X../.../...: {cause}\n"
    league = ttt("tournament bad.py first.py --games 4")
    assert scores(league) == {"first.py": ["4", "0", "0"], "bad.py": ["0", "0", "4"]}
    assert league.stderr.count("bad.py forfeits") == 4


@pytest.mark.parametrize(
    ("source", "name", "message"),
    [
        ("", "missing.py", "missing.py: No such file"),
        ("def get_move(:", "own.py", "own.py cannot be loaded: SyntaxError: "),
        ("\nimport nothing_here", "own.py", "No module named 'nothing_here' (line 2)"),
        ("raise ValueError('two\\nlines')", "own.py", "ValueError: two lines (line 1)"),
        ("class Bot: pass", "own.py", "own.py does not define get_move(board); for a class, write"),
        ("class Bot: pass", "own.py:Bot", "Bot does not define get_move(board)"),
        (FIRST_FREE, "own.py:get_move", "get_move is a function, not a class; write own.py alone"),
        ("def go(board): pass", "own.py:go", "name it get_move and write own.py alone"),
        ("class Bot: pass", "own.py:Other", "own.py has no class 'Other'"),
        ("class Bot:\n  def __init__(self, depth): pass", "own.py:Bot", "argument: 'depth'"),
    ],
)
@pytest.mark.parametrize("command", ["play --o {}", "tournament easy {}"])
def test_a_file_that_cannot_be_loaded_gets_one_line(ttt, command, source, name, message):
    Path("own.py").write_text(source)
    result = ttt(command.format(name))
    assert (result.exit_code, result.stdout) == (2, "")
    (line,) = result.stderr.splitlines()
    assert message in line
