"""Who has a socket on which game. It lives in the database, so that every server agrees."""

from collections.abc import Container
from contextlib import suppress

from sqlalchemy import bindparam, delete, insert, select, update

from ttt_app.games.match import ms_until
from ttt_app.games.queries import GAMES, last_seen, see_player
from ttt_app.refusal import Json, RefusedError
from ttt_app.site.hub import Visit
from ttt_app.site.services import Site
from ttt_app.store.database import Transaction
from ttt_app.store.tables import sockets

_ADD = insert(sockets)
_drop = delete(sockets).returning(sockets.c.room, sockets.c.player)
_DROP_SOCKET = _drop.where(sockets.c.id == bindparam("key"))
_DROP_SERVER = _drop.where(sockets.c.server == bindparam("key"))
_CHANGE = update(sockets).where(sockets.c.id == bindparam("key"))
_IN_ROOM = select(*sockets.c["id", "player", "hidden"]).where(sockets.c.room == bindparam("key"))


def versions_watched(site: Site) -> dict[str, int]:
    """The stored version of each game that a socket on this server follows."""
    with site.database.transaction() as tx:
        return GAMES.versions_watched(tx, site.hub.id)


def in_room(tx: Transaction, room: str, awaited: Container[str] = ()) -> set[str]:
    """Each player who has the game open, and each visitor's socket.

    A hidden page keeps its player at the board, but does not bring one who is still `awaited`.
    """
    rows = tx.rows(_IN_ROOM, key=room)
    return {who or socket for socket, who, hidden in rows if not (hidden and who in awaited)}


def look(site: Site, tx: Transaction, room: str, now: float) -> Json:
    """Which seated players are connected, how long until the others have left, and who watches."""
    match, seen = GAMES.load(tx, room), last_seen(tx, room)
    here = in_room(tx, room, match.awaited_at_board)
    return {
        "game": room,
        "connected": sorted(here.intersection(match.people)),
        "leaves_in_ms": {
            player: ms_until(match.leaves_at(at, site.settings), now)
            for player, at in seen.items()
            if player not in here
        },
        "watchers": len(here.difference(match.people)),
    }


def read(site: Site, room: str) -> Json:
    with site.database.transaction() as tx:
        return look(site, tx, room, site.uptime.glance())


def announce(site: Site, room: str) -> None:
    with suppress(RefusedError):  # it has been tidied away, or catching up will send it
        site.hub.push(room, "presence", read(site, room))


def arrive(site: Site, socket: str, room: str, is_hidden: bool = False) -> None:
    """Only an arrival is news to the others, so watching over and over cannot flood them."""
    visit = site.hub.visits.get(socket)
    if visit and visit.is_hidden != is_hidden:
        with site.database.transaction(write=True, sync=False) as tx:
            tx.run(_CHANGE, key=socket, hidden=int(is_hidden))
        visit.is_hidden = is_hidden
    if visit is None or room in visit.rooms:
        return site.hub.push_here(socket, "presence", read(site, room))
    site.quotas.require_room(len(visit.rooms))
    with site.database.transaction(write=True, sync=False) as tx:
        GAMES.fetch(tx, room)  # refuses if there is none
        _add(site, tx, socket, visit, room)
    visit.rooms.add(room)
    if socket not in site.hub.visits:  # it closed while the database was busy
        return depart(site, socket)
    site.hub.wire.enter_room(socket, room)
    return announce(site, room)


def _add(site: Site, tx: Transaction, socket: str, visit: Visit, room: str) -> None:
    player, hidden = visit.caller.player, int(visit.is_hidden)
    tx.run(_ADD, id=socket, room=room, player=player, server=site.hub.id, hidden=hidden)


def depart(site: Site, socket: str) -> None:
    """The sweep records it, and keeps trying if the database is away."""
    site.hub.departures.append(socket)
    site.alarm.set(site.uptime.glance())


def record_departures(site: Site) -> set[str]:
    """Returns the rooms that were left."""
    departures, gone = site.hub.departures, []
    if closed := departures[:200]:
        now = site.uptime.now()
        with site.database.transaction(write=True, sync=False) as tx:
            gone = [each for socket in closed for each in tx.rows(_DROP_SOCKET, key=socket)]
            rooms = _see_off(tx, gone, now)
        del departures[: len(closed)]
        site.alarm.set(now if departures else None)
        for room in rooms:
            announce(site, room)
    return {room for room, _player in gone}


def drop_servers(tx: Transaction, servers: list[str], now: float) -> set[str]:
    """Their sockets are gone. Returns the rooms to announce that in."""
    return _see_off(tx, [each for key in servers for each in tx.rows(_DROP_SERVER, key=key)], now)


def _see_off(tx: Transaction, gone: list[tuple[str, str | None]], now: float) -> set[str]:
    """Start each player's absence, and return the rooms that still have someone to tell."""
    rooms = {room for room, _player in gone}
    for room in sorted(rooms):  # a game before its seats, as in a move, or the two could deadlock
        GAMES.lock(tx, room)
    for room, player in gone:
        if player:
            see_player(tx, room, player, now)
    return {room for room in rooms if in_room(tx, room)}


def restore(site: Site, tx: Transaction) -> set[str]:
    """Write this server's sockets afresh, and return their rooms."""
    tx.rows(_DROP_SERVER, key=site.hub.id)
    visits = dict(site.hub.visits)  # which change while the database is busy
    held = [(socket, room) for socket in visits for room in visits[socket].rooms]
    for socket, room in held:
        _add(site, tx, socket, visits[socket], room)
    return {room for _socket, room in held}
