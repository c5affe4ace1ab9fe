"""Queries on games, and on what hangs from one: its seats and sockets."""

from typing import NamedTuple

from sqlalchemy import bindparam, delete, insert, select, update

from ttt.words import t
from ttt_app.games.match import Match
from ttt_app.store.database import Transaction
from ttt_app.store.documents import Documents
from ttt_app.store.tables import games, seats, sockets

GAMES = Documents(games, Match, t("There is no such game."), code_length=6)

# Seats: which people are in which games.

_of_game = seats.c.game == bindparam("key")
_ADD_SEAT = insert(seats)
_SET_SEAT = update(seats).where(_of_game, seats.c.player == bindparam("who"))
_SET_SEATS = update(seats).where(_of_game)
_DROP_SEATS = delete(seats).where(_of_game)
_SEEN = select(seats.c.player, seats.c.seen_at).where(_of_game)


def add_seat(tx: Transaction, game: str, player: str, now: float) -> None:
    tx.run(_ADD_SEAT, game=game, player=player, seen_at=now)


def see_player(tx: Transaction, game: str, player: str, now: float) -> bool:
    """Note that a player was at a game, and say whether they have a seat in it."""
    return tx.run(_SET_SEAT, key=game, who=player, seen_at=now) > 0


def last_seen(tx: Transaction, game: str) -> dict[str, float]:
    return dict(tx.rows(_SEEN, key=game))


def end_seats(tx: Transaction, game: str, ended: int | None) -> None:
    tx.run(_SET_SEATS, key=game, ended=ended)


def drop_seats(tx: Transaction, game: str) -> None:
    tx.run(_DROP_SEATS, key=game)


# Sockets: who has a game open.


class Listener(NamedTuple):
    socket: str
    room: str
    player: str | None


_listener = (sockets.c.id, sockets.c.room, sockets.c.player)
_ADD_LISTENER = insert(sockets)
_DROP_SOCKET = delete(sockets).where(sockets.c.id == bindparam("key")).returning(*_listener)
_DROP_SERVER = delete(sockets).where(sockets.c.server == bindparam("key")).returning(*_listener)
_IN_ROOM = select(*_listener).where(sockets.c.room == bindparam("key"))
_rooms = select(sockets.c.room)
_ROOMS_OF = _rooms.where(sockets.c.player == bindparam("who")).union(
    _rooms.join(seats, seats.c.game == sockets.c.room).where(seats.c.player == bindparam("who"))
)


def add_listener(tx: Transaction, listener: Listener, server: str) -> None:
    socket, room, player = listener
    tx.run(_ADD_LISTENER, id=socket, room=room, player=player, server=server)


def drop_socket(tx: Transaction, socket: str) -> list[Listener]:
    return [Listener(*row) for row in tx.rows(_DROP_SOCKET, key=socket)]


def drop_sockets_of(tx: Transaction, server: str) -> list[Listener]:
    return [Listener(*row) for row in tx.rows(_DROP_SERVER, key=server)]


def listeners(tx: Transaction, room: str) -> list[Listener]:
    return [Listener(*row) for row in tx.rows(_IN_ROOM, key=room)]


def rooms_of(tx: Transaction, player: str) -> set[str]:
    """The games on show that the player is watching, or has sat in."""
    return {room for (room,) in tx.rows(_ROOMS_OF, who=player)}
