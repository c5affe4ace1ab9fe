"""Which servers are alive. One that falls silent is taken to have lost its sockets."""

import math

from sqlalchemy import bindparam, delete, insert, select, update

from ttt_app.games import presence
from ttt_app.site.services import Site
from ttt_app.store.tables import servers

DEAD_SECONDS = 5

_this = servers.c.id == bindparam("key")
_is_silent = servers.c.alive_at < bindparam("before")
_OTHERS = select(servers.c.id).where(~_this)
_ADD = insert(servers)
_SET = update(servers).where(_this)
_DROP_SILENT = delete(servers).where(_is_silent, ~_this).returning(servers.c.id)


def other_servers(site: Site) -> set[str]:
    with site.database.transaction() as tx:
        return {other for (other,) in tx.rows(_OTHERS, key=site.hub.id)}


def check_servers(site: Site, alone: bool = False) -> None:
    """Show that this server is alive, and drop the sockets of any that is not."""
    now = site.uptime.now()
    last_chance = math.inf if alone else now - DEAD_SECONDS
    rooms: set[str] = set()
    with site.database.transaction(write=True, sync=False) as tx:
        # Unlisted at the start, and again if it stalled for so long that others gave it up.
        if not tx.run(_SET, key=site.hub.id, alive_at=now):
            tx.run(_ADD, id=site.hub.id, alive_at=now)
            rooms = presence.restore(site, tx)
        dead = tx.rows(_DROP_SILENT, before=last_chance, key=site.hub.id)
        rooms |= presence.drop_servers(tx, [server for (server,) in dead], now)
    for room in rooms:
        presence.announce(site, room)
