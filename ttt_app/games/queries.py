"""Queries on games, and on which people are in them."""

from sqlalchemy import bindparam, delete, insert, select, update

from ttt.words import t
from ttt_app.games.match import Match
from ttt_app.store.database import Transaction
from ttt_app.store.documents import Documents
from ttt_app.store.tables import games, seats

GAMES = Documents(games, Match, t("There is no such game."), code_length=6)

_of_game = seats.c.game == bindparam("key")
_ADD_SEAT = insert(seats)
_SET_SEAT = update(seats).where(_of_game, seats.c.player == bindparam("who"))
_SET_SEATS = update(seats).where(_of_game)
_DROP_SEATS = delete(seats).where(_of_game)
_SEEN = select(seats.c.player, seats.c.seen_at).where(_of_game)


def add_seat(tx: Transaction, game: str, player: str, now: float) -> None:
    tx.run(_ADD_SEAT, game=game, player=player, seen_at=now)


def see_player(tx: Transaction, game: str, player: str, now: float) -> None:
    tx.run(_SET_SEAT, key=game, who=player, seen_at=now)


def last_seen(tx: Transaction, game: str) -> dict[str, float]:
    return dict(tx.rows(_SEEN, key=game))


def end_seats(tx: Transaction, game: str, ended: int | None) -> None:
    tx.run(_SET_SEATS, key=game, ended=ended)


def drop_seats(tx: Transaction, game: str) -> None:
    tx.run(_DROP_SEATS, key=game)
