"""The same game on eventlet and on gevent."""

import json

from tests.harness.client import X_WINS, Client, Socket, is_over, play


def test_a_whole_game_between_people(either):
    ada, bob = (Client(either.url).sign_up() for _ in range(2))
    game = ada.new_game()
    x, o, watcher = ada.socket().watch(game), bob.socket(), either.socket().watch(game)
    game = play(o.ok(game, "join"), [x, o], X_WINS)
    assert game["outcome"] == {"winner": "X", "line": [0, 1, 2], "reason": "line"}
    assert watcher.expect("state", is_over) == game


def test_a_bot_that_searches_in_a_child_process_and_a_flag(either):
    ada = Client(either.url).sign_up()
    game = ada.new_game("hard", "me", size=9, clock={"seconds": 1})
    game = ada.wait_for(game, is_over)
    assert (len(game["moves"]), game["outcome"]["reason"]) == (1, "timeout")


def test_a_move_by_long_polling(either):
    ada = Client(either.url).sign_up()
    game, path = ada.new_game("me", "me"), "/socket.io/?EIO=4&transport=polling"
    path += f"&sid={json.loads(ada.get(path).body[1:])['sid']}"
    move = json.dumps(["move", {"game": game["id"], "cell": 4, "version": 0}])
    assert ada.request("POST", path, f"40\x1e421{move}").status == 200
    [answer] = json.loads(ada.get(path).body.rpartition(b"\x1e431")[2])
    assert answer["state"]["moves"] == [4]


def test_compression_is_declined_since_it_triples_a_sockets_memory(either):
    offer = {"Sec-WebSocket-Extensions": "permessage-deflate"}
    assert "sec-websocket-extensions" not in Socket(either.url, offer).wire.getheaders()
