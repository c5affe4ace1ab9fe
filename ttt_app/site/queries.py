"""Queries on which servers are alive, and on how long none has been."""

from typing import NamedTuple

from sqlalchemy import bindparam, delete, insert, select, update

from ttt_app.store.database import Transaction
from ttt_app.store.tables import servers, uptime


class Heartbeat(NamedTuple):
    beat: float
    downtime: float


_LOCK_UPTIME = select(uptime.c.beat, uptime.c.downtime).with_for_update()
_SET_UPTIME = update(uptime)
_server = servers.c.id == bindparam("key")
_OTHER_SERVERS = select(servers.c.id).where(~_server)
_ADD_SERVER = insert(servers)
_SET_SERVER = update(servers).where(_server)
_DROP_SILENT = (
    delete(servers)
    .where(servers.c.alive_at < bindparam("before"), ~_server)
    .returning(servers.c.id)
)


def lock_heartbeat(tx: Transaction) -> Heartbeat:
    return Heartbeat(*tx.row(_LOCK_UPTIME))


def save_heartbeat(tx: Transaction, heartbeat: Heartbeat) -> None:
    tx.run(_SET_UPTIME, **heartbeat._asdict())


def servers_but(tx: Transaction, server: str) -> set[str]:
    return {other for (other,) in tx.rows(_OTHER_SERVERS, key=server)}


def add_server(tx: Transaction, server: str, now: float) -> None:
    tx.run(_ADD_SERVER, id=server, alive_at=now)


def see_server(tx: Transaction, server: str, now: float) -> bool:
    """Note that a server is alive, and say whether it was listed."""
    return tx.run(_SET_SERVER, key=server, alive_at=now) > 0


def drop_silent_servers(tx: Transaction, before: float, but: str) -> list[str]:
    return [server for (server,) in tx.rows(_DROP_SILENT, before=before, key=but)]
