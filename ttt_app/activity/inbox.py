"""What waits for a player. It is derived from the database whenever it is asked for."""

from typing import NamedTuple, NotRequired, TypedDict

from ttt_app.activity import posting
from ttt_app.games.match import Match
from ttt_app.games.played import unfinished_games
from ttt_app.refusal import RefusedError
from ttt_app.site.services import Site
from ttt_app.store.database import Transaction
from ttt_app.tournaments.queries import tournaments_of

KINDS = ("tournament", "turn", "challenge", "offer", "result")  # the most pressing first


class ItemShown(TypedDict):
    kind: str
    game: str
    tournament: NotRequired[str | None]


class Inbox(TypedDict):
    items: list[ItemShown]
    games: dict[str, str]  # the status of each, by id
    tournaments: dict[str, str]


class Waiting(NamedTuple):
    """A game to go back to, and the kinds of thing that wait there, if any do."""

    match: Match
    kinds: list[str]


def entries(tx: Transaction, player: str) -> list[Waiting]:
    """The most pressing first, and then those that the player was at most lately."""
    playing = (each for each in unfinished_games(tx, player) if _is_in(each, player))
    found = {match.id: (match, _waiting_in(match, player)) for match in playing}
    for match, kind in posting.posted_to(tx, player):
        found.setdefault(match.id, (match, set()))[1].add(kind)
    listed = [
        Waiting(match, [kind for kind in KINDS if kind in kinds]) for match, kinds in found.values()
    ]
    return sorted(listed, key=lambda entry: [kind not in entry.kinds for kind in KINDS])


def read(site: Site, player: str) -> Inbox:
    with site.database.transaction() as tx:
        shared = [entry for entry in entries(tx, player) if entry.match.is_shared]
        entered = tournaments_of(tx, player)
    # In an order that only a change of content changes, so that equal inboxes compare equal.
    shared.sort(key=lambda entry: entry.match.id)
    return {
        "items": [_item(kind, match) for kind in KINDS for match, kinds in shared if kind in kinds],
        "games": {match.id: match.status for match, _kinds in shared},
        "tournaments": {event.id: event.status for event in entered},
    }


def send_stirred(site: Site) -> None:
    """Wait until some inboxes may have changed, and send those that have."""
    hub = site.hub
    players = hub.take_stirred()
    try:
        latest = {player: read(site, player) for player in players}
        site.database.settle()
    except RefusedError:
        hub.hear("stir", players)  # for when the database is back
        raise
    for player, waiting in latest.items():
        sent = hub.inboxes.get(player, {})
        if behind := tuple(socket for socket in sent if sent[socket] != waiting):
            sent.update(dict.fromkeys(behind, waiting))
            hub.push_here(behind, "inbox", waiting)


def see_result(site: Site, player: str, game_id: str) -> None:
    with site.database.transaction(write=True) as tx:
        was_news = posting.drop(tx, game_id, posting.Item(player, "result"))
    if was_news:
        site.hub.stir([player])


def _is_in(match: Match, player: str) -> bool:
    return any(seat.player == player and not seat.out for seat in match.seats)


def _waiting_in(match: Match, player: str) -> set[str]:
    mover = match.seats[match.mover]
    waits = {
        "tournament": match.tournament,
        "turn": not match.tournament
        and match.status == "playing"
        and (mover.player, mover.out) == (player, None),
        "offer": match.offer and player in match.offer.awaited,
    }
    return {kind for kind, is_so in waits.items() if is_so}


def _item(kind: str, match: Match) -> ItemShown:
    if kind == "tournament":
        return {"kind": kind, "game": match.id, "tournament": match.tournament}
    return {"kind": kind, "game": match.id}
