"""Passing events between servers through Redis, and noticing when Redis drops some."""

import logging
import time
from collections.abc import Callable, Iterator
from queue import Full, Queue
from typing import Any

import msgspec
import socketio

from ttt_app.background.chores import repeat
from ttt_app.refusal import Json
from ttt_app.settings import SetupError
from ttt_app.transport.rooms import Rooms
from ttt_app.transport.runtime import spawn

log = logging.getLogger(__name__)

CATCH_UP_SECONDS = 2
MOST_UNSENT = 10_000
_LOST = {"method": "lost"}  # tells every server that some events never went out
_OPTIONS = {"socket_connect_timeout": 2, "socket_timeout": 5}


class _Delivery(Rooms):
    """Hands events to this server's own sockets, noting the version that each room has had."""

    versions: dict[str, int]

    def emit(self, event: str, data: Any, namespace: str, room: str, **more: Any) -> None:
        if "version" in data:
            self.versions[room] = max(data["version"], self.versions.get(room, -1))
        super().emit(event, data, namespace, room=room, **more)


class Relay(socketio.RedisManager, _Delivery):  # type: ignore[misc]
    """Socket.IO's message queue, changed so that no move waits for Redis or depends on it.

    `hear` gets what other servers `pass_on`, and `missed` is called when some of it may be lost.
    """

    def __init__(
        self, url: str, hear: Callable[[Any, list[str]], None], missed: Callable[[], None]
    ) -> None:
        self._client = _connect(url)
        # Redis channels ignore the database number, which is how deployments keep apart.
        number = self._client.get_connection_kwargs().get("db", 0)
        super().__init__(url, channel=f"ttt-{number}")
        self.versions = {}
        self._hear, self._missed = hear, missed
        self._unsent: Queue[Json] = Queue(MOST_UNSENT)
        self._has_lost_some = False
        self._is_listening = True

    def pass_on(self, word: str, players: list[str]) -> None:
        self._publish({"method": "word", "word": word, "players": players, "host_id": self.host_id})

    def rooms_behind(self, stored: dict[str, int]) -> list[str]:
        """Of the rooms with these stored versions, those that have not had theirs."""
        self.versions = {room: self.versions.get(room, -1) for room in stored}
        return [room for room in stored if self.versions[room] < stored[room]]

    def initialize(self) -> None:
        super().initialize()
        spawn(self._send)
        spawn(repeat, CATCH_UP_SECONDS, self._report_losses)

    def _publish(self, message: Json) -> None:
        try:
            self._unsent.put_nowait(message)
        except Full:
            self._has_lost_some = True

    def _send(self) -> None:
        from redis import RedisError

        while True:
            try:
                self._client.publish(self.channel, msgspec.json.encode(self._unsent.get()))
            except RedisError:
                self._unsent = Queue(MOST_UNSENT)  # they would arrive after newer states
                self._has_lost_some = True

    def _listen(self) -> Iterator[Json]:
        from redis import RedisError

        while True:
            try:
                for message in self._subscribe():
                    self._is_listening = True
                    if message == _LOST:
                        self.versions = {}
                        self._missed()
                    elif message["method"] != "word":
                        yield message
                    elif message["host_id"] != self.host_id:
                        self._hear(message["word"], message["players"])
            except RedisError as error:
                if self._is_listening:
                    log.error("Redis is unavailable, so other servers' moves come late: %s", error)
                self._is_listening = False
                time.sleep(0.5)

    def _subscribe(self) -> Iterator[Json]:
        with self._client.pubsub() as subscription:
            subscription.subscribe(self.channel)
            while True:
                message = subscription.get_message(timeout=10)
                if message is None:
                    subscription.ping()  # only a write finds out that a connection is dead
                elif message["type"] == "subscribe":
                    yield _LOST  # Redis keeps nothing for a listener that was away
                elif message["type"] == "message":
                    yield msgspec.json.decode(message["data"])

    def _report_losses(self) -> None:
        if self._has_lost_some:
            self._has_lost_some = False
            self._publish(_LOST)
        if not self._is_listening:
            self._missed()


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


def start(server: Any) -> None:
    """Any server can serve any game: the library would stay silent until its first socket."""
    server.manager_initialized = True
    server.manager.initialize()
