"""Queries on which servers are alive, and which sockets they hold."""

from sqlalchemy import bindparam, delete, insert, select, update

from ttt_app.store.tables import servers, sockets, uptime

LOCK_UPTIME = select(uptime.c.beat, uptime.c.downtime).with_for_update()
SET_UPTIME = update(uptime)

_server = servers.c.id == bindparam("key")
ADD_SERVER = insert(servers)
SET_SERVER = update(servers).where(_server)
DROP_DEAD_SERVERS = (
    delete(servers)
    .where(servers.c.alive_at < bindparam("before"), ~_server)
    .returning(servers.c.id)
)

_visits = (sockets.c.room, sockets.c.player)
ADD_SOCKET = insert(sockets)
DROP_SOCKET = delete(sockets).where(sockets.c.id == bindparam("key")).returning(*_visits)
DROP_SOCKETS = delete(sockets).where(sockets.c.server == bindparam("key")).returning(*_visits)
IN_ROOM = select(sockets.c.id, sockets.c.player).where(sockets.c.room == bindparam("key"))
ROOMS_OF = select(sockets.c.room).where(sockets.c.player == bindparam("who")).distinct()
