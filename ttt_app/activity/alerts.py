"""Notifications that are owed: one row for a game and a device, written with the game's change.

A row has the version that brought the news. Once that is sent or seen it has none, and stays
only for as long as a reminder may be needed.
"""

from typing import NamedTuple

from sqlalchemy import bindparam, delete, select, text, update

from ttt_app.games.match import Match
from ttt_app.store.database import Transaction
from ttt_app.store.tables import alerts

GRACE_SECONDS = 3  # for a visible page to say that it has shown the news
LEASE_SECONDS = 60  # after which another server takes over from one that died while sending

_row = alerts.c
_INTO = "INSERT INTO alerts (game, subscription, player, version, due_at, tries)"
_ADD = text(f"""
    {_INTO} SELECT :game, id, player, :version, :at, 0 FROM subscriptions WHERE player = :who
    ON CONFLICT (game, subscription)
    DO UPDATE SET version = excluded.version, due_at = excluded.due_at, tries = 0
""")
_ADD_REMINDER = text(f"{_INTO} VALUES (:game, :device, :who, NULL, 0, 0) ON CONFLICT DO NOTHING")
_own, _of_game = _row.player == bindparam("who"), _row.game == bindparam("key")
_UNSEEN = select(_row.game, _row.version).where(_own, _row.version.is_not(None))
_SEE = update(alerts).where(_own, _of_game, _row.version <= bindparam("shown"))
_is_due = _row.due_at <= bindparam("now")
_DUE = select(_row.game, _row.subscription).where(_is_due).order_by(_row.due_at).limit(100)
_this = _of_game & (_row.subscription == bindparam("device"))
_LEASE = update(alerts).where(_this, _is_due).returning(_row.player, _row.version, _row.tries)
_still_leased = _this & (_row.due_at == bindparam("lease"))  # and not replaced by later news
_PUT_OFF = update(alerts).where(_still_leased)
_DROP = delete(alerts).where(_still_leased)


class Alert(NamedTuple):
    game: str
    subscription: str
    lease: float
    player: str
    version: int | None
    tries: int

    @property
    def where(self) -> dict[str, object]:
        return {"key": self.game, "device": self.subscription, "lease": self.lease}


def add(tx: Transaction, match: Match, player: str, now: float) -> None:
    """For a player with no subscription, it writes nothing."""
    tx.run(_ADD, game=match.id, version=match.version, at=now + GRACE_SECONDS, who=player)


def add_reminder(tx: Transaction, game: str, subscription: str, player: str) -> None:
    tx.run(_ADD_REMINDER, game=game, device=subscription, who=player)


def unseen(tx: Transaction, player: str) -> dict[str, int]:
    return dict(tx.rows(_UNSEEN, who=player))


def see(tx: Transaction, player: str, game: str, version: int) -> None:
    tx.run(_SEE, who=player, key=game, shown=version, version=None)


def due(tx: Transaction, now: float) -> list[tuple[str, str]]:
    """The game and the subscription of each."""
    return tx.rows(_DUE, now=now)


def lease(tx: Transaction, game: str, subscription: str, now: float) -> Alert | None:
    """None if another server was first."""
    until = now + LEASE_SECONDS
    row = tx.row(_LEASE, key=game, device=subscription, now=now, due_at=until)
    return Alert(game, subscription, until, *row) if row else None


def try_again(tx: Transaction, alert: Alert, at: float) -> None:
    tx.run(_PUT_OFF, **alert.where, due_at=at, tries=alert.tries + 1)


def finish(tx: Transaction, alert: Alert, remind_at: float | None) -> None:
    if remind_at is None:
        tx.run(_DROP, **alert.where)
    else:
        tx.run(_PUT_OFF, **alert.where, due_at=remind_at, version=None, tries=0)
