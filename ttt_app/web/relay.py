"""Passing events between servers through Redis, and making up for any that Redis drops."""

import logging
from typing import Any

import socketio

from ttt_app.play import games, presence, tournaments
from ttt_app.play.site import Site
from ttt_app.play.sweep import repeat
from ttt_app.runtime import spawn
from ttt_app.settings import SetupError
from ttt_app.store.documents import GAMES, TOURNAMENTS

CATCH_UP_SECONDS = 2
_OPTIONS = {"socket_connect_timeout": 1, "socket_timeout": 1}


class _Delivery(socketio.Manager):  # type: ignore[misc]
    """Hands events to this server's own sockets, noting the version that each room has had."""

    versions: dict[str, int]

    def emit(self, event: str, data: Any, namespace: str, room: str, **more: Any) -> None:
        if "version" in data:
            self.versions[room] = data["version"]
        super().emit(event, data, namespace, room=room, **more)


class _Relay(socketio.RedisManager, _Delivery):  # type: ignore[misc]
    def catch_up(self, site: Site) -> None:
        """Redis keeps nothing for a listener that was away, but the database has it all."""
        with site.database.transaction() as tx:
            live_games = dict(tx.rows(GAMES.watched, server=site.id))
            stored = live_games | dict(tx.rows(TOURNAMENTS.watched, server=site.id))
        self.versions = {room: self.versions.get(room, -1) for room in stored}
        for room in [room for room in stored if self.versions[room] < stored[room]]:
            if room in live_games:
                self._deliver(room, "state", games.read(site, room).state)
                self._deliver(room, "presence", presence.read(site, room))
            else:
                self._deliver(room, "tournament", tournaments.read(site, room))

    def _deliver(self, room: str, event: str, data: object) -> None:
        self.emit(event, data, namespace="/", room=room, ignore_queue=True)


def manager(site: Site) -> Any:
    """What carries pushes to sockets: Redis if there are several servers."""
    if (url := site.settings.redis) is None:
        return socketio.Manager()
    try:
        import redis

        redis.Redis.from_url(url, **_OPTIONS).ping()
    except ImportError:
        raise SetupError('--redis needs its extra: pip install ".[redis]"') from None
    except (ValueError, redis.RedisError) as error:
        raise SetupError(f"cannot use Redis: {error}") from None
    relay = _Relay(url, channel="ttt", logger=logging.getLogger(__name__), redis_options=_OPTIONS)
    relay.versions = {}
    spawn(repeat, CATCH_UP_SECONDS, lambda: relay.catch_up(site))
    return relay
