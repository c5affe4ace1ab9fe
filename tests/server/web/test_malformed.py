"""Whatever is sent gets a named refusal: never a 500, a traceback or silence."""

import json
import socket
from contextlib import suppress
from urllib.parse import quote

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from websocket import ABNF, WebSocketConnectionClosedException

from tests.harness.client import CODES, Socket, start
from tests.harness.server import PATIENCE
from ttt.coach.puzzles import puzzles
from ttt_app.web.api.actions import ACTIONS

LIMIT = 16 * 1024
NAMED = set(" ".join(CODES.values()).split()) - {"unavailable"}
EVENTS = [*ACTIONS, "watch", "news", "connect", "disconnect", "*", ""]
NASTY_TEXT = ["\0", "a\0b", "\ud800", "\udfffx", "", "%s{}", "ß" * 300, "٣", "../.."]
NASTY = [*NASTY_TEXT, 2**31, -(2**63) - 1, 10**400, 1e308, float("nan"), True, [], [[]], {"": {}}]
NASTY_JSON = [
    "{",
    "[]",
    "null",
    '"text"',
    '{"cell": 1e999}',
    '{"cell": ' + "9" * 5000 + "}",
    "[" * 8000 + "]" * 8000,
    '{"a":' * 2500 + "1" + "}" * 2500,
    '{"\\ud800": 1}',
]
# For each route, a body that is accepted, whose fields are then spoilt.
CLOCK = {"seconds": 600, "increment": 0}
GAME = {"seats": ["me", "open"], "size": 3, "k": 3, "teams": False, "clock": CLOCK, "moves": []}
ACTION = {"cell": 0, "version": 1, "kind": "rematch", "accept": True, "seats": ["me"]}
ACTION |= {"bot": "easy", "mark": "O", "reaction": "nice"}
ROUTES = {
    "POST /api/players": {"name": "Ada"},
    "PUT /api/me": {"name": "Ada"},
    "PATCH /api/me": {"name": "Ada", "listed": False},
    "POST /api/games": GAME,
    "POST /api/analysis": {"size": 3, "k": 3, "moves": [0]},
    "POST /api/handoffs/finish": {"secret": "x"},
    "POST /api/tournaments": {"format": "knockout", "name": "Cup", "rounds": 1, "seconds": 60}
    | GAME,
    "POST /api/tournaments/{event}/join": {},
    "POST /api/tournaments/{event}/pause": {},
    "POST /api/tournaments/{event}/restore": {"entrant": "x"},
    "POST /api/tournaments/{event}/bots": {"bot": "easy"},
    "POST /api/tournaments/{event}/remove": {"entrant": "x"},
    "POST /api/lab/referee": {"text": "XXX/OO./...", "k": 3, "size": 3, "each": True},
    "POST /api/analysis/moves": {"text": "a1 b2", "size": 3, "k": 3, "from_size": 4},
    f"POST /api/puzzles/{next(iter(puzzles()))}/attempt": {"cells": [0]},
    "POST /api/lab/fills": {"count": 1},
}
ROUTES |= {f"POST /api/games/{{game}}/{action}": ACTION for action in ACTIONS}

values = st.recursive(
    st.sampled_from(NASTY) | st.none() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.sampled_from([*CLOCK]), inner),
    max_leaves=4,
)
quick = settings(
    max_examples=250,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)


@pytest.fixture
def send(ada):
    ids = {"game": ada.new_game()["id"]}
    ids["event"] = ada.create("/api/tournaments", format="knockout")["id"]
    return lambda route, body: ada.request(*route.format(**ids).split(), body)


def is_answered(reply):
    return reply.status < 300 or reply.error in NAMED


def spoilt(body):
    return st.dictionaries(st.sampled_from([*body, "other"]), values, max_size=2).map(body.__or__)


def test_nul_and_lone_surrogates_are_answered_in_every_text_field(send):
    for route, body in ROUTES.items():
        for field, good in body.items():
            for text in ("a\0b", "\ud800") if isinstance(good, str | list) else ():
                bad = text if isinstance(good, str) else [text, text]
                assert is_answered(send(route, body | {field: bad})), (route, field, text)


@pytest.mark.parametrize("text", [*NASTY_JSON, b"\xff\xfe"], ids=lambda text: repr(text[:12]))
def test_unusable_json_is_answered_on_every_route(send, text):
    assert send("POST /api/games/{game}/move", text).error == "bad_request"
    for route in ROUTES:
        assert is_answered(send(route, text)), route


@pytest.mark.parametrize(("opening", "closing"), [("[", "]"), ('{"]\\"}":', "}")])
def test_nesting_is_bounded_far_short_of_pythons_own_limit(visitor, opening, closing):
    def reply(depth):
        value = opening * (depth - 1) + "0" + closing * (depth - 1)
        return visitor.request("POST", "/api/players", f'{{"other": {value}}}')

    assert reply(100).status == 201
    assert (
        reply(101).json["message"]
        == "The request could not be read: its JSON is nested too deeply."
    )


def test_brackets_in_text_or_side_by_side_are_not_nesting(visitor):
    assert visitor.post("/api/players", text='"[{' * 200, lists=[[]] * 200).status == 201


@quick
@given(data=st.data(), route=st.sampled_from(list(ROUTES)))
def test_any_body_on_any_route_is_answered(send, data, route):
    assert is_answered(send(route, json.dumps(data.draw(spoilt(ROUTES[route]) | values))))


def test_any_body_of_any_event_is_acknowledged(ada, bob):
    client, body = ada.socket(), ACTION | {"game": start(ada, bob)["id"], "tournament": "x"}

    @quick
    @given(event=st.sampled_from(EVENTS) | values, sent=st.lists(spoilt(body) | values, max_size=2))
    def check(event, sent):
        reply = client.call(event, *sent)
        assert reply["ok"] or reply["error"] in NAMED

    check()


@pytest.mark.parametrize("text", [*NASTY_TEXT[:4], "x" * 20_000], ids=lambda text: repr(text[:4]))
def test_any_id_in_an_address_is_not_found(ada, text):
    key = quote(text, errors="surrogatepass")
    for path in ("games/{}", "games/{}/review", "players/{}", "players/{}/games", "tournaments/{}"):
        assert ada.get(f"/api/{path.format(key)}").error == "not_found"
    assert ada.post(f"/api/games/{key}/join").error == "not_found"
    assert ada.get(f"/api/puzzles/{key}/answer").error == "not_found"


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "x" * 5000},
        {"Host": "[::"},
        {"Host": "a:b:c"},
        {"Origin": "\xff"},
        {"Authorization": "Bearer \xff\xfe"},
        {"Authorization": "Basic", "Cookie": 'ttt_token="\\000; ='},
        {"Accept-Encoding": "gzip;q=x"},
    ],
    ids=lambda headers: str(headers)[:24],
)
def test_any_header_is_answered(ada, headers):
    assert is_answered(ada.request("POST", "/api/handoffs", headers=headers))


@pytest.mark.parametrize("token", [7, ["x"], "\0", "\ud800", None])
def test_an_unusable_token_connects_as_a_watcher(server, ada, token):
    client = Socket(server.url)
    client.wire.send("40" + json.dumps({"token": token}))
    assert client.refusal(ada.new_game(), "join") == "unauthorized"


def test_a_body_may_be_16_kb_and_no_more(either):
    assert either.request("POST", "/api/players", "{}".ljust(LIMIT)).status == 201
    assert either.request("POST", "/api/players", "{}".ljust(LIMIT + 1)).error == "too_large"
    chunks = iter([b'{"name":', b'"Ada"}'])
    assert either.request("POST", "/api/players", chunks).json["name"] == "Ada"
    chunks = iter([b"{}", b" " * LIMIT])
    assert either.request("POST", "/api/players", chunks).error == "too_large"


def test_a_huge_body_is_refused_before_it_is_sent(either):
    reply = either.request("POST", "/api/players", headers={"Content-Length": str(10**10)})
    assert reply.error == "too_large"


def test_a_large_message_is_refused_and_a_huge_one_ends_the_connection(either):
    client = either.socket()
    assert client.call("watch", {"game": "x" * LIMIT})["error"] == "too_large"
    assert client.call("watch", {"game": "x" * (LIMIT - 100)})["error"] == "not_found"
    with pytest.raises(ConnectionError):
        client.call("watch", {"game": "x" * 20 * LIMIT})


def test_a_message_that_never_ends_ends_the_connection(either):
    wire = either.socket().wire
    with suppress(ConnectionError):
        for opcode in [1] + [0] * 20:
            wire.send_frame(ABNF.create_frame("4" * LIMIT, opcode, fin=0))
    with suppress(ConnectionError, WebSocketConnectionClosedException):
        assert wire.recv() == ""


def test_a_garbled_frame_is_refused_and_the_socket_lives_on(either):
    client = either.socket()
    frames = ["", "x", "b!", "4", "4x", "4{}", "4null", "42", "42[]", "43[]", "44", "49", "42²"]
    frames += ['451-["move",{}]', "4" + "[" * 8000, *(f"42{text}" for text in NASTY_JSON), b"\0"]
    for frame in frames:
        client.wire.send(
            frame, ABNF.OPCODE_BINARY if isinstance(frame, bytes) else ABNF.OPCODE_TEXT
        )
        assert client.expect("refused")["error"] == "bad_request", frame
    assert client.call("watch", {"game": "x"})["error"] == "not_found"


def test_a_garbled_frame_is_refused_in_its_senders_language(server):
    client = Socket(server.url, {"Accept-Language": "de"}).connect()
    assert client.call_with_text("{")["message"].startswith("Die Anfrage")


@pytest.mark.parametrize(
    "body", [b"\xff", b"d=", b"9", b"\x1e" * 99, b"4" * 9 * LIMIT], ids=lambda body: repr(body[:2])
)
def test_a_garbled_poll_is_a_400(either, body):
    path = "/socket.io/?EIO=4&transport=polling"
    session = json.loads(either.get(path).body[1:])["sid"]
    assert either.request("POST", f"{path}&sid={session}", body).status == 400


@pytest.mark.parametrize(
    "request_",
    [
        "GET /socket.io/?EIO=4&transport=websocket HTTP/1.1\n"
        "Upgrade: websocket\nConnection: upgrade",
        "POST /api/players HTTP/1.1\nTransfer-Encoding: chunked\n\nzz",
        "POST /api/players HTTP/1.1\nContent-Length: 50\n\n{",
        "POST /api/players HTTP/1.1\nContent-Length: x",
        "POST /api/players HTTP/1.1\nContent-Length: -5",
        "GET /api/me HTTP/1.1 extra",
    ],
    ids=lambda text: text[-20:],
)
def test_broken_http_is_a_400(either, request_):
    port = int(either.url.rpartition(":")[2])
    with socket.create_connection(("127.0.0.1", port), PATIENCE) as wire:
        wire.sendall(f"{request_}\n\n".replace("\n", "\r\n").encode())
        wire.shutdown(socket.SHUT_WR)
        assert b"400" in wire.makefile("rb").read()
