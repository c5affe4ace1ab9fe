"""Servers that share one PostgreSQL database, and as a rule one Redis."""

import signal
from contextlib import ExitStack
from urllib.parse import urlsplit

import pytest

from tests.harness.cable import Cable
from tests.harness.client import X_WINS, Client, at_once, is_over, play, start
from tests.harness.databases import REDIS, fresh_database, needs_services, sql
from tests.harness.server import Server, until
from tests.server.tournaments import events
from ttt_app.transport.relay import Relay

pytestmark = needs_services


@pytest.fixture(scope="module")
def pair(tmp_path_factory):
    """One on each runtime. They start together, and so race to create the tables."""
    folder = tmp_path_factory.mktemp("pair")
    flags = ("--redis", REDIS, "--no-rate-limits", "--claim-after", "0", "--runtime")
    with fresh_database(folder) as database, ExitStack() as stack:
        servers = [Server(folder, *flags, on, database=database) for on in ("eventlet", "gevent")]
        yield at_once(stack.enter_context, servers)


def one_player_each(servers):
    return [Client(server.url).sign_up() for server in servers]


def test_players_on_different_servers_play_each_other(pair):
    ada, bob = one_player_each(pair)
    game, sockets = ada.new_game(), [ada.socket(), bob.socket()]
    sockets[0].watch(game)
    game = sockets[1].ok(game, "join")
    for turn, cell in enumerate(X_WINS):
        game = sockets[turn % 2].move(game, cell)
        assert sockets[1 - turn % 2].expect("state", game.__eq__)
    sockets[1].ok(game, "react", reaction="good_game")
    assert sockets[0].expect("reaction")["mark"] == "O"
    assert ada.at(bob.url).profile()["rating"] == 1216


def test_a_server_that_has_had_no_socket_passes_events_on(serve):
    ada, bob = one_player_each([serve(), serve()])
    game = start(ada, bob)
    watcher = ada.socket().watch(game)
    bob.ok(game, "react", reaction="hello")
    assert watcher.expect("reaction")["reaction"] == "hello"


def test_the_inbox_and_being_forgotten_span_servers(pair):
    ada, bob = one_player_each(pair)
    game, his = start(ada, bob), bob.socket()
    assert his.call("inbox", {})["items"] == []
    ada.move(game, 4)
    assert his.expect("inbox")["items"] == [{"kind": "turn", "game": game["id"]}]
    bob.at(ada.url).request("DELETE", "/api/me")
    his.expect_goodbye()


def test_presence_spans_servers(pair):
    ada, bob = one_player_each(pair)
    game = play(start(ada, bob), [ada, bob], [4, 0, 8])
    own = ada.socket().watch(game)
    far, watcher = bob.socket().watch(game), Client(bob.url).socket().watch(game)
    own.expect("presence", lambda here: (len(here["connected"]), here["watchers"]) == (2, 1))
    assert own.refusal(game, "claim") == "not_now"
    far.close()
    watcher.close()
    own.expect("presence", lambda here: (here["connected"], here["watchers"]) == ([ada.id], 0))
    # Her server's time may be a few milliseconds behind that of his, which saw him go.
    assert until(lambda: own.act(game, "claim")["state"]["outcome"])["reason"] == "left"


def test_of_nine_moves_racing_through_two_servers_one_is_played(pair):
    ada = Client(pair[0].url).sign_up()
    game = ada.new_game("me", "me")
    sockets = [ada.at(pair[cell % 2].url).socket() for cell in range(9)]
    errors = at_once(lambda at: sockets[at].refusal(game, "move", cell=at, version=0), range(9))
    assert errors.count("stale") == 8
    assert ada.read(game)["moves"] == [errors.index(None)]


def test_each_bot_turn_is_played_once(pair):
    players = one_player_each(pair)
    for game in [player.new_game("easy", "easy", size=4) for player in players * 10]:
        game = players[0].wait_for(game, is_over)
        assert game["version"] == len(game["moves"])


def test_each_flag_falls_once_and_is_rated_once(pair):
    ada, bob = one_player_each(pair)
    games = [ada.move(start(ada, bob, clock={"seconds": 1}), 4) for _ in range(4)]
    # On a slow machine a reply may come after the flag, which leaves that game unrated.
    rated = sum(bob.act(game, "move", cell=0, version=game["version"])["ok"] for game in games)
    for game in games:
        game = ada.wait_for(game, is_over)
        assert game["outcome"]["reason"] == "timeout"
        assert game["version"] == len(game["moves"]) + 2  # the join and the flag
    assert len(ada.profile()["ratings"][1:]) == rated
    assert sum(ada.profile()["records"]["people"].values()) == len(games)


def test_a_tournament_advances_once_for_each_result(pair):
    ada, bob = one_player_each(pair)
    path = "/api/tournaments/" + ada.create("/api/tournaments", format="round_robin")["id"]
    follower = bob.socket()
    assert follower.call("news", {"tournament": path.rpartition("/")[2]})["ok"]
    for _ in range(6):
        ada.post(f"{path}/bots", bot="easy")
    ada.post(f"{path}/start")
    follower.expect("news", lambda news: news.get("patch", {}).get("status") == "finished")
    event = bob.get(path).json
    stored = sql(pair[0].database, f"SELECT id FROM games WHERE strpos(data, '{event['id']}') > 0")
    assert len(stored) == sum(row["points"] for row in event["standings"]) == 30


def test_an_arena_and_its_news_carry_on_when_the_server_that_began_it_is_killed(serve):
    doomed, survivor = serve(), serve()
    ada, bob = one_player_each([doomed, survivor])
    event, page = events.create(ada, format="arena"), bob.socket()
    assert page.call("news", {"tournament": event["id"]})["ok"]
    assert page.call("inbox", {})["ok"]
    for person in (ada, bob):
        events.act(person, event, "join")
    first = events.live_game(events.act(ada, event, "start"), ada)
    ada.ok({"id": first}, "resign")
    doomed.kill()
    page.expect("inbox", lambda inbox: {item["game"] for item in inbox["items"]} - {first})
    page.expect("news", lambda news: news.get("patch", {}).get("leader") == bob.id)
    assert events.points(events.read(bob, event)) == {ada.id: 0, bob.id: 1}
    assert sql(survivor.database, "SELECT count(*) FROM games") == [(2,)]


def test_the_others_carry_on_a_killed_servers_games(serve):
    survivor, doomed = serve(), serve("--bot-delay", "600")
    ada, bob = one_player_each([doomed, survivor])
    friendly = play(start(ada, bob), [ada, bob], [4])
    held, watcher = ada.socket().watch(friendly), bob.socket().watch(friendly)
    watcher.expect("presence", lambda here: len(here["connected"]) == 2)
    thinking = ada.new_game("hard", "me")  # the server that creates it wakes first, and takes it
    timed = ada.move(start(ada, bob, clock={"seconds": 1}), 4)
    doomed.kill()
    held.close()

    assert len(bob.wait_for(thinking, lambda state: state["moves"])["moves"]) == 1
    assert bob.wait_for(timed, is_over)["outcome"]["reason"] == "timeout"
    watcher.expect("presence", lambda here: here["connected"] == [bob.id])
    game = watcher.move(friendly, 0)
    ada.at(survivor.url).socket().move(game, 8)
    assert watcher.expect("state", lambda state: state["moves"] == [4, 0, 8])


def test_a_server_that_stalls_loses_its_presence_and_brings_it_back(serve):
    stalling, other = serve(), serve()
    ada, bob = one_player_each([stalling, other])
    game = start(ada, bob)
    near, far = ada.socket().watch(game), bob.socket().watch(game)
    far.expect("presence", lambda here: len(here["connected"]) == 2)
    stalling.process.send_signal(signal.SIGSTOP)
    try:
        far.expect("presence", lambda here: here["connected"] == [bob.id])
    finally:
        stalling.process.send_signal(signal.SIGCONT)
    far.expect("presence", lambda here: len(here["connected"]) == 2)
    until(lambda: near.act(game, "move", cell=4, version=game["version"])["ok"])


@pytest.mark.parametrize("side", ["sender", "receiver"])
def test_pages_catch_up_when_redis_drops_and_are_live_again_when_it_returns(serve, side):
    redis = urlsplit(REDIS)._replace(path="/1")  # apart, so that no other test's server helps
    with Cable(redis.hostname, redis.port or 6379) as cable:
        direct = redis.geturl()
        through = direct.replace(redis.netloc.rpartition("@")[2], f"127.0.0.1:{cable.port}")
        servers = [serve("--no-rate-limits", "--redis", url) for url in (through, direct)]
        ada, bob = one_player_each(servers if side == "sender" else servers[::-1])
        game = start(ada, bob)
        own, far = ada.socket(), bob.socket().watch(game)

        def is_live():
            own.ok(game, "react", reaction="hello")
            return far.received("reaction")

        until(is_live)
        far.call("inbox", {})
        cable.cut()
        game = own.move(game, 4)
        assert far.expect("state", lambda state: state["moves"] == [4])
        # Neither of these changes the game's version.
        own.watch(game)
        ada.request("PATCH", "/api/me", {"name": "Countess"})
        until(lambda: "Redis is unavailable" in servers[0].log)
        cable.mend()
        far.expect("presence", lambda here: ada.id in here["connected"])
        far.expect("state", lambda state: state["seats"][0]["name"] == "Countess")
        far.expect("inbox", lambda inbox: inbox["items"])
        far.events.clear()
        until(is_live)


def test_with_no_redis_moves_presence_names_and_inboxes_still_arrive(tmp_path, database):
    with Server(tmp_path, database=database) as old, Server(tmp_path, database=database) as new:
        ada, bob = one_player_each([old, new])
        game = start(ada, bob)
        far = bob.socket().watch(game)
        assert far.call("inbox", {})["items"] == []
        own = ada.socket().watch(game)
        far.expect("presence", lambda here: ada.id in here["connected"])
        game = own.move(game, 4)
        assert far.expect("state", game.__eq__)
        assert far.expect("inbox")["items"] == [{"kind": "turn", "game": game["id"]}]
        ada.request("PATCH", "/api/me", {"name": "Countess"})
        far.expect("state", lambda state: state["seats"][0]["name"] == "Countess")
        far.events.clear()
        own.close()
        far.expect("presence", lambda here: here["connected"] == [bob.id])
        assert not far.received("state")  # what it has had is not sent again

        own = ada.socket()
        ada.at(new.url).request("DELETE", "/api/me")
        own.expect_goodbye()


def test_a_server_counts_as_heard_only_while_its_messages_come_with_no_gap():
    relay = Relay(REDIS, "here")

    def heard(*numbers):
        for number in numbers:
            relay._count("there", number)
        return relay.take_heard() == {"there"}

    assert [heard(1, 2), heard(), heard(3), heard(5, 6), heard(7)] == [1, 0, 1, 0, 1]
