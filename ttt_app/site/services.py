"""The services that all parts of a running server share."""

from collections.abc import Callable

from ttt_app.refusal import Json
from ttt_app.settings import Settings
from ttt_app.site.alarm import Alarm
from ttt_app.site.hub import Inboxes
from ttt_app.site.quotas import Quotas
from ttt_app.site.searches import Searches
from ttt_app.site.uptime import Uptime
from ttt_app.store.database import Database
from ttt_app.store.ids import new_id


class Site:
    def __init__(self, settings: Settings, database: Database) -> None:
        self.id = new_id()
        self.settings = settings
        self.database = database
        self.uptime = Uptime(database)
        self.quotas = Quotas(enforced=not settings.no_rate_limits)
        self.searches = Searches()
        self.alarm = Alarm()
        self.inboxes = Inboxes()
        # Sends an event to a room's sockets; the web layer supplies it.
        self.push: Callable[[str, str, Json], None] = lambda room, event, payload: None
        # The same, on this server alone, and to a room or to some sockets.
        self.push_here: Callable[[str | tuple[str, ...], str, Json], None] = lambda *_: None
