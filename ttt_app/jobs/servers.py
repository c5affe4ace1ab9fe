"""Which servers are alive. One that falls silent is taken to have lost its sockets."""

import math

from ttt_app.games import presence
from ttt_app.site import queries
from ttt_app.site.services import Site

DEAD_SECONDS = 5


def other_servers(site: Site) -> set[str]:
    with site.database.transaction() as tx:
        return queries.servers_but(tx, site.hub.id)


def check_servers(site: Site, alone: bool = False) -> None:
    """Show that this server is alive, and drop the sockets of any that is not."""
    now = site.uptime.now()
    last_chance = math.inf if alone else now - DEAD_SECONDS
    rooms: set[str] = set()
    with site.database.transaction(write=True, sync=False) as tx:
        # Unlisted at the start, and again if it stalled for so long that others gave it up.
        if not queries.see_server(tx, site.hub.id, now):
            queries.add_server(tx, site.hub.id, now)
            rooms = presence.restore(site, tx)
        dead = queries.drop_silent_servers(tx, last_chance, but=site.hub.id)
        rooms |= presence.drop_servers(tx, dead, now)
    for room in rooms:
        presence.announce(site, room)
