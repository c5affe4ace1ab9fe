"""Rate limits and caps. Each test has an address of its own, by way of a trusted proxy."""

import itertools
import threading
import time
from contextlib import ExitStack

import pytest

from tests.harness.client import X_WINS, Client, at_once, play, start
from tests.harness.server import until
from ttt_app.games import presence
from ttt_app.games.coach.analysis import Question, analysis
from ttt_app.languages import language
from ttt_app.refusal import RefusedError
from ttt_app.site import quotas
from ttt_app.site.quotas import AT_ONCE, OPEN_GAMES, PER_HOUR, PER_MINUTE, Caller, Quotas

_numbers = itertools.count(1)


@pytest.fixture
def arrive(limited_server):
    """Makes visitors who share one address."""
    own = f"192.0.2.{next(_numbers)}"
    return lambda address=own: Client(limited_server.url, headers={"X-Forwarded-For": address})


@pytest.fixture
def enforcing(world):
    world.site.quotas = Quotas(enforced=True)
    return world


def says_when(refusal, most=60):
    assert refusal["error"] == "rate_limited"
    assert 1 <= refusal["retry_after"] <= most
    seconds = refusal["retry_after"]
    wait = f"{seconds} second" if seconds <= 60 else f"{-(-seconds // 60)} minute"
    return f"Try again in {wait}" in refusal["message"]


def use_up_new_players(visitors):
    """How many players these visitors can create between them."""
    statuses = (visitor.post("/api/players").status for visitor in visitors)
    return len(list(itertools.takewhile((201).__eq__, statuses)))


@pytest.mark.parametrize(
    ("what", "method", "path", "body"),
    [
        ("new games", "POST", "/api/games", {}),
        ("games between bots", "POST", "/api/games", {"seats": ["easy", "easy"]}),
        ("tournaments", "POST", "/api/tournaments", {"format": "knockout"}),
        ("bots in tournaments", "POST", "/api/tournaments/none/bots", {"bot": "easy"}),
        ("reactions", "POST", "/api/games/{game}/react", {"reaction": "nice"}),
        ("analyses", "POST", "/api/analysis", {"moves": [0, 1, 2, 3]}),
        ("analyses", "POST", "/api/games/{game}/hint", {}),
        ("device links", "POST", "/api/handoffs/finish", {"secret": "guess"}),
        ("downloads", "GET", "/api/players/{player}/games.csv", None),
    ],
)
def test_a_player_over_a_limit_is_told_when_to_return_and_a_neighbour_plays_on(
    arrive, what, method, path, body
):
    def requests_of(player):
        game = player.new_game("me", "me")["id"] if "{game}" in path else None
        return lambda: player.request(method, path.format(game=game, player=player.id), body)

    greedy, neighbour = (requests_of(arrive().sign_up()) for _ in range(2))
    assert 429 not in [greedy().status for _ in range((PER_MINUTE | PER_HOUR)[what].player)]
    refused = greedy()
    assert says_when(refused.json, 3600 if what in PER_HOUR else 60)
    assert refused.headers["Retry-After"] == str(refused.json["retry_after"])
    assert neighbour().status != 429


def test_sockets_pages_and_the_api_share_one_limit_on_requests(arrive):
    ada = arrive().sign_up()
    game, socket = ada.new_game("me", "me"), ada.socket()
    for _ in range(PER_MINUTE["requests"].player - 1):
        assert socket.call("news", {})["error"] == "bad_request"
    refused = socket.act(game, "move", cell=4, version=0)
    assert says_when(refused)
    assert refused["state"] == game
    assert says_when(ada.get("/api/me").json)
    page = ada.get("/")
    assert (page.status, b"Try again in" in page.body) == (429, True)
    assert ada.get("/healthz").status == 200


def test_only_the_address_that_the_trusted_proxy_adds_counts(arrive):
    most = PER_MINUTE["new players"].address
    # One IPv6 network is one address, however it is written and whatever comes before it.
    spellings = ("10.0.0.{0:d}, 2001:db8:1::{0:x}", "[2001:db8:1::{0:x}]:5000")
    forwarded = (spellings[each % 2].format(each) for each in range(most + 1))
    assert use_up_new_players(map(arrive, forwarded)) == most
    assert says_when(arrive("2001:db8:1::").post("/api/players").json)
    assert arrive("2001:db8:2::1").post("/api/players").status == 201


def test_a_forwarded_address_is_ignored_unless_a_proxy_is_trusted(serve):
    url, most = serve().url, PER_MINUTE["new players"].address
    headers = ({"X-Forwarded-For": f"2001:db8:{each:x}::1"} for each in range(most + 1))
    assert use_up_new_players(Client(url, headers=each) for each in headers) == most


def test_the_flag_lifts_the_limits(ada):
    for _ in range(OPEN_GAMES.player + 1):
        game = ada.new_game()
    sockets = [ada.socket() for _ in range(AT_ONCE["sockets"].player + 1)]
    assert sockets[-1].ok(game, "cancel")


def test_a_players_sockets_are_capped_until_one_closes(arrive):
    ada = arrive().sign_up()
    sockets = [ada.socket() for _ in range(AT_ONCE["sockets"].player)]
    assert not any(socket.refused for socket in sockets)
    assert says_when(ada.socket().refused)
    assert arrive().sign_up().socket().refused is None
    sockets[0].close()
    until(lambda: ada.socket().refused is None)


def test_connections_that_never_become_sockets_are_capped_by_address(arrive):
    visitor, path = arrive(), "/socket.io/?EIO=4&transport=polling"
    assert {visitor.get(path).status for _ in range(AT_ONCE["connections"].address)} == {200}
    assert b"Try again in" in visitor.get(path).body
    assert arrive("198.51.100.1").get(path).status == 200


def test_a_hundred_people_behind_one_address_never_meet_a_limit(arrive):
    sockets = []
    for _ in range(50):
        ada, bob = arrive().sign_up(), arrive().sign_up()
        sockets += [person.socket() for person in (ada, bob, ada, bob)]  # two tabs each
        game, (x, o) = ada.new_game(), sockets[-2:]
        assert bob.get(f"/join?code={game['code']}").status == 302
        game = o.ok(game, "join")
        for _ in range(3):
            game = play(game, [x, o], X_WINS)
            x.ok(game, "react", reaction="good_game")
            x.ok(game, "offer", kind="rematch")
            game = o.ok({"id": o.ok(game, "offer", kind="rematch")["next_game"]}, "watch")
            x, o = o, x
    assert not any(socket.refused for socket in sockets)


def test_a_crowd_that_starts_games_at_the_same_moment_is_all_served(arrive):
    crowd = [arrive(f"2001:db8:{each:x}:c::1").sign_up() for each in range(400)]
    statuses = at_once(lambda person: {person.post("/api/games").status for _ in range(2)}, crowd)
    assert set.union(*statuses) == {201}


# A minute of one person playing as fast as anyone can: a 3×3 game every two seconds.
BRISK = {"new players": 2, "new games": 30, "requests": 500, "reactions": 20, "analyses": 60}
BRISK |= {"device links": 5, "downloads": 2, "tournaments": 2, "games between bots": 5}
BRISK |= {"pictures": 1}  # only the preview of a link that was sent asks for one


@pytest.mark.parametrize("what", PER_MINUTE)
def test_an_address_has_room_for_a_hundred_brisk_people_and_then_refuses(what):
    limits = Quotas(enforced=True)
    for person in range(100):
        for _ in range(BRISK[what]):
            limits.spend(what, Caller(str(person), "school"))
    for _ in range(PER_MINUTE[what].address - 100 * BRISK[what]):
        limits.spend(what, Caller(None, "school"))
    with pytest.raises(RefusedError):
        limits.spend(what, Caller("latecomer", "school"))


def test_a_refusal_ends_when_it_said_it_would(monkeypatch):
    now = 1000
    monkeypatch.setattr(time, "monotonic", lambda: now)
    limits, caller = Quotas(enforced=True), Caller("ada", "home")
    for _ in range(PER_MINUTE["tournaments"].player):
        limits.spend("tournaments", caller)
    now += 20.5
    with pytest.raises(RefusedError, match="in 40 seconds"):
        limits.spend("tournaments", caller)
    now += 40
    limits.spend("tournaments", caller)


def test_counting_starts_no_thread_since_that_would_yield_inside_a_transaction(monkeypatch):
    started = []
    monkeypatch.setattr(threading.Thread, "start", lambda thread: started.append(thread))
    Quotas(enforced=True).spend("new games", Caller("ada", "home"))
    assert started == []


def test_unfinished_games_are_capped_by_player_and_by_address(enforcing, monkeypatch):
    def refusal(person):
        with pytest.raises(RefusedError, match="unfinished games") as refused:
            person.new_game()
        return refused.value.reply(language())

    monkeypatch.setattr(quotas, "OPEN_GAMES", OPEN_GAMES._replace(player=2, address=3))
    ada, bob = enforcing.person(), enforcing.person()
    first, _second = ada.new_game(), ada.new_game()
    assert says_when(refusal(ada), quotas.OPEN_GAME_SECONDS)
    bob.new_game()
    assert says_when(refusal(bob), quotas.OPEN_GAME_SECONDS)
    ada.ok(first, "cancel")
    assert start(ada, bob)


def test_searches_that_one_player_waits_for_are_capped(enforcing):
    site, ada = enforcing.site, enforcing.person()
    game, position = ada.new_game("me", "me", size=4), Question(size=4)
    with ExitStack() as waiting:
        for _ in range(AT_ONCE["analyses"].player):
            waiting.enter_context(site.quotas.holding("analyses", ada.caller))
        assert says_when(ada.act(game, "hint"))
        with pytest.raises(RefusedError, match="analyses at once"):
            analysis(site, ada.caller, position)
        assert analysis(site, enforcing.person().caller, position)
    assert ada.act(game, "hint")["ok"]


def test_one_socket_follows_only_so_many_games(enforcing):
    last, another = (enforcing.person().new_game()["id"] for _ in range(2))
    visit = enforcing.connect("socket", Caller(None, "home"))
    visit.rooms.update(map(str, range(quotas.MOST_ROOMS - 1)))
    presence.arrive(enforcing.site, "socket", last)
    with pytest.raises(RefusedError, match="200 at most"):
        presence.arrive(enforcing.site, "socket", another)


def test_a_rematch_is_no_way_round_the_cap_on_unfinished_games(enforcing, monkeypatch):
    monkeypatch.setattr(quotas, "OPEN_GAMES", OPEN_GAMES._replace(player=1))
    ada = enforcing.person()
    first, second = (ada.ok(ada.new_game("me", "me"), "resign") for _ in range(2))
    ada.ok(first, "offer", kind="rematch")
    assert says_when(ada.act(second, "offer", kind="rematch"), quotas.OPEN_GAME_SECONDS)
    assert enforcing.read(second) == second


def test_a_rematch_is_no_way_round_the_limit_on_games_between_bots(enforcing):
    ada = enforcing.person()
    ended = ada.ok(ada.new_game("me", "me"), "resign")
    for _ in range(PER_MINUTE["games between bots"].player):
        ada.new_game("easy", "easy")
    assert says_when(ada.act(ended, "offer", kind="rematch", seats=["hard", "hard"]))
    assert ada.ok(ended, "offer", kind="rematch", seats=["me", "hard"])["next_game"]
