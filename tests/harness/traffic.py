"""Games that go on in the background while a test does something to the server."""

import threading
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPException

from websocket import WebSocketException

from tests.harness.client import Client, start
from tests.harness.server import until

MOST_GAMES = 500  # for one pair
# Row by row on 19×19 with k = 19, the marks alternate, and no line forms before the last row.
CELLS = 18 * 19


class Traffic:
    """Pairs who move as fast as they can, and resend a move until it is acknowledged."""

    def __init__(self, url, pairs=3):
        self.acknowledged = {}  # the number of moves, by game
        self._pairs = [[Client(url).sign_up() for _ in "XO"] for _ in range(pairs)]
        self._pool = ThreadPoolExecutor(pairs)
        self._over = threading.Event()

    def __enter__(self):
        self._tables = [self._pool.submit(self._play, pair) for pair in self._pairs]
        return self

    def __exit__(self, *_error):
        self._over.set()
        for table in self._tables:
            table.result()
        self._pool.shutdown()

    def wait_for_moves(self, count=30):
        wanted = self._total() + count
        until(lambda: self._total() >= wanted or any(table.result() for table in self._ended()))

    def _ended(self):
        return [table for table in self._tables if table.done()]

    def _total(self):
        return sum(self.acknowledged.copy().values())

    def _play(self, pair):
        sockets = {}

        def move(player, game, cell):
            sockets[player] = socket = sockets.pop(player, None) or player.socket()
            try:
                return socket.move(game, cell)
            except Exception:
                del sockets[player]
                raise

        for _ in range(MOST_GAMES):
            game = _insist(start, *pair, size=19, k=19)
            for cell in range(CELLS):
                game = _insist(move, pair[cell % 2], game, cell)
                assert game["moves"] == list(range(cell + 1))
                self.acknowledged[game["id"]] = cell + 1
                if self._over.is_set():
                    return


def _insist(function, *arguments, **options):
    def attempt():
        try:
            return function(*arguments, **options)
        except (OSError, HTTPException, WebSocketException):
            return None

    return until(attempt)
