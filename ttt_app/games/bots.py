"""A bot's turn: think outside the lock, then move like anyone else."""

import time
from functools import partial

from ttt.bots import TOP, is_instant
from ttt_app.games.actions import Hint
from ttt_app.games.changes import act, change
from ttt_app.games.match import Match
from ttt_app.refusal import Json
from ttt_app.site.child import bot_move, unbeatable_move
from ttt_app.site.quotas import Caller
from ttt_app.site.searches import Lane
from ttt_app.site.services import Site
from ttt_app.store.database import Transaction

THINKING_SECONDS = 1.0


def take_turn(site: Site, match: Match) -> None:
    """The reply is dropped if, by the time it is ready, the game has moved on."""
    cell = choose(site, match, match.bot_to_move or "")
    waited = site.uptime.glance() - match.turn_at
    time.sleep(max(site.settings.bot_delay - waited, 0))

    def play(_tx: Transaction, current: Match, now: float) -> None:
        if current.bot_to_move and current.board_version == match.board_version:
            current.play(cell, now)

    change(site, match.id, play)


def hint(site: Site, caller: Caller, game_id: str, action: Hint) -> Json:
    site.quotas.spend("analyses", caller)
    with site.quotas.holding("analyses", caller):
        match, state = act(site, game_id, caller, action)
        return {"state": state, "cell": choose(site, match, TOP)}


def choose(site: Site, match: Match, name: str) -> int:
    """The named bot's cell for the seat to move."""
    board, seconds = match.game.board, THINKING_SECONDS
    if is_instant(name, match.rules):
        return bot_move(name, board, seconds)
    lane = Lane.PERSON if match.people else Lane.BOTS
    search = partial(site.searches.run, lane, owner=_owner(match))
    if match.bot_to_move and match.is_unbeatable(match.mover):
        # Its name is a promise, which holds only with its whole second.
        return search(unbeatable_move, board, seconds=seconds, may_hurry=False)
    if match.clock:
        seconds = min(seconds, match.clock.allowance(match.mover))
    return search(bot_move, name, board, seconds=seconds)


def _owner(match: Match) -> str:
    """Who asked for the hint, or faces the bot, or else set the bots playing."""
    people = [seat.player for seat in (match.seats[match.mover], *match.seats) if not seat.bot]
    return next(filter(None, (*people, match.creator, match.organiser)), match.id)
