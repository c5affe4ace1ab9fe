"""Cookies, other sites' pages, the content security policy, and what must stay secret."""

import re
from socket import create_connection

import pytest
from websocket import WebSocketBadStatusException

from tests.harness.client import X_WINS, Client, play, start
from tests.harness.server import PATIENCE

POLLING = "/socket.io/?EIO=4&transport=polling"
STRANGERS = ["https://evil.test", "null", "http://127.0.0.1:1", "{url}.evil.test"]
MARKUP = "</script><img src=x id='\">"


def browser(player, origin=None):
    """Sends the player's cookie, as a browser might for a page from `origin`."""
    headers = {"Cookie": f"ttt_token={player.token}"}
    return Client(player.url, headers=headers | ({"Origin": origin} if origin else {}))


@pytest.fixture
def pages(server):
    """The text of every kind of page, seen by someone whose name is markup."""
    rogue, other = Client(server.url).sign_up(MARKUP), Client(server.url).sign_up()
    finished = play(start(rogue, other), [rogue, other], X_WINS)
    event = rogue.create("/api/tournaments", format="knockout", name=MARKUP)
    rogue.post(f"/api/tournaments/{event['id']}/join")
    start(rogue, other)
    rogue.request("PATCH", "/api/me", {"listed": True})
    paths = [
        "/",
        "/new",
        "/puzzles",
        "/lab",
        "/analysis",
        "/tournaments",
        "/leaderboard",
        "/continue",
    ]
    paths += [f"/g/{finished['id']}", f"/g/{rogue.new_game()['id']}", f"/t/{event['id']}"]
    paths += [f"/p/{rogue.id}", f"/p/{other.id}", "/g/nosuchgame", "/join?code=%3Cimg%20src=x"]
    return {path: browser(rogue).get(path) for path in paths}


def test_every_page_has_a_policy_that_allows_only_this_site(pages):
    for path, page in pages.items():
        rules = dict(
            rule.split(maxsplit=1) for rule in page.headers["Content-Security-Policy"].split(";")
        )
        assert rules.pop("img-src") == "'self' data:", path
        assert set(rules.values()) == {"'self'", "'none'"}
        assert {"default-src", "base-uri", "form-action", "object-src"} < set(rules)
        assert rules["frame-ancestors"] == "'none'"
        assert page.headers["X-Content-Type-Options"] == "nosniff"
        assert page.headers["Cache-Control"] == "no-store"


def test_a_name_is_never_markup_on_a_page(pages):
    texts = [page.body.decode() for page in pages.values()]
    assert [path for path, page in pages.items() if b"<img src=x" in page.body] == []
    assert sum("&lt;img src=x" in text for text in texts) >= 4


def test_a_visit_renews_the_cookie_and_a_preview_takes_no_seat(ada, visitor):
    game = ada.new_game()
    path = f"/g/{game['id']}"
    cookie = set(browser(ada).get(path).headers["Set-Cookie"].split("; "))
    assert {f"ttt_token={ada.token}", f"Max-Age={400 * 86_400}", "HttpOnly"} <= cookie
    preview = visitor.get(path)
    assert (preview.status, preview.headers["Set-Cookie"]) == (200, None)
    assert visitor.get(f"/api/games/{game['id']}/join").error == "method_not_allowed"
    assert ada.read(game) == game
    assert ada.token.encode() not in browser(ada).get(path).body


def test_the_cookie_is_secure_when_a_proxy_says_https(server):
    reply = Client(server.url, headers={"X-Forwarded-Proto": "https"}).post("/api/players")
    assert {"Secure", "HttpOnly", "SameSite=Lax"} <= set(reply.headers["Set-Cookie"].split("; "))


@pytest.mark.parametrize("origin", STRANGERS)
def test_another_sites_page_cannot_act_over_http(ada, origin):
    game, page = ada.new_game("me", "me"), browser(ada, origin.format(url=ada.url))
    for method, path in [
        ("POST", f"/api/games/{game['id']}/resign"),
        ("POST", "/api/players"),  # which would replace the cookie
        ("POST", "/api/handoffs"),
        ("DELETE", "/api/me"),
        ("OPTIONS", "/api/me"),
    ]:
        assert page.request(method, path).error == "forbidden"
    assert "Access-Control-Allow-Origin" not in page.get("/api/me").headers
    assert browser(ada, ada.url).ok(game, "resign")["version"] == game["version"] + 1


@pytest.mark.parametrize("origin", STRANGERS)
def test_another_sites_page_cannot_open_a_socket(either, origin):
    ada = Client(either.url).sign_up()
    page = browser(ada, origin.format(url=ada.url))
    with pytest.raises(WebSocketBadStatusException):
        page.socket()
    assert page.get(POLLING).status == 400
    assert browser(ada, ada.url).socket().ok(ada.new_game("me", "me"), "resign")


@pytest.mark.parametrize("index", ["j=0", "%6a=0"])
def test_a_script_tag_which_sends_no_origin_cannot_open_a_socket(ada, index):
    reply = browser(ada).get(f"{POLLING}&{index}")
    assert (reply.status, b"sid" in reply.body) == (400, False)


def test_ids_and_tokens_are_long_and_unlike_each_other(server):
    players = [Client(server.url).sign_up() for _ in range(20)]
    games = [player.new_game()["id"] for player in players]
    for made, length in [
        (games, 12),
        ([p.id for p in players], 12),
        ([p.token for p in players], 43),
    ]:
        assert min(map(len, made)) >= length
        # A counter or a time would leave some place the same in all of them.
        assert all(len(set(place)) > 3 for place in zip(*made, strict=True))


def test_no_secret_is_logged_even_when_a_request_goes_wrong(either_server):
    server = either_server
    ada = Client(server.url).sign_up()
    secret = re.sub(".*#", "", ada.create("/api/handoffs")["url"])
    browser(ada).get(f"/nowhere?token={ada.token}")
    browser(ada).get(f"{POLLING}&token={ada.token}&sid=gone")
    ada.request("POST", "/api/handoffs/finish", f'{{"secret": "{secret}"')
    assert ada.post("/api/handoffs/finish", secret=secret).status == 200
    socket = ada.socket()
    socket.wire.send(f'40{{"token": "{ada.token}"')
    socket.wire.send(f'40/elsewhere,{{"token": "{ada.token}"}}')
    assert socket.call("watch", {"game": ada.token})["error"] == "not_found"
    with create_connection(("127.0.0.1", server.port), PATIENCE) as wire:
        wire.sendall(f"Authorization: Bearer {ada.token}\r\n\r\n".encode())  # no request line
        assert b"400" in wire.makefile("rb").read()
    assert ada.token not in server.log
    assert secret not in server.log


def test_the_server_never_loads_a_bots_file(ada, tmp_path):
    file, trace = tmp_path / "mybot.py", tmp_path / "loaded"
    file.write_text(f"open({str(trace)!r}, 'w').close()\ndef get_move(board): return 0")
    assert ada.post("/api/games", seats=["me", str(file)]).error == "bad_request"
    assert not trace.exists()
