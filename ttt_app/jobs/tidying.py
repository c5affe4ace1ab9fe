"""Clearing what was never played, and what has expired."""

import time
from collections.abc import Callable, Iterator
from typing import TypeVar

from ttt_app.games.changes import change
from ttt_app.games.match import Match
from ttt_app.games.queries import GAMES
from ttt_app.players import naming
from ttt_app.players.guests import clear_idle_guests, keep_guests_who_played
from ttt_app.players.tokens import clear_handoffs
from ttt_app.site.open_games import close_old_games
from ttt_app.site.quotas import OPEN_GAME_SECONDS
from ttt_app.site.services import Site
from ttt_app.store.database import Transaction
from ttt_app.tournaments.queries import TOURNAMENTS

T = TypeVar("T")

TIDY_SECONDS = 600
UNPLAYED_DAYS = 30


def tidy(site: Site, wall: float) -> None:
    long_ago = wall - UNPLAYED_DAYS * 86_400
    for matches in _batches(site, GAMES.clear_unplayed, long_ago):
        for match in matches:
            if match.previous_game:
                change(site, match.previous_game, _forget_rematch)
                time.sleep(0)
    list(_batches(site, TOURNAMENTS.clear_unplayed, long_ago))
    list(_batches(site, clear_idle_guests, long_ago))
    with site.database.transaction(write=True) as tx:
        keep_guests_who_played(tx, long_ago)
        clear_handoffs(tx, wall)
        close_old_games(tx, wall - OPEN_GAME_SECONDS)
    if site.settings.generated_names:  # the server that this one replaced may have taken a name
        naming.apply_setting(site)


def _batches(site: Site, clear: Callable[[Transaction, float], T], before: float) -> Iterator[T]:
    """Clear until there is no more, with a transaction for each batch."""
    while True:
        with site.database.transaction(write=True) as tx:
            batch = clear(tx, before)
        if not batch:
            return
        yield batch
        time.sleep(0)  # a long backlog gives way to games


def _forget_rematch(_tx: Transaction, match: Match, _now: float) -> None:
    """The game then offers Play again, and no link that leads nowhere."""
    match.next_game = None
