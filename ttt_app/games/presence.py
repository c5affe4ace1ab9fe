"""Who has a socket on which game. It lives in the database, so that every server agrees."""

import math

from ttt_app.background import queries as sql
from ttt_app.games import queries as games
from ttt_app.refusal import Json, RefusedError
from ttt_app.site import Site, Visit
from ttt_app.store.database import Transaction
from ttt_app.store.documents import GAMES

DEAD_SECONDS = 5  # a server that is silent for this long has lost its sockets
MOST_ROOMS = 200  # for one socket


def look(site: Site, tx: Transaction, room: str, now: float) -> Json:
    """Which seated players are connected, how long until the others have left, and who watches."""
    seen = dict(tx.rows(games.SEEN, key=room))
    here = {player or socket for socket, player in tx.rows(sql.IN_ROOM, key=room)}
    return {
        "game": room,
        "connected": sorted(here & seen.keys()),
        "leaves_in_ms": {
            player: max(round((at + site.settings.claim_after - now) * 1000), 0)
            for player, at in seen.items()
            if player not in here
        },
        "watchers": len(here - seen.keys()),
    }


def read(site: Site, room: str) -> Json:
    with site.database.transaction() as tx:
        return look(site, tx, room, site.uptime.glance())


def announce(site: Site, room: str) -> None:
    site.push(room, "presence", read(site, room))


def arrive(site: Site, socket: str, visit: Visit, room: str) -> None:
    if len(visit.rooms) >= MOST_ROOMS and site.quotas.enforced:
        message = f"A socket follows {MOST_ROOMS} games at most. Reconnect, and try again at once."
        raise RefusedError("rate_limited", message, retry_after=0)
    with site.database.transaction(write=True) as tx:
        tx.run(sql.ADD_SOCKET, id=socket, room=room, player=visit.caller.player, server=site.id)
    visit.rooms.add(room)
    if socket not in site.visits:  # it closed while the database was busy
        depart(site, socket)


def depart(site: Site, socket: str) -> None:
    """The sweep records it, and keeps trying if the database is away."""
    site.departures.append(socket)
    site.alarm.set(site.uptime.glance())


def record_departures(site: Site) -> None:
    if sockets := site.departures[:200]:
        now = site.uptime.now()
        with site.database.transaction(write=True) as tx:
            gone = [visit for socket in sockets for visit in tx.rows(sql.DROP_SOCKET, key=socket)]
            rooms = _see_off(tx, gone, now)
        del site.departures[: len(sockets)]
        site.alarm.set(now if site.departures else None)
        for room in rooms:
            announce(site, room)


def check_servers(site: Site, alone: bool = False) -> None:
    """Show that this server is alive, and drop the sockets of any that is not."""
    now = site.uptime.now()
    last_chance = math.inf if alone else now - DEAD_SECONDS
    with site.database.transaction(write=True) as tx:
        rooms = set() if tx.run(sql.SET_SERVER, key=site.id, alive_at=now) else _enrol(site, tx)
        dead = tx.rows(sql.DROP_DEAD_SERVERS, before=last_chance, key=site.id)
        gone = [visit for (server,) in dead for visit in tx.rows(sql.DROP_SOCKETS, key=server)]
        rooms |= _see_off(tx, gone, now)
    for room in rooms:
        announce(site, room)


def _enrol(site: Site, tx: Transaction) -> set[str]:
    """At the start, and again if this server stalled for so long that others gave it up."""
    tx.run(sql.ADD_SERVER, id=site.id, alive_at=site.uptime.glance())
    tx.rows(sql.DROP_SOCKETS, key=site.id)
    held = [(socket, visit, room) for socket, visit in site.visits.items() for room in visit.rooms]
    for socket, visit, room in held:
        tx.run(sql.ADD_SOCKET, id=socket, room=room, player=visit.caller.player, server=site.id)
    return {room for _, _, room in held}


def _see_off(tx: Transaction, visits: list[tuple[str, str | None]], now: float) -> set[str]:
    """Start each player's absence, and return the rooms that still have someone to tell."""
    rooms = {room for room, _ in visits}
    for room in sorted(rooms):  # a game before its seats, as in a move, or the two could deadlock
        tx.row(GAMES.lock, key=room)
    for room, player in visits:
        tx.run(games.SET_SEAT, key=room, who=player, seen_at=now)
    return {room for room in rooms if tx.row(sql.IN_ROOM, key=room)}
