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


def test_written_moves_are_played_as_far_as_they_go(visitor):
    reply = visitor.post("/api/analysis/moves", text="1. b2 a1 2. b2").json
    assert (reply["moves"], reply["board"], reply["turn"]) == ([4, 0], ["O..", ".X.", "..."], "X")
    assert reply["problem"] == "Move 3: b2 is taken."


def test_random_fills_come_as_many_as_asked_for(visitor):
    fills = visitor.post("/api/lab/fills", count=200).json
    assert (len(fills["x_alone"]), set(fills["x_alone"])) == (200, {True, False})
    assert visitor.post("/api/lab/fills", count=201).error == "bad_request"
