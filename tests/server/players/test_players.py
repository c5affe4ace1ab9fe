"""Names, cookies, a second device, and being forgotten."""

import secrets

import pytest

from tests.harness.client import X_WINS, Client, at_once, play, start
from tests.harness.databases import sql
from ttt_app.players import identity as players
from ttt_app.refusal import RefusedError


def handoff_secret(player):
    return player.create("/api/handoffs")["url"].partition("#")[2]


def test_a_new_player_gets_a_friendly_name_and_a_lasting_cookie(visitor):
    reply = visitor.request("POST", "/api/players")
    assert (reply.status, set(reply.json)) == (201, {"id", "name", "token"})
    assert reply.json["name"].istitle()
    cookie = reply.headers["Set-Cookie"].split("; ")
    assert {f"ttt_token={reply.json['token']}", "HttpOnly", "SameSite=Lax"} <= set(cookie)
    assert f"Max-Age={400 * 86_400}" in cookie
    assert "Secure" not in cookie


@pytest.mark.parametrize("name", ["A", "x" * 32, "🎲" * 32, "<b>Zoë</b>", "'; DROP--", "李 %s"])
def test_a_name_is_kept_as_typed(ada, name):
    expected = {"id": ada.id, "name": name, "listed": False}
    assert ada.request("PATCH", "/api/me", {"name": name}).json == expected
    assert ada.get("/api/me").json == expected


@pytest.mark.parametrize("name", ["", "  ", "\u200b", "x" * 33, "a\0", "\ud800", "\u202eabc", 7])
def test_an_unusable_name_is_refused(ada, name):
    assert ada.request("PATCH", "/api/me", {"name": name}).error == "bad_request"
    assert ada.post("/api/players", name=name).error == "bad_request"
    assert ada.get("/api/me").json["name"] == "Ada"


@pytest.mark.parametrize(
    "name", ["\u3164", "\u115f\u1160", "\uffa0 \u2800", "\ufe0f", "\u3164\u200b"]
)
def test_a_name_that_looks_blank_is_refused_as_an_empty_one_is(ada, name):
    blank, empty = (ada.request("PATCH", "/api/me", {"name": each}).json for each in (name, ""))
    assert (blank, blank["error"]) == (empty, "bad_request")


def test_requests_with_one_key_make_one_player(server):
    def arrive(key):
        return Client(server.url).request("PUT", "/api/me", {"key": key}).json

    key = secrets.token_hex(16)
    replies = at_once(arrive, [key] * 4)
    assert len({Client(server.url, each["token"]).get("/api/me").body for each in replies}) == 1
    assert arrive(secrets.token_hex(16))["id"] != replies[0]["id"]
    assert arrive("short")["error"] == "bad_request"


def test_a_key_soon_stops_leading_to_its_player(world, monkeypatch):
    monkeypatch.setattr(players, "KEY_SECONDS", -1)
    first, second = (players.create(world.site.database, None, "k" * 32) for _ in range(2))
    assert first["id"] != second["id"]


def test_an_action_that_names_another_player_is_refused(ada, bob):
    stale = Client(bob.url, bob.token, {"X-Player": ada.id})
    assert (
        stale.request("DELETE", "/api/me").error == stale.post("/api/games").error == "other_player"
    )
    assert bob.get("/api/me").json["name"] == "Bob"


def test_a_new_name_reaches_open_pages(ada, bob):
    socket = bob.socket().watch(start(ada, bob))
    ada.request("PATCH", "/api/me", {"name": "Countess"})
    assert socket.expect("state", lambda state: state["seats"][0]["name"] == "Countess")


def test_a_handoff_makes_one_other_device_the_same_player(server, ada):
    secret = handoff_secret(ada)
    replies = at_once(
        lambda _: Client(server.url).post("/api/handoffs/finish", secret=secret), range(4)
    )
    assert sorted(reply.status for reply in replies) == [200, 404, 404, 404]
    phone = Client(server.url, min(replies, key=lambda reply: reply.status).json["token"])
    assert phone.get("/api/me").json == ada.get("/api/me").json


def test_checking_a_handoff_names_its_maker_and_does_not_use_it_up(ada, visitor):
    secret = handoff_secret(ada)
    assert Client(ada.url).request("PUT", "/api/me", {"key": secret}).json["id"] != ada.id
    assert visitor.post("/api/handoffs/check", secret=secret).json == {"id": ada.id, "name": "Ada"}
    assert visitor.post("/api/handoffs/finish", secret=secret).json["id"] == ada.id


def test_a_newer_handoff_replaces_the_older(ada, visitor):
    older, newer = handoff_secret(ada), handoff_secret(ada)
    assert visitor.post("/api/handoffs/finish", secret=older).error == "not_found"
    assert visitor.post("/api/handoffs/finish", secret=newer).json["id"] == ada.id


def test_a_handoff_expires(world, monkeypatch):
    monkeypatch.setattr(players, "HANDOFF_SECONDS", -1)
    secret = players.begin_handoff(world.site.database, world.person().id)
    with pytest.raises(RefusedError, match="expired"):
        players.finish_handoff(world.site.database, secret)


def test_forgetting_removes_the_name_everywhere_and_signs_every_device_out(ada, bob, visitor):
    game, secret = play(start(ada, bob), [ada, bob], X_WINS), handoff_secret(ada)
    ada.request("PATCH", "/api/me", {"listed": True})
    assert "Max-Age=0" in ada.request("DELETE", "/api/me").headers["Set-Cookie"]
    assert bob.read(game)["seats"][0]["name"] == ada.profile()["name"] == "Former player"
    assert ada.id not in visitor.get("/api/leaderboard").body.decode()
    assert ada.get("/api/me").error == ada.socket().refusal(game, "resign") == "unauthorized"
    assert visitor.post("/api/handoffs/finish", secret=secret).error == "not_found"


def test_a_token_is_neither_stored_nor_logged(server, ada):
    ada.socket().refusal(ada.new_game(), "resign")
    [(stored,)] = sql(server.database, f"SELECT hash FROM tokens WHERE player = '{ada.id}'")
    assert len(ada.token) >= 43
    assert ada.token not in stored + server.log
