"""Nobody loses a game that they could not play."""

import pytest

from tests.harness.client import X_WINS, play, start
from ttt.notation import parse_cell

CLOCK = {"seconds": 60}
DAY = 86_400
DRAW = {"kind": "draw"}
ONLY_C3_LEFT = [parse_cell(name) for name in ("b2", "a1", "c1", "a3", "a2", "c2", "b1", "b3")]


@pytest.fixture
def pair(world):
    return world.person(), world.person()


def ending(game):
    return game["outcome"]["winner"], game["outcome"]["reason"]


def test_a_games_own_patience_replaces_the_servers_and_its_rematch_inherits_it(world, pair):
    ada, bob = pair
    game = play(start(*pair, claim_after=3 * DAY), pair, [4, 0, 8])
    world.wait(3 * DAY - 1)
    assert ada.refusal(game, "claim") == "not_now"
    world.wait(1)
    game = ada.ok(game, "claim")
    assert (ending(game), game["rating_changes"]) == (("X", "left"), {"X": 16, "O": -16})
    ada.ok(game, "offer", kind="rematch")
    following = world.read({"id": bob.ok(game, "offer", kind="rematch")["next_game"]})
    assert following["claim_after"] == 3 * DAY


def test_the_days_to_answer_count_from_the_move_to_be_answered(world, pair):
    ada, _ = pair
    game = play(start(*pair, claim_after=DAY), pair, [4, 0])
    world.wait(2 * DAY)
    assert ada.refusal(ada.move(game, 8), "claim") == "not_now"


@pytest.mark.parametrize(("seconds", "is_rated"), [(0, False), (299.5, False), (300, True)])
def test_less_patience_than_the_servers_makes_a_game_unrated(pair, seconds, is_rated):
    game = play(start(*pair, claim_after=seconds), pair, X_WINS)
    assert (bool(game["rating_changes"]), game["unrated"]) == (is_rated, not is_rated)


@pytest.mark.parametrize("seconds", [-1, 30 * DAY + 1, "5", True])
def test_patience_is_a_number_of_seconds_up_to_30_days(ada, seconds):
    assert ada.post("/api/games", claim_after=seconds).error == "bad_request"


def test_a_game_in_which_someone_has_yet_to_move_is_called_off_and_in_no_record(ada, bob, via):
    game = via(ada).ok(ada.move(start(ada, bob), 4), "abort")
    assert ending(game) == (None, "cancelled")
    for person in (ada, bob):
        assert person.profile()["records"] == {}
        assert person.get(f"/api/players/{person.id}/games").json["games"] == []


def test_only_a_seated_person_aborts_and_only_until_all_have_moved(world, pair):
    ada, _ = pair
    assert ada.refusal(ada.new_game(), "abort") == "not_started"
    assert world.person().refusal(start(*pair), "abort") == "not_seated"
    assert ada.refusal(play(start(*pair), pair, [4, 0]), "abort") == "not_now"


def test_a_clock_waits_for_someone_who_offered_a_rematch_and_went_home(world, pair):
    ada, bob = pair
    game = ada.ok(start(*pair, clock=CLOCK), "resign")
    ada.ok(game, "offer", kind="rematch")
    game = world.read({"id": bob.ok(game, "answer", kind="rematch", accept=True)["next_game"]})
    bob.move(game, 4)
    world.settle(DAY)
    game = world.read(game)
    assert (game["turn"], game["clock"]["remaining_ms"]["O"]) == ("O", 60_000)
    ada.move(game, 0)
    world.settle(60)
    assert ending(world.read(game)) == ("O", "timeout")


def test_a_clock_waits_for_an_inviter_until_they_open_the_game(ada, bob):
    game = bob.move(bob.ok(ada.new_game("open", "me", clock=CLOCK), "join"), 4)
    assert game["clock"]["starts_in_ms"] is None
    watcher = bob.socket().watch(game)
    assert ada.socket().ok(game, "watch")["clock"]["starts_in_ms"] == 0
    assert watcher.expect("state")["clock"]["starts_in_ms"] == 0


def test_a_clock_does_not_wait_for_someone_who_had_the_game_open_as_it_began(ada, bob):
    game = ada.new_game("open", "me", clock=CLOCK)
    socket = ada.socket().watch(game)
    assert bob.move(bob.ok(game, "join"), 4)["clock"]["starts_in_ms"] == 0
    socket.close()


@pytest.mark.parametrize("when", ["before", "after"])
def test_a_page_that_is_hidden_as_the_game_begins_has_not_come_to_it(ada, bob, when):
    game, page = ada.new_game("open", "me", clock=CLOCK), ada.socket()
    if when == "before":
        page.watch(game).ok(game, "watch", hidden=True)
    game = bob.move(bob.ok(game, "join"), 4)
    assert page.ok(game, "watch", hidden=True)["clock"]["starts_in_ms"] is None
    watcher = bob.socket().watch(game)
    assert list(watcher.expect("presence")["leaves_in_ms"]) == [ada.id]  # so it cannot stall

    assert page.ok(game, "watch")["clock"]["starts_in_ms"] == 0
    page.ok(game, "watch", hidden=True)
    assert bob.socket().watch(game).expect("presence")["leaves_in_ms"] == {}


def test_a_clock_does_not_wait_for_whoever_started_the_game(world):
    game = world.person().new_game("easy", "me", clock=CLOCK)
    world.settle()
    world.settle(60)
    assert ending(world.read(game)) == ("X", "timeout")


@pytest.mark.parametrize(("cells", "late"), [(ONLY_C3_LEFT, "X"), ((0, 2, 1, 4, 7), "O")])
def test_running_out_of_time_draws_if_the_other_cannot_win(world, pair, cells, late):
    game = play(start(*pair, clock=CLOCK), pair, cells)
    world.settle(60)
    game = world.read(game)
    assert (ending(game), game["ended_by"]) == ((None, "timeout"), late)
    assert game["rating_changes"] == {"X": 0, "O": 0}


def test_leaving_draws_too_but_resigning_loses(world, pair):
    ada, bob = pair
    left, resigned = (play(start(*pair), pair, ONLY_C3_LEFT) for _ in range(2))
    world.wait(300)
    assert ending(bob.ok(left, "claim")) == (None, "left")
    assert ending(ada.ok(resigned, "resign")) == ("O", "resigned")


def test_the_state_says_when_nobody_can_win(pair):
    game = play(start(*pair), pair, ONLY_C3_LEFT[:5])
    assert game["winnable"]
    assert not play(game, pair, ONLY_C3_LEFT[5:])["winnable"]


def test_a_draw_needs_every_other_person(world):
    ada, bob, eve = people = [world.person() for _ in range(3)]
    game = play(start(*people, size=5), people, [0, 1])
    assert ada.refusal(game, "offer", **DRAW) == "not_now"
    game = ada.ok(eve.move(game, 2), "offer", **DRAW)
    assert bob.ok(game, "answer", accept=True, **DRAW)["awaited"] == [eve.id]
    game = eve.ok(game, "answer", accept=True, **DRAW)
    assert ending(game) == (None, "agreed")
    assert ada.profile()["records"] == {"people": {"win": 0, "draw": 1, "loss": 0}}


def test_crossing_offers_of_a_draw_agree(pair):
    ada, bob = pair
    game = ada.ok(play(start(*pair, clock=CLOCK), pair, [4, 0]), "offer", **DRAW)
    assert bob.refusal(game, "offer", kind="takeback") == "not_now"
    game = bob.ok(ada.ok(game, "offer", **DRAW), "offer", **DRAW)
    assert (ending(game), game["clock"]["starts_in_ms"]) == ((None, "agreed"), None)


def test_a_bot_agrees_to_no_draw(pair):
    ada, _ = pair
    assert ada.refusal(ada.new_game("me", "easy"), "offer", **DRAW) == "forbidden"


def test_on_a_shared_screen_the_seat_that_resigns_can_be_named(pair):
    ada, bob = pair
    game = bob.ok(ada.new_game("me", "me", "open", size=5), "join")
    assert ada.refusal(game, "resign", mark="T") == "not_seated"
    seats = ada.ok(game, "resign", mark="O")["seats"]
    assert [seat["out"] for seat in seats] == [None, "resigned", None]


def test_a_challenge_keeps_its_seat_for_a_past_opponent(ada, bob, eve):
    for stranger in (bob.id, ada.id, "nobody", "\0"):
        assert ada.post("/api/games", invite=stranger).error == "forbidden"
    ada.ok(start(ada, bob), "resign")
    game = ada.new_game(invite=bob.id)
    assert game["invited"] == {"mark": "O", "player": bob.id, "name": "Bob"}
    assert eve.refusal(game, "join") == ada.refusal(game, "fill", bot="easy") == "forbidden"
    assert bob.ok(game, "join")["status"] == "playing"

    game = eve.ok(ada.new_game("me", "open", "open", size=5, invite=bob.id), "join")
    assert [seat["player"] for seat in game["seats"]] == [ada.id, None, eve.id]
    assert eve.refusal(game, "cancel") == "forbidden"
    assert ending(bob.ok(game, "cancel")) == (None, "cancelled")


def test_someone_who_has_been_forgotten_cannot_be_challenged(ada, bob):
    ada.ok(start(ada, bob), "resign")
    bob.request("DELETE", "/api/me")
    assert ada.post("/api/games", invite=bob.id).error == "forbidden"
