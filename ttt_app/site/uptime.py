"""Time that passes only while some server can serve games.

Clocks and absences are measured in it, so an outage is charged to no one, and coming back from
one changes a single row however many games are live.
"""

import math
import time

from sqlalchemy import select, update

from ttt_app.store.database import Database
from ttt_app.store.tables import uptime

BEAT_SECONDS = 1
GAP_SECONDS = 2  # a longer silence from every server is an outage

_LOCK = select(uptime.c.beat, uptime.c.downtime).with_for_update()
_SET = update(uptime)


class Uptime:
    """The database's clock, less the total of all outages. A server's own may be wrong."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._uptime = 0.0  # at the last beat
        self._beat = -math.inf  # when that was, on this machine

    def beat(self, alone: bool = False) -> None:
        """Tell the database that a server is alive. With `alone`, any silence was an outage."""
        with self._database.transaction(write=True, sync=False) as tx:
            last, downtime = tx.row(_LOCK)
            wall, beat = tx.wall(), time.monotonic()
            if alone or abs(wall - last) > GAP_SECONDS:
                downtime += wall - last
            tx.run(_SET, beat=wall, downtime=downtime)
        self._uptime, self._beat = wall - downtime, beat

    def now(self) -> float:
        """The time for a change. Call it outside a transaction: after a silence, it beats."""
        if self._is_silent():
            self.beat()
        return self.glance()

    def glance(self) -> float:
        """The time for showing a game. It stands still while nothing can be written."""
        return self._uptime + (0 if self._is_silent() else time.monotonic() - self._beat)

    def _is_silent(self) -> bool:
        return time.monotonic() - self._beat > GAP_SECONDS
