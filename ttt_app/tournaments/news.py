"""Telling this server's sockets of the tournaments that they follow.

Each server reads the database for its own sockets, so nothing passes between servers, and a change
of name needs no word from whoever made it. Changes that come close together go out as one.
"""

import threading
import time
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from sqlalchemy import bindparam, select

from ttt_app.players.namesakes import roll
from ttt_app.refusal import Json
from ttt_app.site.services import Site
from ttt_app.store.tables import tournaments
from ttt_app.tournaments import view
from ttt_app.tournaments.digest import Digest
from ttt_app.tournaments.queries import TOURNAMENTS
from ttt_app.tournaments.tournament import Tournament
from ttt_app.transport.chores import surviving

MOST_SECONDS = 1.0  # for which a change is held back, or goes unnoticed
SECONDS_A_HEAD = 0.005  # the more followers, the more a sending costs, and the rarer
SOCKETS_AT_ONCE = 8  # and then any move that is waiting has its turn
MOST_SHARE = 0.1  # of the server's time, for one feed

_VERSION = select(tournaments.c.version).where(tournaments.c.id == bindparam("key"))


@dataclass
class Feed:
    """What a tournament's followers have had."""

    event: Tournament
    seen: object  # its version and names
    digest: Digest
    followers: set[str] = field(default_factory=set)


class News:
    def __init__(self, site: Site) -> None:
        self._site = site
        self._feeds: dict[str, Feed] = {}

    def follow(self, socket: str, key: str) -> None:
        """Send the digest that the patches build on."""
        site = self._site
        site.quotas.require_room(
            sum(socket in feed.followers for each, feed in self._feeds.items() if each != key)
        )
        new = self._feeds.get(key) or self._read(key)
        is_first = key not in self._feeds  # another socket may have been quicker with the database
        feed = self._feeds.setdefault(key, new)
        feed.followers.add(socket)
        timed = {**feed.digest, "ends_in_ms": view.ends_in_ms(feed.event, site.uptime.glance())}
        site.hub.push_here((socket,), "news", {"tournament": key, "digest": timed})
        if is_first:
            site.tasks.start(f"news {key}", lambda: self._run(key, feed))

    def _read(self, key: str) -> Feed:
        site = self._site
        with site.database.transaction() as tx:
            event = TOURNAMENTS.load(tx, key)
            seen = event.version, roll(tx, key)
            digest = view.digest_of(tx, event, site.uptime.glance())
        site.database.settle()
        return Feed(event, seen, digest)

    def _run(self, key: str, feed: Feed) -> None:
        hub, rest = self._site.hub, 0.0
        stirred = hub.tournaments[key] = threading.Event()
        while True:
            stirred.wait(max(MOST_SECONDS - rest, 0))
            stirred.clear()
            feed.followers = {socket for socket in feed.followers if socket in hub.visits}
            if not feed.followers:
                del self._feeds[key], hub.tournaments[key]
                return
            rest = 0.0
            with surviving():
                rest = self._send_changes(key, feed)
            time.sleep(rest)

    def _send_changes(self, key: str, feed: Feed) -> float:
        """Returns the seconds to rest for."""
        started = time.process_time()
        with self._site.database.transaction() as tx:
            if (tx.value(_VERSION, key=key), roll(tx, key)) == feed.seen:
                return 0.0
        latest = self._read(key)
        message = {"tournament": key, "patch": patch_from(feed.digest, latest.digest)}
        feed.event, feed.seen, feed.digest = latest.event, latest.seen, latest.digest
        cost = time.process_time() - started
        sockets = tuple(feed.followers)
        for first in range(0, len(sockets), SOCKETS_AT_ONCE):
            self._site.hub.push_here(sockets[first : first + SOCKETS_AT_ONCE], "news", message)
            time.sleep(0)
        return max(min(len(sockets) * SECONDS_A_HEAD, MOST_SECONDS), cost / MOST_SHARE)


def patch_from(old: Mapping[str, Any], new: Mapping[str, Any]) -> Json:
    """A JSON merge patch (RFC 7396): only what differs, with null for what is gone."""
    patch: Json = dict.fromkeys(old.keys() - new.keys())
    for name, value in new.items():
        if (before := old.get(name)) != value:
            are_nested = isinstance(before, dict) and isinstance(value, dict)
            patch[name] = patch_from(old[name], value) if are_nested else value
    return patch
