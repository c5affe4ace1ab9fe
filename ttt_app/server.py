"""Puts the server together and runs it. Import this only after `runtime.patch`."""

import logging
import os
import signal
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NoReturn

from ttt_app import __version__, jobs, web
from ttt_app.activity import posting
from ttt_app.jobs.servers import check_servers
from ttt_app.players import naming
from ttt_app.refusal import RefusedError
from ttt_app.settings import Settings, SetupError
from ttt_app.site.alarm import Alarm
from ttt_app.site.hub import Hub
from ttt_app.site.quotas import Quotas
from ttt_app.site.searches import Searches
from ttt_app.site.services import Site
from ttt_app.site.tasks import Tasks
from ttt_app.site.uptime import Uptime
from ttt_app.store.connecting import describe, locate
from ttt_app.store.database import Database
from ttt_app.store.opening import open_to_serve
from ttt_app.tournaments import changes as tournaments
from ttt_app.transport import runtime
from ttt_app.transport.wire import open_wire
from ttt_app.web.addresses import is_own_origin, own_addresses


def run(settings: Settings, say: Callable[[str], None]) -> NoReturn:
    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(message)s")
    listener = runtime.listen(settings.host, settings.port)
    settings = replace(settings, port=listener.getsockname()[1])
    os.umask(0o077)  # whatever it creates is for its owner alone
    alone, off_loop = settings.redis is None, partial(runtime.off_loop, settings.runtime)
    database, app = open_to_serve(settings.database, alone, off_loop, say), web.create_app()
    hub = Hub(open_wire(app, settings.runtime, partial(is_own_origin, settings)), settings.redis)
    site = build(settings, database, hub)
    try:
        web.attach(app, site)
        naming.apply_setting(site)
        site.uptime.beat(alone)
        check_servers(site, alone)
    except RefusedError as error:
        raise SetupError(f"cannot write to the database: {error.__cause__}") from None
    jobs.start(site)

    received = runtime.serve(settings.runtime, listener, app, lambda: say(start_line(settings)))
    logging.disable()  # or each search that is cut short would be reported as a fault
    site.searches.close()
    site.database.close()
    # Whatever was acknowledged is on the disk, so open sockets are not worth waiting for.
    os._exit(130 if received == signal.SIGINT else 0)


def build(settings: Settings, database: Database, hub: Hub) -> Site:
    return Site(
        settings,
        database,
        hub,
        Uptime(database),
        Quotas(enforced=not settings.no_rate_limits),
        Searches(),
        Tasks(runtime.spawn),
        Alarm(),
        on_game_change=(tournaments.on_game_change, posting.on_game_change),
    )


def start_line(settings: Settings) -> str:
    line = (
        f"ttt is ready at {' and '.join(own_addresses(settings))} (Ctrl-C stops it)."
        f" Version {__version__} keeps its games in {describe(locate(settings.database))}"
    )
    if os.environ.get("DATABASE_URL", "") not in ("", settings.database):
        line += " (DATABASE_URL is set, but unused: to use it, pass it as --database)"
    return line
