"""A client that sends too much, or nothing at all, takes nothing from the others."""

import json
import socket

import pytest
from websocket import ABNF, WebSocketTimeoutException

from tests.harness.client import Client
from tests.harness.databases import POSTGRES, locked
from tests.harness.server import PATIENCE, Server
from ttt_app.transport.runtime import RUNTIMES

PONG = ABNF.create_frame("", ABNF.OPCODE_PONG).format()


def frame(event, **body):
    return ABNF.create_frame("42" + json.dumps([event, body]), ABNF.OPCODE_TEXT).format()


@pytest.mark.skipif(bool(POSTGRES), reason="waiting on PostgreSQL lets others in anyway")
@pytest.mark.parametrize("flood", [frame("nothing") * 1500, PONG * 5000], ids=["events", "pongs"])
def test_others_are_served_in_the_midst_of_a_flood(either_server, flood):
    ada = Client(either_server.url).sign_up()
    game, (early, flooder, late) = ada.new_game("me", "me"), (ada.socket() for _ in range(3))
    watch = frame("watch", game=game["id"])
    either_server.process.suspend()  # so that it finds all of this waiting
    try:
        early.wire.sock.sendall(watch)
        flooder.wire.sock.sendall(flood + frame("resign", game=game["id"]))
        late.wire.sock.sendall(watch)
    finally:
        either_server.process.resume()
    for other in (early, late):  # which hears of the end only by watching before it
        assert other.expect("state")["outcome"]["reason"] == "resigned"


def test_messages_that_must_wait_stay_with_their_sender(either_server):
    ada = Client(either_server.url).sign_up()
    move = {"game": ada.new_game("me", "me")["id"], "cell": 0, "version": 0, "pad": "x" * 10_000}
    wire, text = ada.socket().wire, "42" + json.dumps(["move", move])
    wire.settimeout(0.5)

    def send_50_megabytes():
        for _ in range(5000):
            wire.send(text)

    with locked(either_server.database), pytest.raises(WebSocketTimeoutException):
        send_50_megabytes()
    wire.shutdown()


def test_a_websocket_that_is_closed_gives_up_its_connection(either):
    wire = either.socket().wire
    wire.send_close()
    assert wire.sock.makefile("rb").read()  # the answering frame, and then the end


@pytest.mark.parametrize("runtime", RUNTIMES)
def test_a_silent_connection_is_closed(tmp_path, runtime):
    impatient = "from ttt_app.transport import runtime; runtime.SILENT_SECONDS = 0.2"
    with (
        Server(tmp_path, "--runtime", runtime, script=impatient) as server,
        socket.create_connection(("127.0.0.1", server.port), PATIENCE) as wire,
    ):
        assert wire.recv(1) == b""
