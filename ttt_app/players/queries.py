"""Queries on a player's own row."""

from typing import NamedTuple

import msgspec
from sqlalchemy import bindparam, select, update

from ttt.contests.rating import START
from ttt.words import t
from ttt_app.languages import ENGLISH
from ttt_app.players.career import Career
from ttt_app.players.names import FORGOTTEN
from ttt_app.refusal import RefusedError
from ttt_app.store import ids
from ttt_app.store.database import Transaction
from ttt_app.store.documents import encode
from ttt_app.store.tables import players


class StoredPlayer(NamedTuple):
    name: str
    is_forgotten: bool
    is_listed: bool
    rating: int
    career: Career


_this = players.c.id == bindparam("key")
_SET = update(players).where(_this)
_SET_PRESENT = _SET.where(players.c.name.is_not(None))
_READ = select(players.c.name, players.c.listed, players.c.rating, players.c.career).where(_this)
_LOCK = _READ.with_for_update(key_share=True)
_NAME = select(players.c.name).where(_this)
# FOR KEY SHARE and FOR UPDATE: these two wait for each other, and the first for nothing else.
_HOLD = _NAME.with_for_update(read=True, key_share=True)
_SEIZE = _NAME.with_for_update()


def read_player(tx: Transaction, player: str, lock: bool = False) -> StoredPlayer:
    """A refusal if there is none."""
    if not ids.is_id(player) or not (row := tx.row(_LOCK if lock else _READ, key=player)):
        raise RefusedError("not_found", t("There is no such player."))
    name, listed, rating, career = row
    rating, career = START if rating is None else rating, msgspec.json.decode(career, type=Career)
    return StoredPlayer(name or str(FORGOTTEN), name is None, bool(listed), rating, career)


def name_of(tx: Transaction, player: str) -> str:
    """Names are looked up, never copied into games, so that changing one changes it everywhere."""
    return present_name(tx, player) or str(FORGOTTEN)


def present_name(tx: Transaction, player: str) -> str | None:
    """None once the player has been forgotten."""
    name: str | None = tx.value(_NAME, key=player)
    return name


def hold_player(tx: Transaction, player: str) -> bool:
    """Whether the player is still here. If so, Forget me waits for this transaction to end."""
    return tx.value(_HOLD, key=player) is not None


def require_present(tx: Transaction, player: str) -> None:
    """For a player whose token was good when their request began."""
    if not hold_player(tx, player):
        raise signed_out()


def signed_out() -> RefusedError:
    return RefusedError("unauthorized", t("You are signed out. Reload the page to carry on."))


def keep_player(tx: Transaction, player: str) -> None:
    """Until then they are a guest, who is cleared if they stop coming."""
    tx.run(_SET, key=player, guest_since=None)


def erase_player(tx: Transaction, player: str) -> None:
    tx.row(_SEIZE, key=player)
    tx.run(_SET, key=player, name=None, hidden_name=None, language=ENGLISH, listed=0, puzzles=None)


def set_present(tx: Transaction, player: str, **columns: object) -> None:
    if not tx.run(_SET_PRESENT, key=player, **columns):
        raise signed_out()


def save_career(tx: Transaction, player: str, career: Career) -> None:
    rating = career.ratings[-1] if career.ratings else None
    tx.run(_SET, key=player, rating=rating, career=encode(career))
