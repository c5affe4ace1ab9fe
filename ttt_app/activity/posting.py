"""Keeping inboxes up to date as games change.

Seats find a player's unfinished games. The rest is posted: a challenge, a game that they host, a
rematch on offer, and a result or a notice that they have not seen.
"""

import time
from typing import NamedTuple

from sqlalchemy import bindparam, case, delete, func, insert, or_, select, text, union

from ttt_app.activity import alerts
from ttt_app.games.changes import Changed
from ttt_app.games.match import Match
from ttt_app.store.database import Transaction
from ttt_app.store.tables import asks, inbox, seats

MOST_OF_A_KIND = 100
MOST_FROM_ONE = 5  # challenges in an inbox; offers of a rematch; unanswered ones that notify
STATUS = {
    **dict.fromkeys(("host", "challenge"), "waiting"),
    **dict.fromkeys(("offer", "result", "notice"), "finished"),
}

_row = inbox.c
_own = _row.player == bindparam("who")
_is_news = or_(_row.kind == "result", _row.kind == "notice")
_ADD = insert(inbox)
_drop = delete(inbox).where(_own, _row.game == bindparam("key"))
_DROP = _drop.where(_row.kind == bindparam("what"))
_DROP_NEWS = _drop.where(_is_news)
_place = func.row_number().over(partition_by=(_row.kind, _row.sender), order_by=_row.created.desc())
_placed = select(inbox, _place.label("place")).where(_own).subquery().c
_POSTED = (
    select(_placed.game, _placed.kind)
    .where(_placed.place <= case((_placed.sender.is_(None), MOST_OF_A_KIND), else_=MOST_FROM_ONE))
    .order_by(_placed.created.desc())
)
_own_games = select(seats.c.game).where(seats.c.player == bindparam("who"))
_WAITING_ON = union(
    _own_games.where(seats.c.ended.is_(None)),
    _own_games.join(inbox, _row.game == seats.c.game).where(_row.kind == "offer"),
    select(_row.game).where(_own | (_row.sender == bindparam("who")), ~_is_news),
)
_ASK = text("""
    INSERT INTO asks (player, sender, created) SELECT :who, :by, :wall
    WHERE (SELECT count(*) FROM asks WHERE player = :who AND sender = :by) < :most
""")
_ANSWER = delete(asks).where(asks.c.player == bindparam("who"), asks.c.sender == bindparam("by"))


class Item(NamedTuple):
    player: str
    kind: str
    sender: str | None = None  # of a challenge or an offer


def on_game_change(changed: Changed) -> None:
    """A plain move writes nothing, unless whoever is next has asked for notifications."""
    site, tx, before, match, actor, now = changed
    if not (concerned := concerned_by(before or match) | concerned_by(match)):
        return
    old, new = standing(before) if before else set(), standing(match)
    news = _news(before, match, actor) if before and match.outcome else set()
    if before and before.outcome and actor:  # whoever acts has seen how it ended
        drop_news(tx, match.id, actor)
    gone, fresh = old - new, news | (new - old)
    if before and before.status != "playing":
        _unpost(tx, match, gone)
    if match.status != "playing":
        # A new offer overtakes a refusal.
        _unpost(tx, match, {Item(item.player, "notice") for item in fresh})
        for item in fresh:
            tx.run(_ADD, game=match.id, created=time.time(), **item._asdict())
    elif before and len(match.moves) < len(before.moves):  # a new turn, even for the same player
        fresh = new
    for player, _kind, sender in gone:
        if sender and player == actor:
            tx.run(_ANSWER, who=player, by=sender)
    for item in fresh:
        if item.player != actor and _may_ring(tx, item):
            alerts.add(tx, match, item.player, now)
    # A tournament's game is in the inbox whoever is to move, so a plain move changes nothing.
    if old != new or not match.tournament:
        tx.then(lambda: site.hub.stir(concerned, match.id))


def _unpost(tx: Transaction, match: Match, items: set[Item]) -> None:
    for player, kind, _sender in items:
        tx.run(_DROP, key=match.id, who=player, what=kind)


def _may_ring(tx: Transaction, item: Item) -> bool:
    """Anyone can ask and withdraw for ever, so only a few asks ring until one is answered."""
    player, kind, sender = item
    if sender:
        return tx.run(_ASK, who=player, by=sender, wall=time.time(), most=MOST_FROM_ONE) > 0
    return kind != "host"


def drop_news(tx: Transaction, game: str, player: str) -> bool:
    """Whether there was any."""
    return tx.run(_DROP_NEWS, key=game, who=player) > 0


def posted_to(tx: Transaction, player: str) -> list[tuple[str, str]]:
    """The game and the kind of each, the latest first. No kind or sender crowds out another."""
    return tx.rows(_POSTED, who=player)


def games_waiting_on(tx: Transaction, player: str) -> list[str]:
    """Every game of theirs that is unfinished, or has a rematch on offer."""
    return [game for (game,) in tx.rows(_WAITING_ON, who=player)]


def concerned_by(match: Match) -> set[str]:
    """The players whose inboxes a game may be in."""
    players = (*match.people, match.creator, match.invitee) if match.is_shared else ()
    return set(filter(None, players))


def standing(match: Match) -> set[Item]:
    """What a game waits for as it stands. Only while it is not being played is that posted."""
    if match.status == "waiting":
        roles = (match.creator, "host", None), (match.invitee, "challenge", match.creator)
        return {Item(who, kind, by) for who, kind, by in roles if who and who not in match.people}
    items, mover = set(), match.seats[match.mover]
    if offer := match.offer:
        items = {Item(player, "offer", match.seats[offer.seat].player) for player in offer.awaited}
    if match.outcome:
        return items
    if match.tournament:
        return items | {Item(player, "tournament") for player in match.people}
    return items | {Item(mover.player, "turn")} if mover.player and not mover.out else items


def _news(before: Match, match: Match, actor: str | None) -> set[Item]:
    """What has just ended, for all but whoever ended it: no socket shows that anyone looked."""
    kind, players = "notice", set[str | None](match.people)
    if before.outcome:
        offer = before.offer
        if not offer or match.offer or match.next_game or match.seats[offer.seat].player == actor:
            return set()
        players -= set(offer.awaited)
    elif not match.cancelled:
        kind = "result"
    elif before.status == "waiting":
        players.add(match.creator)
    return {Item(player, kind) for player in players if player and player != actor}
