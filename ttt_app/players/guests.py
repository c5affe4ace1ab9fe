"""Guests: players who are not yet known to have played, and are cleared if they stop coming."""

from sqlalchemy import bindparam, delete, exists, select, update

from ttt_app.store.database import Transaction
from ttt_app.store.tables import players, seats

_this = players.c.id == bindparam("key")
_SET = update(players).where(_this)
_old_guest = players.c.guest_since < bindparam("before")
_seat = exists().where(seats.c.player == players.c.id)
_idle_guests = select(players.c.id).where(_old_guest, ~_seat).limit(200).correlate(None)
_CLEAR_GUESTS = delete(players).where(players.c.id.in_(_idle_guests), _old_guest)
_KEEP_GUESTS = update(players).where(_old_guest, _seat.where(seats.c.ended.is_not(None)))
_SEE_GUEST = _SET.where(players.c.guest_since.is_not(None))
_HAS_SAT = select(players.c.id).where(_this, _seat)


def has_sat(tx: Transaction, player: str) -> bool:
    return tx.row(_HAS_SAT, key=player) is not None


def keep_player(tx: Transaction, player: str) -> None:
    """This player is never cleared as an idle guest."""
    tx.run(_SET, key=player, guest_since=None)


def see_guest(tx: Transaction, player: str, wall: float) -> None:
    tx.run(_SEE_GUEST, key=player, guest_since=wall)


def keep_guests_who_played(tx: Transaction, before: float) -> None:
    tx.run(_KEEP_GUESTS, before=before, guest_since=None)


def clear_idle_guests(tx: Transaction, before: float) -> int:
    """Delete a batch, and count it."""
    return tx.run(_CLEAR_GUESTS, before=before)
