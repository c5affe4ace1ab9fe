"""The services that all parts of a running server share. `server.build` chooses them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from ttt_app.settings import Settings
from ttt_app.site.alarm import Alarm
from ttt_app.site.hub import Hub
from ttt_app.site.quotas import Quotas
from ttt_app.site.searches import Searches
from ttt_app.site.tasks import Tasks
from ttt_app.site.uptime import Uptime
from ttt_app.store.database import Database


@dataclass
class Site:
    settings: Settings
    database: Database
    hub: Hub
    uptime: Uptime
    quotas: Quotas
    searches: Searches
    tasks: Tasks
    alarm: Alarm
    on_game_change: Sequence[Callable[[Any], None]]  # each is given a `games.changes.Changed`
