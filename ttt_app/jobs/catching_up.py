"""Making up from the database for any pushes that do not come.

While there is another server that this one does not hear in full, it reads what its own sockets
follow, and sends whatever differs from what they have had. That one rule serves where there is no
Redis, where Redis drops something, and where a server or its database fails between a commit and
its push.
"""

import threading
import time
from collections.abc import Mapping
from typing import Any

from ttt_app.games import changes as games
from ttt_app.games import presence
from ttt_app.jobs.servers import other_servers
from ttt_app.players.queries import present_name
from ttt_app.refusal import RefusedError
from ttt_app.site.hub import EVERYTHING
from ttt_app.site.services import Site

LOOK_SECONDS = 0.5  # longer than two of the relay's pulses
REST_SECONDS = 0.005  # after each room and player, so that a crowd's catching up stalls no game


class CatchingUp:
    def __init__(self, site: Site) -> None:
        self._site = site
        self._rooms = site.hub.wire.manager
        self._is_behind = threading.Event()
        self._failures = 0

    def send_moves(self) -> None:
        """One query finds these, so they never wait for the rest."""
        site = self._site
        hears_all = other_servers(site) <= site.hub.take_heard()
        if hears_all and self._failures == site.database.failures:
            return
        self._failures = site.database.failures
        self._is_behind.set()
        for room, version in presence.versions_watched(site).items():
            if self._rooms.version_had(room) < version:
                self._send(room, "state", games.read(site, room).state)

    def send_the_rest(self) -> None:
        """Names, presence, inboxes and who has been forgotten: none of them has a version."""
        site = self._site
        self._is_behind.wait()
        self._is_behind.clear()
        try:
            for room in presence.versions_watched(site):
                self._send(room, "state", games.read(site, room).state)
                self._send(room, "presence", presence.read(site, room))
                time.sleep(REST_SECONDS)
            for player in {visit.caller.player for visit in site.hub.visits.values()}:
                if player:
                    with site.database.transaction() as tx:
                        word = EVERYTHING if present_name(tx, player) else "close"
                    site.hub.hear(word, [player])
                    time.sleep(REST_SECONDS)
        except RefusedError:
            self._is_behind.set()  # for when the database is back
            raise

    def _send(self, room: str, event: str, payload: Mapping[str, Any]) -> None:
        if not self._rooms.has_had(room, event, payload):
            self._site.database.settle()
            self._site.hub.push_here(room, event, payload)
