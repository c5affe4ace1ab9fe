"""Unfinished games, which count against the quotas of whoever created them."""

from typing import NamedTuple

from sqlalchemy import (
    bindparam,
    delete,
    func,
    insert,
    select,
)

from ttt_app.store.database import Transaction
from ttt_app.store.tables import open_games


class Opened(NamedTuple):
    games: int
    oldest: float


_OPEN = insert(open_games)
_CLOSE = delete(open_games).where(open_games.c.game == bindparam("key"))
_CLOSE_OLD = delete(open_games).where(open_games.c.created < bindparam("before"))
_OPENED = {
    kind: select(func.count(), func.min(open_games.c.created)).where(
        open_games.c[kind] == bindparam("who"), open_games.c.created >= bindparam("since")
    )
    for kind in ("player", "address")
}


def opened_by(tx: Transaction, kind: str, who: str | None, since: float) -> Opened:
    """`kind` says whether `who` is a "player" or an "address"."""
    return Opened(*tx.row(_OPENED[kind], who=who, since=since))


def open_game(tx: Transaction, game: str, player: str | None, address: str, wall: float) -> None:
    tx.run(_OPEN, game=game, player=player, address=address, created=wall)


def close_game(tx: Transaction, game: str) -> None:
    tx.run(_CLOSE, key=game)


def close_old_games(tx: Transaction, before: float) -> None:
    tx.run(_CLOSE_OLD, before=before)
