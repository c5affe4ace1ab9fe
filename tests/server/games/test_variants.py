"""Every variant through the same routes as classic."""

import pytest

from tests.harness.client import play, start
from tests.harness.server import until

ENDINGS = {
    "vanishing": ((0, 4, 5, 6, 7, 2), "O", [2, 4, 6]),
    "misere": ((0, 4, 1, 8, 2), "O", [0, 1, 2]),
}


def test_the_state_shows_the_marks_that_stand_and_the_one_that_goes_next(ada, bob):
    game = play(start(ada, bob, variant="vanishing"), (ada, bob), (0, 4, 5, 6, 2, 8, 1))
    assert (game["variant"], game["board"]) == ("vanishing", [".XX", ".OX", "O.O"])
    order = {"X": [5, 2, 1], "O": [4, 6, 8]}
    assert game["details"] == {"fading": {"X": 5, "O": 4}, "order": order, "moves_left": 53}
    positions = ada.get(f"/api/games/{game['id']}/positions").json["positions"]
    assert [each["board"][0] for each in positions[-2:]] == ["X.X", ".XX"]


def test_ultimate_lists_the_legal_cells_and_refuses_the_wrong_board(ada, bob):
    game = play(start(ada, bob, variant="ultimate"), (ada, bob), (30,))
    assert (game["size"], game["k"]) == (9, 3)
    assert game["legal"] == [0, 1, 2, 9, 10, 11, 18, 19, 20]
    reply = bob.post(f"/api/games/{game['id']}/move", cell=80, version=game["version"])
    assert (reply.status, reply.json["error"]) == (409, "wrong_board")
    assert "must be in the top left one" in reply.json["message"]


@pytest.mark.parametrize("variant", ENDINGS)
def test_a_variant_is_rated_reviewed_and_played_again(ada, bob, variant):
    cells, winner, line = ENDINGS[variant]
    game = play(start(ada, bob, variant=variant), (ada, bob), cells)
    assert game["outcome"] == {"winner": winner, "line": line, "reason": "line"}
    assert game["rating_changes"]["O"] > 0
    path = f"/api/games/{game['id']}/review"
    review = until(lambda: "moves" in (reply := ada.get(path).json) and reply)
    assert review["moves"][review["decisive"]]["mark"] == "X"
    ada.ok(game, "offer", kind="rematch")
    following = bob.ok(game, "answer", kind="rematch", accept=True)["next_game"]
    assert ada.read({"id": following})["variant"] == variant


@pytest.mark.parametrize("variant", ["vanishing", "misere", "ultimate"])
def test_bots_hints_and_undo_work(ada, variant):
    game = ada.new_game("medium", "me", variant=variant)
    before = until(lambda: (state := ada.read(game))["turn"] == "O" and state)
    cell = ada.post(f"/api/games/{game['id']}/hint").json["cell"]
    ada.ok(game, "move", cell=cell, version=before["version"])
    after = ada.ok(game, "offer", kind="takeback")
    assert [after[key] for key in ("board", "legal")] == [before["board"], before["legal"]]


def test_the_top_bot_is_unbeatable_only_on_the_side_where_it_is(ada):
    seats = ada.new_game("hard", "hard", variant="vanishing")["seats"]
    assert [(seat["name"], seat["unbeatable"]) for seat in seats] == [
        ("Unbeatable bot", True),
        ("Hard bot", False),
    ]


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"variant": "chess"}, "Variant must be one of"),
        ({"variant": "ultimate", "size": 3}, "Size of Ultimate must be 9"),
        ({"variant": "misere", "seats": ["me", "me", "me"]}, "Players of Misère must be 2"),
        ({"variant": "vanishing", "seats": ["me", "mcts"]}, "mcts plays only classic"),
        ({"variant": "vanishing", "view": "fifteen"}, "Pick 15 is classic"),
    ],
)
def test_what_a_variant_cannot_be_is_refused_by_name(ada, settings, cause):
    reply = ada.post("/api/games", **settings)
    assert reply.status == 400
    assert cause in reply.json["message"]


def test_a_rematch_may_begin_from_a_position(ada):
    game = ada.new_game("me", "me", moves=[4, 0], clock={"seconds": 20, "increment": 5})
    ada.ok(game, "resign")
    offer = {"kind": "rematch", "seats": ["me", "me"]}
    refused = ada.post(f"/api/games/{game['id']}/offer", moves=[4, 4], **offer)
    assert (refused.status, ada.read(game)["next_game"]) == (400, None)
    following = ada.read({"id": ada.ok(game, "offer", moves=[4, 0], **offer)["next_game"]})
    assert (following["moves"], following["given"]) == ([4, 0], 2)
    assert following["clock"]["remaining_ms"] == {"X": 20_000, "O": 20_000}
