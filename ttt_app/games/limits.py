"""What a new game costs the player and the address that asked for it."""

import time

from ttt_app.games import queries
from ttt_app.games.match import Match
from ttt_app.site.quotas import OPEN_GAME_SECONDS, OPEN_GAMES, Caller, too_many
from ttt_app.site.services import Site
from ttt_app.store.database import Transaction


def charge(site: Site, tx: Transaction, match: Match, caller: Caller) -> None:
    """Count a match that this transaction has added, or refuse it."""
    if not site.quotas.enforced:
        return
    site.quotas.spend("new games", caller)
    if all(seat.bot for seat in match.seats):
        site.quotas.spend("games between bots", caller)
    wall = time.time()
    for kind, who, most in zip(Caller._fields, caller, OPEN_GAMES, strict=True):
        opened = queries.opened_by(tx, kind, who, since=wall - OPEN_GAME_SECONDS)
        if opened.games >= most:
            raise too_many("unfinished games", opened.oldest + OPEN_GAME_SECONDS - wall)
    queries.open_game(tx, match.id, caller.player, caller.address, wall)
