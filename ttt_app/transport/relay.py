"""Passing messages between servers through Redis, and noticing when Redis drops some.

Socket.IO's own message queue would make a move wait for Redis, and would hide a loss.
"""

import logging
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from queue import Full, Queue
from typing import Any

import msgspec

from ttt_app.settings import SetupError
from ttt_app.transport.chores import repeat
from ttt_app.transport.runtime import spawn

log = logging.getLogger(__name__)

PULSE_SECONDS = 0.2
MOST_UNSENT = 10_000


class Relay:
    """Each server numbers its messages, and sends a pulse, so a loss shows as a gap or silence."""

    def __init__(self, url: str, server: str) -> None:
        try:
            from redis import Redis, RedisError

            self._client: Any = Redis.from_url(url, socket_connect_timeout=2, socket_timeout=5)
            self._client.ping()
        except ImportError:
            raise SetupError('--redis needs its extra: pip install ".[redis]"') from None
        except (ValueError, RedisError) as error:
            raise SetupError(f"cannot use Redis: {error}") from None
        self._error = RedisError
        # Redis channels ignore the database number, which is how deployments keep apart.
        self._channel = f"ttt:{self._client.get_connection_kwargs().get('db', 0)}"
        self._server = server
        self._unsent: Queue[object] = Queue(MOST_UNSENT)
        self._numbers = count(1)
        self._latest: dict[str, int] = {}  # the number of each server's last message
        self._is_unbroken: dict[str, bool] = {}  # for those that have spoken since `take_heard`
        self._was_listening = True

    def start(self, receive: Callable[..., None]) -> None:
        """`receive` is called with the parts of whatever another server sends."""
        spawn(self._publish)
        spawn(repeat, PULSE_SECONDS, self.send)
        spawn(repeat, 0.5, lambda: self._listen(receive))

    def send(self, *parts: object) -> None:
        with suppress(Full):
            self._unsent.put_nowait((self._server, next(self._numbers), *parts))

    def take_heard(self) -> set[str]:
        """The servers of whose messages none has been missed since this was last asked."""
        spoken, self._is_unbroken = self._is_unbroken, {}
        return {server for server, is_unbroken in spoken.items() if is_unbroken}

    def _publish(self) -> None:
        while True:
            try:
                self._client.publish(self._channel, msgspec.json.encode(self._unsent.get()))
            except self._error:
                self._unsent = Queue(MOST_UNSENT)  # they would arrive after newer states

    def _listen(self, receive: Callable[..., None]) -> None:
        try:
            with self._client.pubsub() as subscription:
                subscription.subscribe(self._channel)
                while True:
                    message = subscription.get_message(timeout=10)
                    if message is None:
                        subscription.ping()  # only a write finds out that a connection is dead
                    elif message["type"] == "message":
                        server, number, *parts = msgspec.json.decode(message["data"])
                        self._count(server, number)
                        if parts and server != self._server:
                            receive(*parts)
        except self._error as error:
            if self._was_listening:
                log.error("Redis is unavailable, so other servers' moves come late: %s", error)
            self._was_listening = False

    def _count(self, server: str, number: int) -> None:
        is_next = number == self._latest.get(server, 0) + 1
        self._latest[server], self._was_listening = number, True
        self._is_unbroken[server] = is_next and self._is_unbroken.get(server, True)
