"""Each refusal, over both transports, and the order in which a move is checked."""

import pytest

from tests.harness.client import X_WINS, play, start

NOWHERE = {"id": "nosuchgame00"}
TAKEBACK, REMATCH = {"kind": "takeback"}, {"kind": "rematch"}


def move(cell, versions_ago=0):
    return "move", lambda game: {"cell": cell, "version": game["version"] - versions_ago}


# The game is Ada's. In "playing" she has taken cell 0, and Bob is to move.
REFUSALS = [
    *(("bad_request", "playing", "bob", *move(cell)) for cell in ("4", True, 1.5, 4.0, None, [4])),
    ("bad_request", "playing", "bob", "move", {"cell": 4}),
    ("bad_request", "playing", "bob", "move", {"cell": 4, "version": "2"}),
    ("bad_request", "playing", "bob", "offer", {"kind": "truce"}),
    ("bad_request", "playing", "bob", "answer", TAKEBACK | {"accept": 1}),
    ("bad_request", "playing", "bob", "react", {"reaction": "you stink"}),
    ("bad_request", "waiting", "ada", "fill", {"bot": "god"}),
    *(("off_board", "playing", "bob", *move(cell)) for cell in (-1, 9, 10**30)),
    ("unauthorized", "playing", "visitor", *move(4)),
    ("unauthorized", "waiting", "visitor", "join", {}),
    ("not_seated", "playing", "eve", *move(4)),
    *(("not_seated", "playing", "eve", action, {}) for action in ("resign", "claim", "redo")),
    ("not_seated", "playing", "eve", "hint", {}),
    ("not_seated", "playing", "eve", "offer", TAKEBACK),
    ("not_seated", "finished", "eve", "offer", REMATCH),
    ("not_seated", "playing", "eve", "answer", TAKEBACK | {"accept": True}),
    ("not_seated", "playing", "eve", "react", {"reaction": "nice"}),
    ("forbidden", "waiting", "eve", "cancel", {}),
    ("forbidden", "waiting", "eve", "fill", {"bot": "easy"}),
    ("forbidden", "playing", "bob", "hint", {}),
    ("forbidden", "finished", "bob", "offer", REMATCH | {"seats": ["me", "easy"]}),
    ("not_found", "playing", "bob", "castle", {}),
    ("not_started", "opened", "ada", *move(4)),
    ("not_started", "waiting", "ada", "resign", {}),
    ("not_your_turn", "playing", "ada", *move(4)),
    ("cell_taken", "playing", "bob", *move(0)),
    ("game_over", "finished", "bob", *move(8)),
    ("game_over", "finished", "bob", "resign", {}),
    ("game_over", "finished", "bob", "offer", TAKEBACK),
    ("game_over", "cancelled", "bob", "join", {}),
    ("game_full", "playing", "eve", "join", {}),
    ("game_full", "playing", "ada", "fill", {"bot": "easy"}),
    ("stale", "playing", "bob", *move(4, versions_ago=1)),
    ("stale", "playing", "bob", *move(4, versions_ago=-1)),
    ("not_now", "playing", "ada", "cancel", {}),
    ("not_now", "playing", "ada", "claim", {}),
    ("not_now", "playing", "ada", "redo", {}),
    ("not_now", "playing", "ada", "offer", REMATCH),
    ("not_now", "cancelled", "ada", "offer", REMATCH),
    ("not_now", "playing", "bob", "offer", TAKEBACK),
    ("not_now", "playing", "bob", "answer", TAKEBACK | {"accept": True}),
]
# Each move here has two faults, and the code is that of the one checked first.
ORDER = [
    ("bad_request", "playing", "visitor", *move("4")),
    ("not_seated", "waiting", "eve", *move(4)),
    ("not_seated", "finished", "eve", *move(2, versions_ago=1)),
    ("not_started", "opened", "ada", *move(4, versions_ago=-9)),
    ("game_over", "finished", "bob", *move(8, versions_ago=3)),
    ("stale", "playing", "ada", *move(4, versions_ago=1)),
    ("not_your_turn", "playing", "ada", *move(0)),
    ("not_your_turn", "playing", "ada", *move(9)),
]


def game_at(stage, ada, bob):
    if stage == "opened":
        return ada.new_game(first_move=0)
    if stage in ("waiting", "cancelled"):
        game = ada.new_game()
        return ada.ok(game, "cancel") if stage == "cancelled" else game
    return play(start(ada, bob), [ada, bob], X_WINS if stage == "finished" else [0])


@pytest.mark.parametrize(("code", "stage", "who", "action", "body"), REFUSALS + ORDER)
def test_a_refusal_is_named_shows_the_state_and_changes_nothing(
    request, ada, bob, code, stage, who, action, body
):
    game, client = game_at(stage, ada, bob), request.getfixturevalue(who)
    for actor in (client, client.socket()):
        reply = actor.act(game, action, **(body(game) if callable(body) else body))
        assert reply.pop("message")
        assert reply == {"ok": False, "error": code, "state": game}
    assert ada.read(game) == game


def test_an_unknown_game_is_noticed_after_the_body_and_the_player(ada, visitor, via):
    assert via(visitor).refusal(NOWHERE, "move", cell="4", version=0) == "bad_request"
    assert via(visitor).refusal(NOWHERE, "move", cell=4, version=0) == "unauthorized"
    reply = via(ada).act(NOWHERE, "move", cell=4, version=0)
    assert (reply["error"], "state" in reply) == ("not_found", False)


def test_an_unknown_game_cannot_be_watched_or_followed(visitor):
    assert visitor.socket().refusal(NOWHERE, "watch") == "not_found"
    assert visitor.socket().call("news", {"tournament": NOWHERE["id"]})["error"] == "not_found"


def test_a_wrong_token_is_no_player(ada, visitor, via):
    visitor.token = ada.token[:-1]
    assert via(visitor).refusal(ada.new_game(), "join") == "unauthorized"


@pytest.mark.parametrize(
    ("method", "path", "code"),
    [
        ("GET", "/api", "not_found"),
        ("GET", "/api/games/", "not_found"),
        ("GET", "/api//me", "not_found"),
        ("GET", "/api/games/nobody", "not_found"),
        ("GET", "/api/games/nobody/review", "not_found"),
        ("GET", "/api/players/nobody", "not_found"),
        ("GET", "/api/players/nobody/games", "unauthorized"),
        ("GET", "/api/players/nobody/games.csv", "unauthorized"),
        ("GET", "/api/tournaments/nobody", "not_found"),
        ("POST", "/api/games/nobody/watch", "not_found"),
        ("PUT", "/api/games", "method_not_allowed"),
        ("GET", "/api/me", "unauthorized"),
        ("DELETE", "/api/me", "unauthorized"),
        ("POST", "/api/games", "unauthorized"),
        ("POST", "/api/handoffs", "unauthorized"),
        ("POST", "/api/tournaments/nobody/join", "unauthorized"),
    ],
)
def test_every_error_under_api_has_the_same_form(visitor, method, path, code):
    assert visitor.request(method, path).error == code
