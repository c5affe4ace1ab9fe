"""Everything that one running server holds, passed to whatever needs a part of it."""

import math
import threading
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field

from ttt_app.background.searches import Workers
from ttt_app.background.uptime import Uptime
from ttt_app.quotas import Caller, Quotas
from ttt_app.refusal import Json
from ttt_app.settings import Settings
from ttt_app.store.database import Database
from ttt_app.store.ids import new_id


class Alarm:
    """Wakes the sweep early, when something falls due before it meant to look again."""

    def __init__(self) -> None:
        self._due_at = math.inf
        self._moved = threading.Event()

    def set(self, due_at: float | None) -> None:
        if due_at is not None and due_at < self._due_at:
            self._due_at = due_at
            self._moved.set()

    def wait(self, now: Callable[[], float], most: float) -> None:
        """Sleep until the earliest time that was set, or for `most` seconds."""
        self.set(now() + most)
        while (seconds := self._due_at - now()) > 0:
            self._moved.clear()
            if not self._moved.wait(seconds):
                break
        self._due_at = math.inf


@dataclass
class Visit:
    """A socket on this server: whose it is, and the games and tournaments that it follows."""

    caller: Caller
    token: str | None = None
    rooms: set[str] = field(default_factory=set)


class Site:
    def __init__(self, settings: Settings, database: Database) -> None:
        self.id = new_id()
        self.settings = settings
        self.database = database
        self.uptime = Uptime(database)
        self.quotas = Quotas(enforced=not settings.no_rate_limits)
        self.workers = Workers()
        self.alarm = Alarm()
        self.visits: dict[str, Visit] = {}
        self.departures: list[str] = []  # sockets that closed, until the database knows
        self.reviewing: set[str] = set()
        self.searches: Counter[str] = Counter()  # how many bots each player is waiting for
        # Sends an event to a room's sockets; the web layer supplies it.
        self.push: Callable[[str, str, Json], None] = lambda room, event, payload: None
