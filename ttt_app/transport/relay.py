"""Passing events between servers through Redis, and noticing when Redis drops some."""

import logging
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import count
from queue import Full, Queue
from typing import Any

import msgspec
import socketio

from ttt_app.refusal import Json
from ttt_app.settings import SetupError
from ttt_app.transport.chores import repeat
from ttt_app.transport.rooms import Rooms
from ttt_app.transport.runtime import spawn

log = logging.getLogger(__name__)

Hear = Callable[[str, list[str]], None]  # a word, and the players whom it is about

PULSE_SECONDS = 0.2
MOST_UNSENT = 10_000
_OPTIONS = {"socket_connect_timeout": 2, "socket_timeout": 5}


class Relay(socketio.RedisManager, Rooms):  # type: ignore[misc]
    """Socket.IO's message queue, changed so that no move waits for Redis or depends on it.

    `hear` gets what other servers `pass_on`. Each server numbers its messages, and sends a pulse
    besides, so that a loss shows as a gap or as silence, wherever it happened.
    """

    def __init__(self, url: str, server: str, hear: Hear) -> None:
        self._client = _connect(url)
        # Redis channels ignore the database number, which is how deployments keep apart.
        number = self._client.get_connection_kwargs().get("db", 0)
        super().__init__(url, channel=f"ttt-{number}")
        self.host_id = server
        self._hear = hear
        self._unsent: Queue[Json] = Queue(MOST_UNSENT)
        self._numbers = count(1)
        self._latest: dict[str, int] = {}  # the number of each server's last message
        self._is_unbroken: dict[str, bool] = {}  # for those that have spoken since `take_heard`

    def pass_on(self, word: str, players: list[str]) -> None:
        self._publish({"method": "word", "word": word, "players": players})

    def take_heard(self) -> set[str]:
        spoken, self._is_unbroken = self._is_unbroken, {}
        return {server for server, is_unbroken in spoken.items() if is_unbroken}

    def initialize(self) -> None:
        super().initialize()
        spawn(self._send)
        spawn(repeat, PULSE_SECONDS, lambda: self._publish({"method": "pulse"}))

    def _publish(self, message: Json) -> None:
        with suppress(Full):
            self._unsent.put_nowait(
                {**message, "host_id": self.host_id, "number": next(self._numbers)}
            )

    def _send(self) -> None:
        from redis import RedisError

        while True:
            try:
                self._client.publish(self.channel, msgspec.json.encode(self._unsent.get()))
            except RedisError:
                self._unsent = Queue(MOST_UNSENT)  # they would arrive after newer states

    def _listen(self) -> Iterator[Json]:
        from redis import RedisError

        was_listening = True
        while True:
            try:
                for message in self._subscribe():
                    was_listening = True
                    if message.get("host_id", self.host_id) == self.host_id:
                        continue
                    self._count(message["host_id"], message.get("number", 0))
                    if message["method"] == "word":
                        self._hear(message["word"], message["players"])
                    elif message["method"] != "pulse":
                        yield message
            except RedisError as error:
                if was_listening:
                    log.error("Redis is unavailable, so other servers' moves come late: %s", error)
                was_listening = False
                time.sleep(0.5)

    def _count(self, server: str, number: int) -> None:
        is_next = number == self._latest.get(server, 0) + 1
        self._latest[server] = number
        self._is_unbroken[server] = is_next and self._is_unbroken.get(server, True)

    def _subscribe(self) -> Iterator[Json]:
        with self._client.pubsub() as subscription:
            subscription.subscribe(self.channel)
            while True:
                message = subscription.get_message(timeout=10)
                if message is None:
                    subscription.ping()  # only a write finds out that a connection is dead
                elif message["type"] == "message":
                    yield msgspec.json.decode(message["data"])


def _connect(url: str) -> Any:
    try:
        import redis

        client = redis.Redis.from_url(url, **_OPTIONS)
        client.ping()
    except ImportError:
        raise SetupError('--redis needs its extra: pip install ".[redis]"') from None
    except (ValueError, redis.RedisError) as error:
        raise SetupError(f"cannot use Redis: {error}") from None
    return client
