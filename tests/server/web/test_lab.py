"""The routes behind the lab's exhibits."""

import pytest


@pytest.mark.parametrize(
    ("text", "k", "results"),
    [
        ('["X.O","XX.","XOO"]', None, "X"),
        ("oo./xox/xox\n\nOOX/XXO/OXX", None, "OD"),
        ("XXX./OO../..../....", 3, "X"),
    ],
)
def test_the_referee_judges_each_board(visitor, text, k, results):
    boards = visitor.post("/api/lab/referee", text=text, k=k).json["boards"]
    assert "".join(board["result"] for board in boards) == results


def test_the_referee_refuses_an_impossible_board(visitor):
    assert visitor.post("/api/lab/referee", text="XXX/OOO/...").error == "bad_request"


def test_with_each_a_bad_board_carries_its_error_and_the_rest_are_judged(visitor):
    text = "XXX/OOO/...\nXQ./.../...\nAda\nOOO/XX./X.."
    both, mistyped, good = visitor.post("/api/lab/referee", text=text, each=True).json["boards"]
    assert (both["error"], both["result"]) == ("Line 1: both X and O have a line.", None)
    assert mistyped["error"] == "Line 2: 'Q' is not a cell; use only X, O and ."
    rows = ["OOO", "XX.", "X.."]
    assert good == {"name": "Ada", "rows": rows, "k": 3, "result": "O", "line": [0, 1, 2]}


def test_the_referee_refuses_two_readings_until_it_is_given_the_size(visitor):
    text = "XXX......\n" + ".........\n" * 8
    either, settled = (visitor.post("/api/lab/referee", text=text, size=n).json for n in (None, 3))
    assert either["message"].endswith("with size 3 or size 9.")
    assert (list(settled), len(settled["boards"])) == (["boards"], 9)


def test_names_below_their_boards_are_given_to_no_board(visitor):
    text = "Class 4B\nXXX\nOO.\n...\nAda\n\nOOO\nXX.\nX..\nBen"
    (refusal,) = visitor.post("/api/lab/referee", text=text, each=True).json["boards"]
    assert (refusal["name"], refusal["result"]) == (None, None)
    assert "Put each name above its board" in refusal["error"]


def test_written_moves_are_played_as_far_as_they_go(visitor):
    reply = visitor.post("/api/analysis/moves", text="1. b2 a1 2. b2").json
    assert (reply["moves"], reply["board"], reply["turn"]) == ([4, 0], ["O..", ".X.", "..."], "X")
    assert reply["problem"] == "Move 3: b2 is taken."


def test_random_fills_come_as_many_as_asked_for(visitor):
    fills = visitor.post("/api/lab/fills", count=200).json
    assert (len(fills["x_alone"]), set(fills["x_alone"])) == (200, {True, False})
    assert visitor.post("/api/lab/fills", count=201).error == "bad_request"
