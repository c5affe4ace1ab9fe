"""Clearing what was never played, and what has expired."""

import time

from sqlalchemy import ClauseElement

from ttt_app.games import changes as games
from ttt_app.games import queries as games_sql
from ttt_app.games.match import Match
from ttt_app.players import queries as players_sql
from ttt_app.quotas import OPEN_GAME_SECONDS
from ttt_app.site import Site
from ttt_app.store import stored as documents
from ttt_app.store.database import Transaction
from ttt_app.store.documents import GAMES, TOURNAMENTS

UNPLAYED_DAYS = 30


def tidy(site: Site, wall: float) -> None:
    long_ago = wall - UNPLAYED_DAYS * 86_400
    for data in _clear(site, GAMES.clear_unplayed, long_ago):
        if previous := documents.decode(Match, data).previous_game:
            games.change(site, previous, _forget_rematch)
            time.sleep(0)
    _clear(site, TOURNAMENTS.clear_unplayed, long_ago)
    _clear(site, players_sql.CLEAR_GUESTS, long_ago)
    with site.database.transaction(write=True) as tx:
        tx.run(players_sql.KEEP_GUESTS, before=long_ago, guest_since=None)
        tx.run(players_sql.CLEAR_HANDOFFS, before=wall)
        tx.run(games_sql.CLOSE_OLD, before=wall - OPEN_GAME_SECONDS)


def _clear(site: Site, batch: ClauseElement, before: float) -> list[str]:
    """Run a delete until it finds no more, and gather what it returns."""
    cleared: list[str] = []
    while True:
        with site.database.transaction(write=True) as tx:
            rows = tx.rows(batch, before=before)
        if not rows:
            return cleared
        cleared += (value for (value,) in rows)
        time.sleep(0)  # a long backlog gives way to games


def _forget_rematch(_tx: Transaction, match: Match, _now: float) -> None:
    """The game then offers Play again, and no link that leads nowhere."""
    match.next_game = None
