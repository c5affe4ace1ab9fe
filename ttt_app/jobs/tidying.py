"""Clearing what was never played, and what has expired."""

import time
from collections.abc import Callable, Iterator
from typing import TypeVar

from sqlalchemy import bindparam, delete, exists, select, update

from ttt_app.games.changes import change
from ttt_app.games.match import Match
from ttt_app.games.queries import GAMES
from ttt_app.players import naming
from ttt_app.site.quotas import close_old_games
from ttt_app.site.services import Site
from ttt_app.store.database import Transaction
from ttt_app.store.tables import asks, handoffs, players, seats
from ttt_app.tournaments.queries import TOURNAMENTS

T = TypeVar("T")

TIDY_SECONDS = 600
UNPLAYED_DAYS = 30
ASK_SECONDS = 86_400  # for which an unanswered challenge or offer counts against its sender

_old_guest = players.c.guest_since < bindparam("before")
_seat = exists().where(seats.c.player == players.c.id)
_idle_guests = select(players.c.id).where(_old_guest, ~_seat).limit(200).correlate(None)
_CLEAR_GUESTS = delete(players).where(players.c.id.in_(_idle_guests), _old_guest)
_KEEP_GUESTS = update(players).where(_old_guest, _seat.where(seats.c.ended.is_not(None)))
_CLEAR_HANDOFFS = delete(handoffs).where(handoffs.c.expires < bindparam("before"))
_CLEAR_ASKS = delete(asks).where(asks.c.created < bindparam("before"))


def tidy(site: Site, wall: float) -> None:
    long_ago = wall - UNPLAYED_DAYS * 86_400
    for matches in _batches(site, lambda tx: GAMES.clear_unplayed(tx, long_ago)):
        for match in matches:
            if match.previous_game:
                change(site, match.previous_game, _forget_rematch)
                time.sleep(0)
    list(_batches(site, lambda tx: TOURNAMENTS.clear_unplayed(tx, long_ago)))
    list(_batches(site, lambda tx: tx.run(_CLEAR_GUESTS, before=long_ago)))
    with site.database.transaction(write=True) as tx:
        tx.run(_KEEP_GUESTS, before=long_ago, guest_since=None)
        tx.run(_CLEAR_HANDOFFS, before=wall)
        tx.run(_CLEAR_ASKS, before=wall - ASK_SECONDS)
        close_old_games(tx, wall)
    if site.settings.generated_names:  # the server that this one replaced may have taken a name
        naming.apply_setting(site)


def _batches(site: Site, clear: Callable[[Transaction], T]) -> Iterator[T]:
    """Clear until there is no more, with a transaction for each batch."""
    while True:
        with site.database.transaction(write=True) as tx:
            batch = clear(tx)
        if not batch:
            return
        yield batch
        time.sleep(0)  # a long backlog gives way to games


def _forget_rematch(_tx: Transaction, match: Match, _now: float) -> None:
    """The game then offers Play again, and no link that leads nowhere."""
    match.next_game = None
