"""Someone who has only the site's address tries every route, page and socket event."""

import itertools
import re
import time
from types import SimpleNamespace

import pytest

from tests.harness.client import X_WINS, Client, Socket, at_once, play, start
from ttt_app import web
from ttt_app.refusal import RefusedError
from ttt_app.site.quotas import PER_HOUR, Caller, Quotas
from ttt_app.store.ids import CODE_LETTERS
from ttt_app.web.api.actions import ACTIONS
from ttt_app.web.api.events import SUBSCRIPTIONS

PASSCODE = "grüne Äpfel 7"
SHOWN = {"X-Passcode": PASSCODE}  # which goes as Latin-1 over HTTP, and as UTF-8 for a socket
FORM = {"Content-Type": "application/x-www-form-urlencoded"}
OPEN_TO_ALL = ("/healthz", "/static/")


@pytest.fixture
def routes():
    """The method and the rule of each, from the application itself, so that none is left out."""
    app = web.create_app()
    rules = list(app.url_map.iter_rules())
    found = [(method, rule.rule) for rule in rules for method in rule.methods - {"HEAD", "OPTIONS"}]
    return sorted(found, key=lambda route: route[0] == "DELETE")  # Forget me comes last


def school(url, headers=None):
    """Ada, who is listed, has played Bob, who is not, in a game and in a tournament."""
    ada, bob = (Client(url, headers=headers).sign_up(name) for name in ("Adalheid", "Bobadil"))
    ada.request("PATCH", "/api/me", {"listed": True})
    games = [play(start(ada, bob), [ada, bob], X_WINS), start(ada, bob), ada.new_game()]
    event = ada.create("/api/tournaments", format="knockout", name="Hillside")
    for person, action in ((ada, "join"), (bob, "join"), (ada, "start")):
        event = person.post(f"/api/tournaments/{event['id']}/{action}").json
    keys = [each["id"] for each in (*games, event)] + event["rounds"][0][0]["games"]
    private = [*keys, games[-1]["code"], event["code"], "Hillside", bob.id, "Bobadil"]
    return SimpleNamespace(ada=ada, game=games[0]["id"], event=event["id"], private=private)


def walk(stranger, routes, key):
    """Each reply, by method and path, with `key` wherever an id goes."""
    body = dict.fromkeys(("invite", "entrant", "secret", "player", "game", "tournament"), key)
    for method, rule in routes:
        listed = re.search(r"<any\((.*?)\)", rule)
        choices = listed[1].split(", ") if listed else [""]
        for choice in ACTIONS if "<action>" in rule else choices:
            path = re.sub("<.*?>", key, re.sub("<(any.*?|action)>", choice, rule))
            sent = None if method == "GET" else body
            yield method, path, stranger.request(method, f"{path}?code={key}", sent)


def test_a_stranger_finds_only_a_listed_name_and_it_leads_nowhere(serve, routes):
    url = serve("--no-rate-limits").url
    known = school(url)
    [leader] = Client(url).get("/api/leaderboard").json["players"]
    for stranger in (Client(url), Client(url).sign_up()):
        socket, about = stranger.socket(), {"game": leader["id"], "tournament": leader["id"]}
        seen = [repr(socket.call(event, about)) for event in (*SUBSCRIPTIONS, *ACTIONS)]
        known.ada.new_game()
        seen += map(repr, (socket.received("state"), socket.events))
        for method, path, reply in walk(stranger, routes, leader["id"]):
            seen.append(f"{reply.headers}{reply.body}")
            if b"Adalheid" in reply.body:
                assert (method, reply.headers["X-Robots-Tag"]) == ("GET", "noindex"), path
        assert sum("Adalheid" in text for text in seen) == 4  # the board and her, as page and JSON
        assert [each for each in known.private if each in "".join(seen)] == []


def test_a_page_with_names_is_not_indexed_and_still_has_its_preview(ada, visitor):
    event = ada.create("/api/tournaments", format="knockout", name="Ada cup")
    for path in (f"/g/{ada.new_game()['id']}", f"/t/{event['id']}", f"/p/{ada.id}"):
        page = visitor.get(path).body.decode()
        assert '<meta name="robots" content="noindex">' in page
        assert '<meta property="og:title" content="Ada' in page
    home = visitor.get("/")
    assert "noindex" not in f"{home.headers}{home.body}"


def test_an_address_has_under_one_chance_in_a_thousand_a_day_of_a_given_code(world, monkeypatch):
    ada = world.person()
    codes = ada.new_game()["code"], world.tournament(ada.new_tournament("arena"))["code"]
    monkeypatch.setattr(time, "monotonic", lambda: now)
    now, limits, players, tries = 0, Quotas(enforced=True), itertools.count(), []
    # The best that can be done: start an hour with one try, and use the rest as it ends.
    limits.guess("wrong codes", Caller(None, "home"), lambda: None)
    for now in range(3590, 3590 + 86_400 + 1, 10):
        with pytest.raises(RefusedError):  # noqa: PT012
            for player in players:
                limits.guess("wrong codes", Caller(str(player), "home"), lambda: None)
                tries.append(now)
    assert 24 * PER_HOUR["wrong codes"].address < len(tries) <= 3000
    assert len(tries) / len(CODE_LETTERS) ** min(map(len, codes)) < 1 / 1000


def test_only_wrong_codes_count_and_over_the_limit_a_right_one_looks_the_same(limited_server):
    def at(address):
        return Client(limited_server.url, headers={"X-Forwarded-For": address})

    pupil, most = at("203.0.113.1"), PER_HOUR["wrong codes"].address
    game = at("203.0.113.2").sign_up().new_game()
    right, wrong = (f"/join?code={code}" for code in (game["code"], "AAAAAA"))
    for _ in range(most - 5):
        assert (pupil.get(wrong).status, pupil.get(right).status) == (404, 302)
    assert sorted(at_once(lambda _: pupil.get(wrong).status, range(20))) == [404] * 5 + [429] * 15
    refused = pupil.get(right)
    assert (refused.status, int(refused.headers["Retry-After"]) > 3000) == (429, True)
    assert refused.body.replace(game["code"].encode(), b"AAAAAA") == pupil.get(wrong).body
    assert (pupil.get(f"/g/{game['id']}").status, at("203.0.113.2").get(right).status) == (200, 302)


def test_without_the_passcode_even_a_player_with_the_links_gets_nothing(serve, routes):
    url = serve("--passcode", PASSCODE).url
    known = school(url, SHOWN)
    outsider = Client(url, known.ada.token)
    for key in (known.game, known.event):
        for method, path, reply in walk(outsider, routes, key):
            assert (reply.status == 401) != path.startswith(OPEN_TO_ALL), (method, path)
            assert b"Adalheid" not in reply.body
    for method, path, reply in walk(known.ada, [at for at in routes if at[0] == "GET"], known.game):
        if "public" in reply.headers["Cache-Control"]:  # a cache would give it to anyone
            assert path.startswith(OPEN_TO_ALL), (method, path)
    foreign = outsider.request("POST", f"/api/games/{known.game}/join", {}, {"Origin": "null"})
    assert (foreign.error, "state" in foreign.json) == ("forbidden", False)
    assert outsider.socket().refused["error"] == "unauthorized"
    assert known.ada.socket().ok({"id": known.game}, "watch")


def connect(url, passcode):
    """The refusal of a socket that offers this passcode, or None."""
    return Socket(url).connect(passcode=passcode).refused


def type_in(visitor, path, passcode):
    return visitor.request("POST", path, f"passcode={passcode}".encode(), FORM)


def test_a_browser_is_asked_once_and_goes_on_to_this_site_only(serve):
    server = serve("--passcode", PASSCODE)
    visitor = Client(server.url)
    for path in ("//evil.test/x", "/%2Fevil.test", "/\\evil.test", "/%09/evil.test", "/?next=//e"):
        assert re.match(r"/(?![/\\\s])", type_in(visitor, path, PASSCODE).headers["Location"])
    reply = type_in(visitor, "/join?code=a%20b", f"+{PASSCODE}+")
    assert (reply.status, reply.headers["Location"]) == (303, "/join?code=a%20b")
    cookie, *attributes = reply.headers["Set-Cookie"].split("; ")
    assert "HttpOnly" in attributes
    server.stop()
    browser = Client(server.start().url, headers={"Cookie": cookie})
    assert (browser.get("/").status, browser.socket().refused) == (200, None)
    assert "pfel" not in server.log + cookie
    server.stop()
    assert browser.at(serve("--passcode", "another").url).get("/").status == 401


def test_wrong_passcodes_share_one_limit_which_shuts_out_nobody_who_is_in(serve):
    server = serve("--passcode", PASSCODE)
    url, visitor = server.url, Client(server.url)
    cookie = type_in(visitor, "/", PASSCODE).headers["Set-Cookie"].partition(";")[0]
    for _ in range(PER_HOUR["wrong passcodes"].address // 3):
        assert connect(url, PASSCODE) is None
        assert visitor.get("/").status == type_in(visitor, "/", "guess").status == 401
        assert visitor.request("GET", "/api/me", headers={"X-Passcode": "guess"}).status == 401
        assert connect(url, "guess")["error"] == "unauthorized"
    assert connect(url, PASSCODE)["error"] == "rate_limited"
    assert visitor.request("GET", "/api/leaderboard", headers=SHOWN).error == "rate_limited"
    assert b"Try again in 60 minutes" in type_in(visitor, "/", PASSCODE).body
    assert visitor.request("GET", "/", headers={"Cookie": cookie}).status == 200
    assert "guess" not in server.log
