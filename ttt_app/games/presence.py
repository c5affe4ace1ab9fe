"""Who has a socket on which game. It lives in the database, so that every server agrees."""

from contextlib import suppress

from ttt_app.games import queries
from ttt_app.games.queries import GAMES, Listener
from ttt_app.refusal import Json, RefusedError
from ttt_app.site.services import Site
from ttt_app.store.database import Transaction


def versions_watched(site: Site) -> dict[str, int]:
    """The stored version of each game that a socket on this server follows."""
    with site.database.transaction() as tx:
        return GAMES.versions_watched(tx, site.hub.id)


def look(site: Site, tx: Transaction, room: str, now: float) -> Json:
    """Which seated players are connected, how long until the others have left, and who watches."""
    match, seen = GAMES.load(tx, room), queries.last_seen(tx, room)
    here = {each.player or each.socket for each in queries.listeners(tx, room)}
    return {
        "game": room,
        "connected": sorted(here.intersection(match.people)),
        "leaves_in_ms": {
            player: max(round((match.leaves_at(at, site.settings) - now) * 1000), 0)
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


def arrive(site: Site, socket: str, room: str) -> None:
    """Only an arrival is news to the others, so watching over and over cannot flood them."""
    visit = site.hub.visits.get(socket)
    if visit is None or room in visit.rooms:
        return site.hub.push_here(socket, "presence", read(site, room))
    site.quotas.require_room(len(visit.rooms))
    with site.database.transaction(write=True, sync=False) as tx:
        queries.add_listener(tx, Listener(socket, room, visit.caller.player), site.hub.id)
    visit.rooms.add(room)
    if socket not in site.hub.visits:  # it closed while the database was busy
        return depart(site, socket)
    site.hub.wire.enter_room(socket, room)
    return announce(site, room)


def depart(site: Site, socket: str) -> None:
    """The sweep records it, and keeps trying if the database is away."""
    site.hub.departures.append(socket)
    site.alarm.set(site.uptime.glance())


def record_departures(site: Site) -> None:
    departures = site.hub.departures
    if sockets := departures[:200]:
        now = site.uptime.now()
        with site.database.transaction(write=True, sync=False) as tx:
            gone = [each for socket in sockets for each in queries.drop_socket(tx, socket)]
            rooms = see_off(tx, gone, now)
        del departures[: len(sockets)]
        site.alarm.set(now if departures else None)
        for room in rooms:
            announce(site, room)


def see_off(tx: Transaction, gone: list[Listener], now: float) -> set[str]:
    """Start each player's absence, and return the rooms that still have someone to tell."""
    rooms = {each.room for each in gone}
    for room in sorted(rooms):  # a game before its seats, as in a move, or the two could deadlock
        GAMES.lock(tx, room)
    for each in gone:
        if each.player:
            queries.see_player(tx, each.room, each.player, now)
    return {room for room in rooms if queries.listeners(tx, room)}


def restore(site: Site, tx: Transaction) -> set[str]:
    """Write this server's sockets afresh, and return their rooms."""
    queries.drop_sockets_of(tx, site.hub.id)
    held = [
        Listener(socket, room, visit.caller.player)
        for socket, visit in site.hub.visits.items()
        for room in visit.rooms
    ]
    for listener in held:
        queries.add_listener(tx, listener, site.hub.id)
    return {listener.room for listener in held}
