"""A player's side of the protocol, over HTTP and over a websocket, with no threads to wait for."""

import itertools
import json
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import dataclass
from http.client import HTTPConnection, HTTPMessage
from urllib.parse import urlsplit

import websocket

from tests.harness.server import PATIENCE, until
from ttt import Game, bot

# Written out again, so that the server's own table is checked against it.
CODES = {
    400: "bad_request off_board",
    401: "unauthorized",
    403: "not_seated forbidden",
    404: "not_found",
    405: "method_not_allowed",
    409: "not_started not_your_turn cell_taken wrong_board game_over game_full stale not_now"
    " other_player",
    413: "too_large",
    429: "rate_limited",
    503: "unavailable",
}
X_WINS = (0, 3, 1, 4, 2)
O_WINS = (0, 3, 1, 4, 8, 5)
DRAW = (0, 4, 8, 1, 7, 6, 2, 5, 3)


@dataclass
class Reply:
    status: int
    headers: HTTPMessage
    body: bytes

    @property
    def json(self):
        """Every refusal that a test reads is checked for its form and its status."""
        value = json.loads(self.body)
        if self.status >= 400:
            assert value["ok"] is False
            assert value["message"]
            assert value["error"] in CODES[self.status].split()
        return value

    @property
    def error(self):
        return self.json.get("error")


class Actor:
    """What a player does in the same words over either transport."""

    def ok(self, game, action, **body):
        reply = self.act(game, action, **body)
        assert reply["ok"], reply
        return reply["state"]

    def refusal(self, game, action, **body):
        return self.act(game, action, **body).get("error")

    def move(self, game, cell):
        return self.ok(game, "move", cell=cell, version=game["version"])


class Client(Actor):
    """A visitor, until `sign_up` makes it a player."""

    def __init__(self, url, token=None, headers=None):
        self.url, self.token, self.headers = url, token, headers or {}
        self.id = None

    def sign_up(self, name=None):
        player = self.create("/api/players", name=name)
        self.id, self.token = player["id"], player["token"]
        return self

    def at(self, url):
        """The same player, at another address."""
        twin = Client(url, self.token, self.headers)
        twin.id = self.id
        return twin

    def request(self, method, path, body=None, headers=None):
        bearer = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        data = json.dumps(body) if isinstance(body, dict | list) else body
        with closing(HTTPConnection(urlsplit(self.url).netloc, timeout=PATIENCE)) as connection:
            connection.request(method, path, data, bearer | self.headers | (headers or {}))
            response = connection.getresponse()
            return Reply(response.status, response.headers, response.read())

    def get(self, path):
        return self.request("GET", path)

    def post(self, path, /, **body):
        return self.request("POST", path, body)

    def create(self, path, /, **body):
        reply = self.post(path, **body)
        assert reply.status == 201, reply
        return reply.json

    def new_game(self, *seats, **settings):
        return self.create("/api/games", seats=seats or None, **settings)

    def read(self, game):
        return self.get(f"/api/games/{game['id']}").json

    def wait_for(self, game, condition):
        return until(lambda: (state := self.read(game)) and condition(state) and state)

    def act(self, game, action, **body):
        return self.post(f"/api/games/{game['id']}/{action}", **body).json

    def profile(self):
        return self.get(f"/api/players/{self.id}").json

    def socket(self):
        return Socket(self.url, self.headers).connect(self.token)


class Socket(Actor):
    def __init__(self, url, headers=None, **options):
        address = f"{url.replace('http', 'ws', 1)}/socket.io/?EIO=4&transport=websocket"
        self.wire = websocket.create_connection(
            address,
            PATIENCE,
            header=headers or {},
            suppress_origin=True,
            skip_utf8_validation=True,
            http_no_proxy=["*"],
            **options,
        )
        self.events = []
        self.refused = None
        self._numbers = itertools.count(1)
        self._read(lambda text: text.startswith("0"))

    def connect(self, token=None, **auth):
        auth |= {"token": token} if token else {}
        self.wire.send("40" + (json.dumps(auth) if auth else ""))
        answer = self._read(lambda text: text.startswith(("40", "44")))
        self.refused = json.loads(answer[2:]).get("data")
        return self

    def call(self, event, *body):
        return self.call_with_text(json.dumps([event, *body]))

    def call_with_text(self, text):
        number = next(self._numbers)
        self.wire.send(f"42{number}{text}")
        prefix = f"43{number}["
        return json.loads(self._read(lambda text: text.startswith(prefix))[len(prefix) : -1])

    def act(self, game, action, **body):
        return self.call(action, {"game": game["id"], **body})

    def watch(self, game):
        self.ok(game, "watch")
        return self

    def expect(self, event, condition=lambda _payload: True):
        """The first such event, dropping whatever of its kind came before it."""
        deadline = time.monotonic() + PATIENCE
        while True:
            for entry in [entry for entry in self.events if entry[0] == event]:
                self.events.remove(entry)
                if condition(entry[1]):
                    return entry[1]
            assert time.monotonic() < deadline, f"no such {event} came"
            self._read(lambda _text: True)

    def expect_goodbye(self):
        self._read(lambda text: text == "41")

    def received(self, event):
        """All such events that the server has sent so far."""
        self.call("nothing")
        return [payload for name, payload in self.events if name == event]

    def close(self):
        """Without a goodbye, as when a phone loses its signal."""
        self.wire.shutdown()

    def _read(self, is_wanted):
        deadline = time.monotonic() + PATIENCE
        while time.monotonic() < deadline:
            text = self.wire.recv()
            if not text:
                raise ConnectionError("the server hung up")
            if text == "2":
                self.wire.send("3")
            elif text.startswith("42"):
                self.events.append(tuple(json.loads(text[2:])))
            if is_wanted(text):
                return text
        raise AssertionError("no answer came")


def play(game, actors, cells):
    """Play the cells in turn, with an actor for each seat, and return the last state."""
    for cell in cells:
        game = actors[len(game["moves"]) % len(actors)].move(game, cell)
    return game


def start(creator, *others, **settings):
    """A game between these people, seated in this order."""
    game = creator.new_game("me", *["open"] * len(others), **settings)
    for other in others:
        game = other.ok(game, "join")
    return game


def at_once(function, items):
    """`function(item)` for every item, each in a thread, all let go together."""
    items = list(items)
    gate = threading.Barrier(len(items))

    def run(item):
        gate.wait()
        return function(item)

    with ThreadPoolExecutor(len(items)) as pool:
        return list(pool.map(run, items))


def is_over(state):
    return state["status"] == "finished"


def draw_with_unbeatable(person, game=None):
    game = game or person.new_game("me", "hard")
    while game["turn"]:
        game = person.move(game, bot("hard").get_move(Game.from_moves(game["moves"]).board))
        game = person.wait_for(game, lambda state: state["turn"] != "O")
    return game
