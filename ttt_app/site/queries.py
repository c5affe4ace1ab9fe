"""Queries on which servers are alive."""

from sqlalchemy import bindparam, delete, insert, select, update

from ttt_app.store.database import Transaction
from ttt_app.store.tables import servers

_server = servers.c.id == bindparam("key")
_OTHER_SERVERS = select(servers.c.id).where(~_server)
_ADD_SERVER = insert(servers)
_SET_SERVER = update(servers).where(_server)
_DROP_SILENT = (
    delete(servers)
    .where(servers.c.alive_at < bindparam("before"), ~_server)
    .returning(servers.c.id)
)


def servers_but(tx: Transaction, server: str) -> set[str]:
    return {other for (other,) in tx.rows(_OTHER_SERVERS, key=server)}


def add_server(tx: Transaction, server: str, now: float) -> None:
    tx.run(_ADD_SERVER, id=server, alive_at=now)


def see_server(tx: Transaction, server: str, now: float) -> bool:
    """Note that a server is alive, and say whether it was listed."""
    return tx.run(_SET_SERVER, key=server, alive_at=now) > 0


def drop_silent_servers(tx: Transaction, before: float, but: str) -> list[str]:
    return [server for (server,) in tx.rows(_DROP_SILENT, before=before, key=but)]
