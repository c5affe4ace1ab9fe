"""A player's games: those to go back to, and the finished ones a page at a time."""

import re
import time
from collections.abc import Iterator
from typing import NamedTuple

from ttt_app.activity import inbox
from ttt_app.games import played
from ttt_app.games.changes import Snapshot
from ttt_app.games.match import Match
from ttt_app.games.state import State
from ttt_app.games.view import state_of
from ttt_app.refusal import malformed
from ttt_app.site.services import Site
from ttt_app.store.database import Transaction

PAGE = 20
MOST_UNFINISHED = 100
_CURSOR = re.compile(r"([0-9]{1,18})-([A-Za-z0-9]{1,32})")
_FIRST = f"{'9' * 18}-0"


class Unfinished(NamedTuple):
    match: Match
    state: State
    kinds: list[str]  # of what waits there, as in the inbox

    @property
    def is_pressing(self) -> bool:
        return bool(self.kinds) and self.match.is_shared

    @property
    def is_awaited(self) -> bool:
        """Whether another person waits for the player's move."""
        return self.is_pressing and self.kinds[0] in ("tournament", "turn")


def unfinished(site: Site, player: str) -> list[Unfinished]:
    """Those where a person waits for the player come first, and then those where a bot does."""
    with site.database.transaction() as tx:
        found = [entry for entry in inbox.entries(tx, player) if _has_begun(entry.match)]
        found.sort(key=lambda entry: (not entry.kinds, not entry.match.is_shared))
        now = site.uptime.glance()
        return [Unfinished(m, state_of(tx, m, now), kinds) for m, kinds in found[:MOST_UNFINISHED]]


def finished(
    site: Site, player: str, reader: str, after: str | None
) -> tuple[list[Snapshot], str | None]:
    """One page, the latest to end first, and the cursor of the next page if there is one.

    A game's id is the key to it, so a reader gets only those that they played in.
    """
    cursor = _CURSOR.fullmatch(after or _FIRST)
    if not cursor:
        raise malformed("`after` must be the `next` of an earlier page")
    with site.database.transaction() as tx:
        matches = played.games_before(tx, player, reader, int(cursor[1]), cursor[2], PAGE + 1)
        page = _snapshots(site, tx, matches[:PAGE])
    return page, f"{page[-1].match.ended}-{page[-1].match.id}" if matches[PAGE:] else None


def every_finished(site: Site, player: str, reader: str) -> Iterator[Snapshot]:
    after = None
    while True:
        page, after = finished(site, player, reader, after)
        yield from page
        if after is None:
            return
        time.sleep(0)  # a long download gives way to games


def _has_begun(match: Match) -> bool:
    """With nobody else in it, a game is worth going back to once its player has moved."""
    movers = map(match.rules.seat_of_move, range(match.given, len(match.moves)))
    return match.is_shared or any(match.seats[seat].player for seat in movers)


def _snapshots(site: Site, tx: Transaction, matches: list[Match]) -> list[Snapshot]:
    return [Snapshot(match, state_of(tx, match, site.uptime.glance())) for match in matches]
