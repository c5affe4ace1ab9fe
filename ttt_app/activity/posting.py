"""Which games wait for a player who has no seat in them that is still in play.

Seats find a player's unfinished games. A notice finds the rest: a challenge, a game that they
host, a rematch on offer, and a result that they have not seen.
"""

from ttt_app.games.match import Match
from ttt_app.games.queries import listeners
from ttt_app.players import queries
from ttt_app.players.queries import Notice
from ttt_app.store.database import Transaction


def is_shared(match: Match) -> bool:
    """Whether anybody else could be waiting. A bot does not mind, so it is in no inbox."""
    return bool(match.tournament or len(match.people) > 1 or any(s.is_open for s in match.seats))


def invitee(match: Match) -> str | None:
    """Whom an open seat is kept for."""
    return next((seat.invited for seat in match.seats if seat.invited and seat.is_open), None)


def concerned(*versions: Match) -> set[str]:
    """The players whose inboxes a game may be in."""
    return {
        player
        for match in versions
        if is_shared(match)
        for player in (*match.people, match.creator, invitee(match))
        if player
    }


def post(tx: Transaction, before: Match | None, match: Match, actor: str | None = None) -> None:
    """Runs in the transaction that adds or changes a game. A plain move writes nothing."""
    old, new = _standing(before) if before else set(), _standing(match)
    for notice in old - new:
        queries.drop_notice(tx, match.id, notice)
    for notice in new - old:
        queries.add_notice(tx, match.id, notice)
    has_ended = before and not before.outcome and match.outcome and not match.cancelled
    if has_ended and is_shared(match):
        witnesses = {actor, *(listener.player for listener in listeners(tx, match.id))}
        for player in set(match.people) - witnesses:
            queries.add_notice(tx, match.id, Notice(player, "result"))
    elif actor and match.outcome:
        queries.drop_notice(tx, match.id, Notice(actor, "result"))


def _standing(match: Match) -> set[Notice]:
    if match.status == "waiting":
        roles = (match.creator, "host"), (invitee(match), "challenge")
        return {Notice(who, kind) for who, kind in roles if who and who not in match.people}
    if match.outcome and match.offer:
        return {Notice(player, "offer") for player in match.offer.awaited}
    return set()
