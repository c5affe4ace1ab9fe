"""A player's games: those to go back to, and the finished ones a page at a time."""

import re
import time
from collections.abc import Iterator
from contextlib import suppress

from ttt_app.background.queries import ROOMS_OF
from ttt_app.games import changes as games
from ttt_app.games import queries as sql
from ttt_app.games.changes import Snapshot
from ttt_app.games.match import Match
from ttt_app.games.view import state_of
from ttt_app.refusal import RefusedError
from ttt_app.site import Site
from ttt_app.store import stored as documents
from ttt_app.store.database import Transaction
from ttt_app.tournaments import changes as tournaments

PAGE = 20
_CURSOR = re.compile(r"([0-9]{1,18})-([A-Za-z0-9]{1,32})")
_FIRST = f"{'9' * 18}-0"


def unfinished(site: Site, player: str) -> list[Snapshot]:
    with site.database.transaction() as tx:
        return _snapshots(site, tx, tx.rows(sql.UNFINISHED, who=player))


def finished(site: Site, player: str, after: str | None) -> tuple[list[Snapshot], str | None]:
    """One page, the latest to end first, and the cursor of the next page if there is one."""
    cursor = _CURSOR.fullmatch(after or _FIRST)
    if not cursor:
        raise RefusedError("bad_request", "`after` must be the `next` of an earlier page.")
    with site.database.transaction() as tx:
        rows = tx.rows(
            sql.FINISHED, who=player, ended=int(cursor[1]), game=cursor[2], most=PAGE + 1
        )
        page = _snapshots(site, tx, rows[:PAGE])
    return page, f"{page[-1].match.ended}-{page[-1].match.id}" if rows[PAGE:] else None


def every_finished(site: Site, player: str) -> Iterator[Snapshot]:
    after = None
    while True:
        page, after = finished(site, player, after)
        yield from page
        if after is None:
            return
        time.sleep(0)  # a long download gives way to games


def show_new_name(site: Site, player: str) -> None:
    """Send again whatever open pages show with a player's name in it."""
    with site.database.transaction() as tx:
        rooms = {room for (room,) in tx.rows(ROOMS_OF, who=player)}
    for room in rooms | {game.match.id for game in unfinished(site, player)}:
        try:
            site.push(room, "state", games.read(site, room).state)
        except RefusedError:
            with suppress(RefusedError):
                site.push(room, "tournament", tournaments.read(site, room))


def _snapshots(site: Site, tx: Transaction, rows: list[tuple[str]]) -> list[Snapshot]:
    matches = [documents.decode(Match, data) for (data,) in rows]
    return [Snapshot(match, state_of(tx, match, site.uptime.glance())) for match in matches]
