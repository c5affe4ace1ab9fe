"""A client that never reads is dropped, so that nothing piles up for it."""

import json
import socket

import pytest
from websocket import WebSocketException

from tests.harness.client import X_WINS, Client, Socket, is_over, play
from tests.harness.server import until
from ttt_app.transport.connections import MOST_BACKLOG

SMALL_BUFFER = [(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)]


def watchers(client, game):
    """As seen by a newcomer, who is one of them if not seated."""
    newcomer = client.socket().watch(game)
    count = newcomer.expect("presence")["watchers"]
    newcomer.close()
    return count


def test_a_websocket_that_asks_and_never_reads_is_dropped_while_others_play(either):
    ada = Client(either.url).sign_up()
    large = ada.new_game("me", "me", size=19)
    deaf = Socket(either.url, sockopt=SMALL_BUFFER).connect().watch(large)
    assert watchers(ada, large) == 1
    question = "421" + json.dumps(["watch", {"game": large["id"]}])

    def ask_on_and_on():
        for _ in range(200):
            for _ in range(500):
                deaf.wire.send(question)
            assert is_over(play(ada.new_game("me", "me"), [ada], X_WINS))

    with pytest.raises((ConnectionError, WebSocketException)):
        ask_on_and_on()
    until(lambda: watchers(ada, large) == 0)


def test_a_poller_that_never_polls_is_dropped(either):
    ada = Client(either.url).sign_up()
    game, path = ada.new_game("me", "me"), "/socket.io/?EIO=4&transport=polling"
    path += f"&sid={json.loads(either.get(path).body[1:])['sid']}"
    for message in ("40", "42" + json.dumps(["watch", {"game": game["id"]}])):
        assert either.request("POST", path, message).status == 200
    assert watchers(ada, game) == 1
    talker = ada.socket()
    for _ in range(MOST_BACKLOG):
        talker.ok(game, "react", reaction="hello")
    # Well before the 45 s after which it would be dropped for answering no ping.
    until(lambda: watchers(ada, game) == 0, seconds=20)
    assert either.get(path).status == 400
