"""Who is there, claims against those who have left, and reactions."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from tests.harness.client import play, start
from tests.harness.databases import needs_services, sql
from tests.harness.server import until
from tests.harness.world import NoWire
from ttt_app.games import presence
from ttt_app.games.queries import GAMES, end_seats, see_player
from ttt_app.jobs.servers import DEAD_SECONDS, check_servers
from ttt_app.site.hub import Hub

LEFT = {"winner": "X", "line": [], "reason": "left"}


@pytest.fixture
def table(world):
    """Both have moved, and it is Bob's turn."""
    ada, bob = world.person(), world.person()
    return ada, bob, play(start(ada, bob), [ada, bob], [4, 0, 8])


def connect(world, socket, person, game):
    world.connect(socket, person.caller)
    presence.arrive(world.site, socket, game["id"])


def test_presence_names_the_connected_players_and_counts_watchers(ada, bob, eve, visitor):
    game = start(ada, bob)
    own = ada.socket().watch(game)
    here = own.expect("presence")
    assert (here["connected"], list(here["leaves_in_ms"])) == ([ada.id], [bob.id])
    others = [client.socket().watch(game) for client in (eve, eve, visitor, bob)]
    assert own.expect("presence", lambda here: bob.id in here["connected"])["watchers"] == 2
    for other in others:
        other.close()
    assert own.expect(
        "presence", lambda here: (here["connected"], here["watchers"]) == ([ada.id], 0)
    )


def test_a_visitor_who_joins_too_late_is_shown_as_a_watcher(ada, bob, eve):
    game = start(ada, bob)
    own, late = ada.socket().watch(game), eve.socket()
    assert late.refusal(game, "join") == "game_full"
    assert own.expect("presence", lambda here: here["watchers"] == 1)


def test_watching_again_is_no_news_to_the_others(ada, visitor):
    game = ada.new_game()
    own, other = ada.socket().watch(game), visitor.socket()
    for _ in range(20):
        other.watch(game)
    assert len(other.received("presence")) >= 20
    assert len(own.received("presence")) < 20


def test_a_game_can_be_claimed_once_the_socket_is_gone(ada, bob, via):
    game = play(start(ada, bob), [ada, bob], [4, 0, 8])
    socket, claimant = bob.socket().watch(game), via(ada)
    assert claimant.refusal(game, "claim") == "not_now"
    socket.close()
    assert until(lambda: claimant.act(game, "claim")["state"]["outcome"]) == LEFT


def test_absence_alone_never_ends_a_game(world, table):
    _, bob, game = table
    world.settle(86_400)
    assert bob.move(game, 1)["status"] == "playing"


def test_a_player_has_left_after_the_stated_time_since_their_last_action(world, table):
    ada, bob, game = table
    world.wait(200)
    bob.ok(game, "offer", kind="takeback")
    world.wait(299)
    assert ada.refusal(game, "claim") == "not_now"
    world.wait(1)
    assert ada.ok(game, "claim")["outcome"] == LEFT


def test_absence_counts_from_the_closing_of_the_last_socket(world, table):
    ada, bob, game = table
    for socket in ("laptop", "phone"):
        connect(world, socket, bob, game)
    for socket in ("laptop", "phone"):
        world.wait(1000)
        assert ada.refusal(game, "claim") == "not_now"
        presence.depart(world.site, socket)
        world.settle()
    world.wait(299)
    assert ada.refusal(game, "claim") == "not_now"
    world.wait(1)
    assert ada.ok(game, "claim")["outcome"] == LEFT


def test_only_another_person_who_is_to_move_can_be_claimed_against(world, table):
    ada, bob, game = table
    unanswered = ada.move(start(ada, bob), 4)
    against_bot = ada.move(ada.new_game("me", "easy"), 4)
    world.wait(1000)
    assert bob.refusal(game, "claim") == "not_now"
    assert ada.refusal(unanswered, "claim") == "not_now"
    assert ada.refusal(against_bot, "claim") == "not_now"


def test_a_server_that_was_given_up_for_dead_brings_its_sockets_back(world, table):
    _, bob, game = table
    site = world.site
    check_servers(site)
    connect(world, "phone", bob, game)
    world.wait(DEAD_SECONDS + 1)
    check_servers(replace(site, hub=Hub(NoWire())))
    assert presence.read(site, game["id"])["connected"] == []
    check_servers(site)
    assert presence.read(site, game["id"])["connected"] == [bob.id]


@needs_services
def test_both_players_leaving_as_their_game_ends_is_no_deadlock(world, database, table):
    ada, bob, game = table
    for socket, person in (("first", ada), ("second", bob)):
        connect(world, socket, person, game)
        presence.depart(world.site, socket)
    is_blocked = """SELECT 1 FROM pg_stat_activity
        WHERE datname = current_database() AND wait_event_type = 'Lock'"""

    with ThreadPoolExecutor(1) as threads:
        # The locks of a last move by Bob, with the departures let in half way.
        with world.site.database.transaction(write=True) as tx:
            GAMES.lock(tx, game["id"])
            see_player(tx, game["id"], bob.id, 0)
            leaving = threads.submit(presence.record_departures, world.site)
            until(lambda: sql(database, is_blocked))
            end_seats(tx, game["id"], 1)
        leaving.result()
    assert presence.read(world.site, game["id"])["connected"] == []


@pytest.mark.parametrize("reaction", ["hello", "nice", "oops", "thinking", "good_game"])
def test_a_reaction_reaches_the_room_and_changes_nothing(ada, bob, via, reaction):
    game = start(ada, bob)
    socket = ada.socket().watch(game)
    assert via(bob).ok(game, "react", reaction=reaction) == game
    assert socket.expect("reaction") == {"game": game["id"], "mark": "O", "reaction": reaction}
