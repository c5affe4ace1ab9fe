"""Keeping inboxes up to date as games change.

Seats find a player's unfinished games. The rest is posted: a challenge, a game that they host, a
rematch on offer, and a result that they have not seen.
"""

import time
from typing import NamedTuple

from sqlalchemy import (
    bindparam,
    delete,
    insert,
    select,
    union,
)

from ttt_app.games.changes import Changed
from ttt_app.games.match import Match
from ttt_app.games.queries import GAMES, listeners
from ttt_app.store.database import Transaction
from ttt_app.store.tables import games, inbox, seats

_own = inbox.c.player == bindparam("who")
_ADD = insert(inbox)
_DROP = delete(inbox).where(
    _own, inbox.c.game == bindparam("key"), inbox.c.kind == bindparam("what")
)
_POSTED = (
    select(games.c.data, inbox.c.kind)
    .join(inbox)
    .where(_own)
    .order_by(inbox.c.created.desc())
    .limit(100)
)
_own_games = select(seats.c.game).where(seats.c.player == bindparam("who"))
_WAITING_ON = union(
    _own_games.where(seats.c.ended.is_(None)),
    _own_games.join(inbox, inbox.c.game == seats.c.game).where(inbox.c.kind == "offer"),
    select(inbox.c.game).where(_own, inbox.c.kind != "result"),
)


class Item(NamedTuple):
    player: str
    kind: str


def on_game_change(changed: Changed) -> None:
    """A plain move writes nothing."""
    site, tx, before, match, actor, _now = changed
    old, new = _standing(before) if before else set(), _standing(match)
    if before and not before.outcome and match.outcome and not match.cancelled and match.is_shared:
        witnesses = {actor, *(listener.player for listener in listeners(tx, match.id))}
        new |= {Item(player, "result") for player in set(match.people) - witnesses}
    elif actor and match.outcome:
        old.add(Item(actor, "result"))
    for item in old - new:
        drop(tx, match.id, item)
    for item in new - old:
        tx.run(_ADD, game=match.id, created=time.time(), **item._asdict())
    # A tournament's game is in the inbox whoever is to move, so a plain move changes nothing.
    if not (before and match.tournament) or match.outcome or match.offer != before.offer:
        tx.then(lambda: site.hub.stir(_concerned(before or match) | _concerned(match)))


def drop(tx: Transaction, game: str, item: Item) -> bool:
    """Whether there was one."""
    return tx.run(_DROP, key=game, who=item.player, what=item.kind) > 0


def posted_to(tx: Transaction, player: str) -> list[tuple[Match, str]]:
    """The game and the kind of each, the latest first."""
    return [(GAMES.decode(data), kind) for data, kind in tx.rows(_POSTED, who=player)]


def games_waiting_on(tx: Transaction, player: str) -> list[str]:
    """Every game of theirs that is unfinished, or has a rematch on offer."""
    return [game for (game,) in tx.rows(_WAITING_ON, who=player)]


def _concerned(match: Match) -> set[str]:
    """The players whose inboxes a game may be in."""
    players = (*match.people, match.creator, match.invitee) if match.is_shared else ()
    return set(filter(None, players))


def _standing(match: Match) -> set[Item]:
    if match.status == "waiting":
        roles = (match.creator, "host"), (match.invitee, "challenge")
        return {Item(who, kind) for who, kind in roles if who and who not in match.people}
    if match.outcome and match.offer:
        return {Item(player, "offer") for player in match.offer.awaited}
    return set()
