"""Who has a socket on which game. It lives in the database, so that every server agrees."""

from dataclasses import dataclass, field

from ttt_app.games import queries
from ttt_app.games.queries import GAMES, Listener
from ttt_app.refusal import Json, RefusedError
from ttt_app.site.quotas import Caller
from ttt_app.site.services import Site
from ttt_app.store.database import Transaction

MOST_ROOMS = 200  # for one socket


@dataclass
class Visit:
    """A socket on this server: whose it is, and the games that it follows."""

    caller: Caller
    token: str | None = None
    rooms: set[str] = field(default_factory=set)


visits: dict[str, Visit] = {}  # by socket
departures: list[str] = []  # sockets that closed, until the database knows


def versions_watched(site: Site) -> dict[str, int]:
    """The stored version of each game that a socket on this server follows."""
    with site.database.transaction() as tx:
        return GAMES.versions_watched(tx, site.id)


def look(site: Site, tx: Transaction, room: str, now: float) -> Json:
    """Which seated players are connected, how long until the others have left, and who watches."""
    seen = queries.last_seen(tx, room)
    seated = set(seen or _people_without_seats(tx, room))
    here = {each.player or each.socket for each in queries.listeners(tx, room)}
    away = {player: at for player, at in seen.items() if player not in here}
    return {
        "game": room,
        "connected": sorted(here & seated),
        "leaves_in_ms": {
            player: max(round((at - now) * 1000), 0)
            for player, at in _leaving_times(site, tx, room, away).items()
        },
        "watchers": len(here - seated),
    }


def _people_without_seats(tx: Transaction, game: str) -> list[str]:
    """A game that is called off keeps no seats, though its people may stay to play again."""
    try:
        return GAMES.load(tx, game).people
    except RefusedError:  # it has been tidied away
        return []


def _leaving_times(
    site: Site, tx: Transaction, game: str, away: dict[str, float]
) -> dict[str, float]:
    match = GAMES.load(tx, game) if away else None
    if match is None or match.claim_after is None:
        return {player: at + site.settings.claim_after_or() for player, at in away.items()}
    # Or one could wait days to move, and then claim at once against someone who had waited too.
    return {player: max(at, match.turn_at) + match.claim_after for player, at in away.items()}


def read(site: Site, room: str) -> Json:
    with site.database.transaction() as tx:
        return look(site, tx, room, site.uptime.glance())


def announce(site: Site, room: str) -> None:
    site.push(room, "presence", read(site, room))


def arrive(site: Site, socket: str, room: str) -> bool:
    """Put a socket in a room, and say whether it is new there."""
    visit = visits.get(socket)
    if visit is None or room in visit.rooms:
        return False
    if len(visit.rooms) >= MOST_ROOMS and site.quotas.enforced:
        message = f"A socket follows {MOST_ROOMS} games at most. Reconnect, and try again at once."
        raise RefusedError("rate_limited", message, retry_after=0)
    with site.database.transaction(write=True, sync=False) as tx:
        queries.add_listener(tx, Listener(socket, room, visit.caller.player), site.id)
    visit.rooms.add(room)
    if socket not in visits:  # it closed while the database was busy
        depart(site, socket)
    return socket in visits


def depart(site: Site, socket: str) -> None:
    """The sweep records it, and keeps trying if the database is away."""
    departures.append(socket)
    site.alarm.set(site.uptime.glance())


def record_departures(site: Site) -> None:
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
    queries.drop_sockets_of(tx, site.id)
    held = [
        Listener(socket, room, visit.caller.player)
        for socket, visit in visits.items()
        for room in visit.rooms
    ]
    for listener in held:
        queries.add_listener(tx, listener, site.id)
    return {listener.room for listener in held}
