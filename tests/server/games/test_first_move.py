"""The first move, made while the game still waits for its other players."""

import time

import pytest

from tests.harness.client import play
from tests.harness.databases import sql
from ttt_app.jobs.tidying import tidy

DAY = 86_400
CLOCK = {"seconds": 60}


@pytest.fixture
def pair(world):
    return world.person(), world.person()


def test_it_is_taken_once_and_the_friend_joins_to_their_turn(pair):
    ada, bob = pair
    empty = ada.new_game()
    assert empty["seats"][0]["may"] == ["move"]
    game = ada.move(empty, 4)
    assert (game["status"], game["moves"], game["code"]) == ("waiting", [4], empty["code"])
    assert game["seats"][0]["may"] == []
    assert ada.move(empty, 4) == game
    assert ada.refusal(game, "move", cell=0, version=game["version"]) == "not_started"
    assert bob.ok(empty, "join")["turn"] == "O"
    assert ada.move(empty, 4)["moves"] == [4]


def test_it_belongs_to_whoever_holds_the_first_seat_and_nobody_follows_it(world, pair):
    ada, bob = pair
    game = ada.new_game("open", "me", "open")
    assert ada.refusal(game, "move", cell=4, version=0) == "not_started"
    game = bob.move(bob.ok(game, "join"), 4)
    assert ada.refusal(game, "move", cell=0, version=game["version"]) == "not_started"
    with_bot = ada.new_game("me", "easy", "open", first_move=4)
    world.settle(5)
    assert world.read(with_bot)["moves"] == [4]
    ada.ok(with_bot, "fill", bot="easy")
    world.settle(5)
    assert len(world.read(with_bot)["moves"]) == 3


def test_a_friend_who_joins_first_does_not_spoil_it(pair):
    ada, bob = pair
    empty = ada.new_game()
    bob.ok(empty, "join")
    assert ada.move(empty, 4)["turn"] == "O"


def test_no_clock_runs_until_its_player_is_at_the_started_game(world, pair):
    ada, bob = pair
    game = ada.new_game(clock=CLOCK, first_move=4)
    world.settle(DAY)
    assert world.read(game)["clock"]["starts_in_ms"] is None
    game = bob.ok(game, "join")
    world.wait(2)
    bob.move(game, 0)
    world.settle(DAY)
    assert world.read(game)["clock"]["remaining_ms"] == {"X": 60_000, "O": 58_000}


@pytest.mark.parametrize(
    ("settings", "patience"),
    [({}, 3 * DAY), ({"clock": CLOCK}, 3 * DAY), ({"claim_after": 600}, 600)],
)
def test_a_late_friend_cannot_claim_at_once(world, pair, settings, patience):
    ada, bob = pair
    game = ada.new_game(first_move=4, **settings)
    world.wait(10 * DAY)
    bob.move(bob.ok(game, "join"), 0)
    world.wait(patience - 1)
    assert bob.refusal(game, "claim") == "not_now"
    world.wait(1)
    assert bob.ok(game, "claim")["outcome"]["winner"] == "O"


def test_the_game_can_be_called_off_until_the_friend_has_moved_and_is_then_rated(pair):
    ada, bob = pair
    unanswered, joined, played = (ada.new_game(first_move=4) for _ in range(3))
    for game in (ada.ok(unanswered, "cancel"), ada.ok(bob.ok(joined, "join"), "abort")):
        assert (game["outcome"]["reason"], game["rating_changes"]) == ("cancelled", {})
    game = play(bob.ok(played, "join"), [ada, bob], [0, 3, 1, 5])
    assert game["rating_changes"] == {"X": 16, "O": -16}


def test_an_invitation_that_nobody_took_is_still_cleared(world, database, pair):
    ada, _ = pair
    ada.new_game(first_move=4)
    ada.ok(ada.new_game(first_move=4), "cancel")
    tidy(world.site, time.time() + 31 * DAY)
    assert not sql(database, "SELECT id FROM games")


def test_one_that_would_end_the_game_makes_none(ada):
    reply = ada.post("/api/games", seats=["me", "easy"], moves=[0, 3, 1, 4], first_move=2)
    assert (reply.error, reply.json["message"]) == (
        "bad_request",
        "Those moves leave nothing to play.",
    )
