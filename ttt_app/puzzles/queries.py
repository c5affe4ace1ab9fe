"""Queries on what a player has solved."""

from sqlalchemy import bindparam, select, update

from ttt_app.store.database import Transaction
from ttt_app.store.tables import players

# A solution that arrives just after Forget me must not be stored.
_remembered = players.c.id == bindparam("key"), players.c.name.is_not(None)
_READ = select(players.c.puzzles).where(*_remembered)
_LOCK = _READ.with_for_update(key_share=True)
_SET = update(players).where(*_remembered)


def read_progress(tx: Transaction, player: str, lock: bool = False) -> str | None:
    stored: str | None = tx.value(_LOCK if lock else _READ, key=player)
    return stored


def save_progress(tx: Transaction, player: str, stored: str) -> None:
    tx.run(_SET, key=player, puzzles=stored)
