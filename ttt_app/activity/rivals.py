"""The people whom a player has finished a game with, and so may challenge."""

from collections import Counter
from typing import NamedTuple

from ttt_app.games import played
from ttt_app.games.match import Match
from ttt_app.players import queries
from ttt_app.site.services import Site
from ttt_app.store.database import Transaction

MOST_RECENT = 3
_DECIDED = {("win", "loss"), ("loss", "win"), ("draw", "draw")}


class Rival(NamedTuple):
    id: str
    name: str
    challenge: str | None  # the game, while one of the two has yet to answer the other


def recent(site: Site, player: str) -> list[Rival]:
    with site.database.transaction() as tx:
        met = played.latest_opponents(tx, player)[:MOST_RECENT]
        return [_rival(tx, player, other, name) for other, name in met]


def between(site: Site, player: str, other: str) -> tuple[Rival, Counter[str]] | None:
    """The other as a rival, and the player's results against them. None if they are no rival."""
    with site.database.transaction() as tx:
        matches = played.games_between(tx, player, other)
        if not (matches and (name := queries.present_name(tx, other))):
            return None
        score = Counter(filter(None, (_result(match, player, other) for match in matches)))
        return _rival(tx, player, other, name), score


def _rival(tx: Transaction, player: str, other: str, name: str) -> Rival:
    open_ones = played.challenges_to(tx, player, other) or played.challenges_to(tx, other, player)
    return Rival(other, name, open_ones[0].id if open_ones else None)


def _result(match: Match, player: str, other: str) -> str | None:
    """None for partners, and for two who both lost to a third."""
    own, theirs = ([seat.player for seat in match.seats].index(who) for who in (player, other))
    results = match.result_of(own), match.result_of(theirs)
    is_between_them = match.side(own) != match.side(theirs) and results in _DECIDED
    return results[0] if is_between_them else None
