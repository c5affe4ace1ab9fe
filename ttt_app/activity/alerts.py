"""Notifications that are owed: one row for a game and a device, written with the game's change.

A row has the version that brought the news. Once that is sent or seen it has none, and stays
only for as long as a reminder may be needed.
"""

from sqlalchemy import bindparam, select, text, update

from ttt_app.games.match import Match
from ttt_app.games.queries import GAMES
from ttt_app.site.services import Site
from ttt_app.store.database import Transaction
from ttt_app.store.tables import alerts

GRACE_SECONDS = 3  # for a visible page to say that it has shown the news

_row = alerts.c
_INTO = "INSERT INTO alerts (game, subscription, player, version, due_at, tries)"
_ADD = text(f"""
    {_INTO} SELECT :game, id, player, :version, :at, 0 FROM subscriptions WHERE player = :who
    ON CONFLICT (game, subscription)
    DO UPDATE SET version = excluded.version, due_at = excluded.due_at, tries = 0
""")
_ADD_REMINDER = text(f"{_INTO} VALUES (:game, :device, :who, NULL, 0, 0) ON CONFLICT DO NOTHING")
_own = _row.player == bindparam("who")
_UNSEEN = select(_row.game, _row.version).where(_own, _row.version.is_not(None))
_SEE = update(alerts).where(_own, _row.game == bindparam("key"), _row.version <= bindparam("shown"))


def add(tx: Transaction, match: Match, player: str, now: float) -> None:
    """For a player with no subscription, it writes nothing."""
    tx.run(_ADD, game=match.id, version=match.version, at=now + GRACE_SECONDS, who=player)


def add_reminder(tx: Transaction, game: str, subscription: str, player: str) -> None:
    tx.run(_ADD_REMINDER, game=game, device=subscription, who=player)


def unseen(tx: Transaction, player: str) -> dict[str, int]:
    return dict(tx.rows(_UNSEEN, who=player))


def see(site: Site, player: str, shown: dict[str, int]) -> None:
    """A visible page has shown these versions of these games, so they need no notification."""
    with site.database.transaction() as tx:
        games = unseen(tx, player).keys() & shown
    for game in games:
        with site.database.transaction(write=True, sync=False) as tx:
            GAMES.lock(tx, game)  # first, as in a move, or the two could deadlock
            tx.run(_SEE, who=player, key=game, shown=shown[game], version=None)
