"""Telling this server's sockets of the tournaments that they follow.

Each server reads the database for its own sockets, so nothing passes between servers, and a change
of name needs no word from whoever made it. Changes that come close together go out as one.
"""

import threading
import time
from dataclasses import dataclass, field

from ttt_app.games.presence import MOST_ROOMS, visits
from ttt_app.refusal import Json, RefusedError
from ttt_app.site.services import Site
from ttt_app.tournaments import queries, view
from ttt_app.tournaments.queries import TOURNAMENTS
from ttt_app.tournaments.tournament import Tournament
from ttt_app.transport.chores import surviving
from ttt_app.transport.runtime import spawn

WHOLE, NEWS = "tournament", "news"  # the events, of which a follower takes either
MOST_SECONDS = 1.0  # for which a change is held back, or goes unnoticed
SECONDS_A_HEAD = 0.005  # the more followers, the more a sending costs, and the rarer
SOCKETS_AT_ONCE = 8  # and then any move that is waiting has its turn
MOST_SHARE = 0.1  # of the server's time, for one feed


@dataclass
class Feed:
    """Each event has its own, so that a whole tournament, slow to build, holds up no page."""

    key: str
    kind: str
    event: Tournament
    seen: object  # the version and the names that followers have had
    digest: Json | None  # what they have had, if they take the news
    followers: set[str] = field(default_factory=set)
    stirred: threading.Event = field(default_factory=threading.Event)


feeds: dict[tuple[str, str], Feed] = {}  # by tournament and kind


def stir(key: str) -> None:
    for kind in (WHOLE, NEWS):
        if feed := feeds.get((key, kind)):
            feed.stirred.set()


def follow(site: Site, socket: str, key: str, kind: str) -> None:
    """Add a follower. One who takes the news is sent the digest that the patches build on."""
    _require_room(site, socket, key)
    new = None if (key, kind) in feeds else _new_feed(site, key, kind)
    # Another socket may have been quicker with the database.
    feed = feeds.setdefault((key, kind), new) if new else feeds[key, kind]
    feed.followers.add(socket)
    if feed.digest:
        timed = {**feed.digest, "ends_in_ms": view.ends_in_ms(feed.event, site.uptime.glance())}
        site.push_here((socket,), NEWS, {"tournament": key, "digest": timed})
    if feed is new:
        spawn(_run, site, feed)  # last, since it may run at once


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
        followed = {feed.key for feed in feeds.values() if socket in feed.followers}
        if len(followed - {key}) >= MOST_ROOMS:
            message = (
                f"A socket follows {MOST_ROOMS} tournaments at most. Reconnect, and try again."
            )
            raise RefusedError("rate_limited", message, retry_after=0)


def _new_feed(site: Site, key: str, kind: str) -> Feed:
    with site.database.transaction() as tx:
        event = TOURNAMENTS.load(tx, key)
        digest = view.digest_of(tx, event, site.uptime.glance()) if kind == NEWS else None
        return Feed(key, kind, event, (event.version, queries.roll(tx, key)), digest)


def _run(site: Site, feed: Feed) -> None:
    rest = 0.0
    while True:
        feed.stirred.wait(max(MOST_SECONDS - rest, 0))
        feed.stirred.clear()
        feed.followers = {socket for socket in feed.followers if socket in visits}
        if not feed.followers:
            del feeds[feed.key, feed.kind]
            return
        rest = 0.0
        with surviving():
            rest = _send_changes(site, feed)
        time.sleep(rest)


def _send_changes(site: Site, feed: Feed) -> float:
    """Returns the seconds to rest for."""
    started = time.process_time()
    if (message := _catch_up(site, feed)) is None:
        return 0.0
    cost = time.process_time() - started
    sockets = tuple(feed.followers)
    for first in range(0, len(sockets), SOCKETS_AT_ONCE):
        site.push_here(sockets[first : first + SOCKETS_AT_ONCE], feed.kind, message)
        time.sleep(0)
    return max(min(len(sockets) * SECONDS_A_HEAD, MOST_SECONDS), cost / MOST_SHARE)


def _catch_up(site: Site, feed: Feed) -> Json | None:
    """Bring the feed up to date, and return what its followers must be sent, if anything."""
    build = view.digest_of if feed.digest else view.whole_of
    with site.database.transaction() as tx:
        latest = (queries.version_of(tx, feed.key), queries.roll(tx, feed.key))
        if latest == feed.seen:
            return None
        event = TOURNAMENTS.load(tx, feed.key)
        built = build(tx, event, site.uptime.glance())
    site.database.settle()
    feed.event, feed.seen = event, latest
    if not feed.digest:
        return built
    old, feed.digest = feed.digest, built
    return {"tournament": feed.key, "patch": patch_from(old, built)}
