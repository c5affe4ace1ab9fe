"""The people whom a player has finished a game with, and so may challenge."""

from collections import Counter
from typing import NamedTuple

from ttt_app.activity import inbox
from ttt_app.games import played
from ttt_app.games.match import Match
from ttt_app.players import queries
from ttt_app.site.services import Site

MOST_RECENT = 3
_DECIDED = {("win", "loss"), ("loss", "win"), ("draw", "draw")}


class Rival(NamedTuple):
    id: str
    name: str
    challenge: str | None  # the game, while one of the two has yet to answer the other


def recent(site: Site, player: str) -> list[Rival]:
    with site.database.transaction() as tx:
        waiting = [match for match, _kinds in inbox.entries(tx, player)]
        met = played.latest_opponents(tx, player)[:MOST_RECENT]
    return [Rival(*other, _challenge(waiting, player, other.id)) for other in met]


def between(site: Site, player: str, other: str) -> tuple[Rival, Counter[str]] | None:
    """The other as a rival, and the player's results against them. None if they are no rival."""
    with site.database.transaction() as tx:
        matches = played.games_between(tx, player, other)
        name = queries.present_name(tx, other)
        waiting = [match for match, _kinds in inbox.entries(tx, player)]
    if not (matches and name):
        return None
    score = Counter(filter(None, (_result(match, player, other) for match in matches)))
    return Rival(other, name, _challenge(waiting, player, other)), score


def _result(match: Match, player: str, other: str) -> str | None:
    """None for partners, and for two who both lost to a third."""
    own, theirs = ([seat.player for seat in match.seats].index(who) for who in (player, other))
    results = match.result_of(own), match.result_of(theirs)
    is_between_them = match.side(own) != match.side(theirs) and results in _DECIDED
    return results[0] if is_between_them else None


def _challenge(matches: list[Match], *pair: str) -> str | None:
    waiting = (match for match in matches if match.status == "waiting")
    return next((m.id for m in waiting if {m.creator, m.invitee} == set(pair)), None)
