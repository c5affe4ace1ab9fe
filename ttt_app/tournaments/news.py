"""Telling this server's sockets of the tournaments that they follow.

Each server reads the database for its own sockets, so nothing passes between servers, and a change
of name needs no word from whoever made it. Changes that come close together go out as one.
"""

import threading
import time
from dataclasses import dataclass, field

from ttt_app.background.chores import surviving
from ttt_app.games.presence import MOST_ROOMS, visits
from ttt_app.refusal import Json, RefusedError
from ttt_app.site import Site
from ttt_app.store.database import Transaction
from ttt_app.tournaments import queries, view
from ttt_app.tournaments.queries import TOURNAMENTS
from ttt_app.tournaments.tournament import Tournament
from ttt_app.transport.runtime import spawn

WHOLE, NEWS = "tournament", "news"  # the events, of which a follower takes either
MOST_SECONDS = 1.0  # for which a change is held back, or goes unnoticed
SECONDS_A_HEAD = 0.005  # the more followers, the more a sending costs, and the rarer
SOCKETS_AT_ONCE = 8  # and then any move that is waiting has its turn
MOST_SHARE = 0.1  # of the server's time, for one tournament's followers


@dataclass
class Feed:
    key: str
    event: Tournament
    seen: object  # the version and the names that followers have had
    digest: Json | None = None  # what those who take the news have had
    followers: dict[str, set[str]] = field(default_factory=lambda: {WHOLE: set(), NEWS: set()})
    stirred: threading.Event = field(default_factory=threading.Event)

    @property
    def kinds(self) -> set[str]:
        return {kind for kind, sockets in self.followers.items() if sockets}


feeds: dict[str, Feed] = {}  # by tournament


def stir(key: str) -> None:
    if feed := feeds.get(key):
        feed.stirred.set()


def follow(site: Site, socket: str, key: str, kind: str) -> None:
    """Add a follower. One who takes the news is sent the digest that the patches build on."""
    _require_room(site, socket, key)
    with site.database.transaction() as tx:
        feed = feeds.get(key) or _new_feed(tx, key)
        needs_digest = kind == NEWS and feed.digest is None
        digest = view.digest_of(tx, feed.event, site.uptime.glance()) if needs_digest else None
    if key not in feeds:
        feeds[key] = feed
        spawn(_run, site, feed)
    feed = feeds[key]  # another socket may have been quicker with the database
    feed.followers[kind].add(socket)
    feed.digest = feed.digest or digest
    if kind == NEWS and feed.digest:
        timed = {**feed.digest, "ends_in_ms": view.ends_in_ms(feed.event, site.uptime.glance())}
        site.push_here((socket,), NEWS, {"tournament": key, "digest": timed})


def patch_from(old: Json, new: Json) -> Json:
    """A JSON merge patch (RFC 7396): only what differs, with null for what is gone."""
    patch: Json = dict.fromkeys(old.keys() - new.keys())
    for name, value in new.items():
        if (before := old.get(name)) != value:
            are_nested = isinstance(before, dict) and isinstance(value, dict)
            patch[name] = patch_from(old[name], value) if are_nested else value
    return patch


def _require_room(site: Site, socket: str, key: str) -> None:
    if site.quotas.enforced and len(feeds) >= MOST_ROOMS:
        others = (feed.followers.values() for feed in feeds.values() if feed.key != key)
        if sum(any(socket in each for each in kinds) for kinds in others) >= MOST_ROOMS:
            message = (
                f"A socket follows {MOST_ROOMS} tournaments at most. Reconnect, and try again."
            )
            raise RefusedError("rate_limited", message, retry_after=0)


def _new_feed(tx: Transaction, key: str) -> Feed:
    event = TOURNAMENTS.load(tx, key)
    return Feed(key, event, seen=(event.version, queries.roll(tx, key)))


def _run(site: Site, feed: Feed) -> None:
    rest = 0.0
    while True:
        feed.stirred.wait(max(MOST_SECONDS - rest, 0))
        feed.stirred.clear()
        for sockets in feed.followers.values():
            sockets -= {socket for socket in sockets if socket not in visits}
        if not feed.kinds:
            del feeds[feed.key]
            return
        rest = 0.0
        with surviving():
            rest = _send_changes(site, feed)
        time.sleep(rest)


def _send_changes(site: Site, feed: Feed) -> float:
    """Returns the seconds to rest for."""
    started = time.process_time()
    messages = _catch_up(site, feed)
    cost = time.process_time() - started
    audiences = {kind: tuple(feed.followers[kind]) for kind in messages}
    for kind, sockets in audiences.items():
        for first in range(0, len(sockets), SOCKETS_AT_ONCE):
            site.push_here(sockets[first : first + SOCKETS_AT_ONCE], kind, messages[kind])
            time.sleep(0)
    heads = sum(map(len, audiences.values()))
    return max(min(heads * SECONDS_A_HEAD, MOST_SECONDS), cost / MOST_SHARE)


def _catch_up(site: Site, feed: Feed) -> dict[str, Json]:
    """Bring the feed up to date, and return what each kind of follower must be sent."""
    key, now = feed.key, site.uptime.glance()
    with site.database.transaction() as tx:
        latest = (queries.version_of(tx, key), queries.roll(tx, key))
        if latest == feed.seen:
            return {}
        event, kinds = TOURNAMENTS.load(tx, key), feed.kinds
        messages = {WHOLE: view.whole_of(tx, event, now)} if WHOLE in kinds else {}
        digest = view.digest_of(tx, event, now) if feed.digest else None
    if feed.kinds != kinds:  # a new kind came while the database was busy
        return _catch_up(site, feed)
    if feed.digest and digest:
        messages[NEWS] = {"tournament": key, "patch": patch_from(feed.digest, digest)}
    feed.event, feed.seen, feed.digest = event, latest, digest
    return messages
