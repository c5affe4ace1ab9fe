"""What waits for a player. It is derived from the database, and so cannot fall out of step."""

import heapq
from dataclasses import dataclass, field
from typing import NamedTuple, NotRequired, TypedDict

from ttt_app.activity import alerts, posting
from ttt_app.games.match import Match
from ttt_app.games.played import unfinished_games
from ttt_app.games.queries import GAMES
from ttt_app.refusal import RefusedError
from ttt_app.site.hub import EVERYTHING
from ttt_app.site.services import Site
from ttt_app.store.database import Transaction
from ttt_app.tournaments.queries import tournaments_of

KINDS = ("tournament", "turn", "challenge", "offer", "result", "notice")  # the most pressing first
LATEST = 20  # the games in which nothing waits that a socket is told of


class ItemShown(TypedDict):
    kind: str
    game: str
    tournament: NotRequired[str | None]


class Inbox(TypedDict):
    items: list[ItemShown]
    games: dict[str, str]  # the status of each, by id
    tournaments: dict[str, str]
    unseen: NotRequired[dict[str, int]]  # the versions that a notification is about to tell of


class Waiting(NamedTuple):
    """A game to go back to, and the kinds of thing that wait there, if any do."""

    match: Match
    kinds: list[str]


class _Seated(NamedTuple):
    turn_at: float
    status: str
    items: list[ItemShown]


@dataclass(slots=True)
class _Contents:
    """What an inbox was made from. It is kept for a socket, so that a move reads one game."""

    seated: dict[str, _Seated] = field(default_factory=dict)
    posted: list[tuple[str, str]] = field(default_factory=list)
    tournaments: dict[str, str] = field(default_factory=dict)

    def update(self, tx: Transaction, player: str, changed: set[str]) -> None:
        if EVERYTHING in changed:
            self.seated, matches = {}, unfinished_games(tx, player)
        else:
            matches = [GAMES.load(tx, game) for game in changed]
        is_only_play = EVERYTHING not in changed
        for match in matches:
            before = self.seated.pop(match.id, None)
            is_only_play &= before is not None and before.status == match.status
            if match.is_shared and _is_in(match, player) and not match.outcome:
                items = [_item(kind, match) for kind in _waiting_in(match, player)]
                self.seated[match.id] = _Seated(match.turn_at, match.status, items)
        if not is_only_play:
            self.posted = posting.posted_to(tx, player)
            self.tournaments = {event.id: event.status for event in tournaments_of(tx, player)}

    def shown(self, is_whole: bool) -> Inbox:
        seated = self.seated
        items = [item for game in seated.values() for item in game.items]
        latest = seated if is_whole else heapq.nlargest(LATEST, seated, lambda id: seated[id][0])
        games = {id: seated[id].status for id in (*latest, *(item["game"] for item in items))}
        items += [{"kind": kind, "game": game} for game, kind in self.posted if kind in KINDS]
        games |= {game: posting.STATUS[kind] for game, kind in self.posted}
        # In an order that only a change of content changes, so that equal inboxes compare equal.
        items.sort(key=lambda item: (KINDS.index(item["kind"]), item["game"]))
        return {"items": items, "games": games, "tournaments": self.tournaments}


def entries(tx: Transaction, player: str) -> list[Waiting]:
    """The most pressing first, and then those that the player was at most lately."""
    playing = (each for each in unfinished_games(tx, player) if _is_in(each, player))
    found = {match.id: (match, _waiting_in(match, player)) for match in playing}
    for game, kind in posting.posted_to(tx, player):
        found.setdefault(game, (GAMES.load(tx, game), []))[1].append(kind)
    listed = [
        Waiting(match, [kind for kind in KINDS if kind in kinds]) for match, kinds in found.values()
    ]
    return sorted(listed, key=lambda entry: [kind not in entry.kinds for kind in KINDS])


def waiting_at(tx: Transaction, match: Match, player: str) -> list[str]:
    """The kinds of thing that wait in one game."""
    if match.status == "playing":
        return _waiting_in(match, player) if _is_in(match, player) else []
    posted = posting.posted_to(tx, player)
    return [kind for kind in KINDS if (match.id, kind) in posted]


def read(site: Site, player: str, is_whole: bool = True) -> Inbox:
    with site.database.transaction() as tx:
        (contents := _Contents()).update(tx, player, {EVERYTHING})
    return contents.shown(is_whole)


def send_stirred(site: Site) -> None:
    """Wait until some inboxes may have changed, and send those that have."""
    hub = site.hub
    stirred = hub.take_stirred()
    try:
        latest = {player: _read_changes(site, player, stirred[player]) for player in stirred}
        site.database.settle()
    except RefusedError:
        hub.hear(EVERYTHING, list(stirred))  # for when the database is back
        raise
    for player, waiting in latest.items():
        sent = hub.inboxes[player].sent if player in hub.inboxes else {}
        if waiting and (behind := tuple(socket for socket in sent if sent[socket] != waiting)):
            sent.update(dict.fromkeys(behind, waiting))
            hub.push_here(behind, "inbox", waiting)


def _read_changes(site: Site, player: str, changed: set[str]) -> Inbox | None:
    if not (followed := site.hub.inboxes.get(player)):
        return None
    if not isinstance(followed.contents, _Contents):
        followed.contents, changed = _Contents(), {EVERYTHING}
    with site.database.transaction() as tx:
        followed.contents.update(tx, player, changed)
        unseen = alerts.unseen(tx, player)
    waiting = followed.contents.shown(is_whole=False)
    return {**waiting, "unseen": unseen} if unseen else waiting


def see_game(site: Site, player: str, match: Match) -> None:
    """The game itself has been shown, so how it ended is news no longer."""
    see_versions(site, player, {match.id: match.version})
    if match.outcome:
        with site.database.transaction(write=True, sync=False) as tx:
            was_news = posting.drop_news(tx, match.id, player)
        if was_news:
            site.hub.stir([player], match.id)


def see_versions(site: Site, player: str, shown: dict[str, int]) -> None:
    """A visible page has shown what waits in these games, so it needs no notification."""
    with site.database.transaction() as tx:
        games = alerts.unseen(tx, player).keys() & shown
    for game in games:
        with site.database.transaction(write=True, sync=False) as tx:
            GAMES.lock(tx, game)  # first, as in a move, or the two could deadlock
            alerts.see(tx, player, game, shown[game])


def is_to_move(match: Match, player: str) -> bool:
    mover = match.seats[match.mover]
    return match.status == "playing" and (mover.player, mover.out) == (player, None)


def _is_in(match: Match, player: str) -> bool:
    return any(seat.player == player and not seat.out for seat in match.seats)


def _waiting_in(match: Match, player: str) -> list[str]:
    waits = {
        "tournament": match.tournament,
        "turn": not match.tournament and is_to_move(match, player),
        "offer": match.offer and player in match.offer.awaited,
    }
    return [kind for kind, is_so in waits.items() if is_so]


def _item(kind: str, match: Match) -> ItemShown:
    if kind == "tournament":
        return {"kind": kind, "game": match.id, "tournament": match.tournament}
    return {"kind": kind, "game": match.id}
