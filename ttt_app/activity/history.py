"""A player's games: those to go back to, and the finished ones a page at a time."""

import re
import time
from collections.abc import Iterator
from typing import NamedTuple

from ttt_app.activity import inbox, posting
from ttt_app.games import played
from ttt_app.games.changes import Snapshot
from ttt_app.games.match import Match
from ttt_app.games.queries import GAMES
from ttt_app.games.rights import latest_move
from ttt_app.games.state import State
from ttt_app.games.view import state_of
from ttt_app.refusal import malformed
from ttt_app.site.services import Site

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
        posted, now = dict.fromkeys(posting.posted_to(tx, player)), site.uptime.glance()
        seated = played.unfinished_games(tx, player)
        matches = {match.id: match for match in seated if _is_worth_listing(match, player)}
        matches |= {game: GAMES.load(tx, game) for game, _kind in posted}
        kinds = {game: inbox.kinds_in(match, player, posted) for game, match in matches.items()}

        def rank(match: Match) -> tuple[bool, ...]:
            own = kinds[match.id]
            return not own, not match.is_shared, *(kind not in own for kind in inbox.KINDS)

        listed = sorted(matches.values(), key=rank)[:MOST_UNFINISHED]
        return [Unfinished(match, state_of(tx, match, now), kinds[match.id]) for match in listed]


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
        page = [Snapshot(each, state_of(tx, each, site.uptime.glance())) for each in matches[:PAGE]]
    return page, f"{page[-1].match.ended}-{page[-1].match.id}" if matches[PAGE:] else None


def every_finished(site: Site, player: str, reader: str) -> Iterator[Snapshot]:
    after = None
    while True:
        page, after = finished(site, player, reader, after)
        yield from page
        if after is None:
            return
        time.sleep(0)  # a long download gives way to games


def _is_worth_listing(match: Match, player: str) -> bool:
    """With nobody else in it, a game is worth going back to once its player has moved."""
    return bool(match.seats_of(player)) and (
        match.is_shared or latest_move(match, player) is not None
    )
