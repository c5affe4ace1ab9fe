"""What waits for a player. It is derived from the database, and so cannot fall out of step."""

from collections.abc import Container
from dataclasses import dataclass, field
from typing import NamedTuple, NotRequired, TypedDict

from ttt_app.activity import alerts, posting
from ttt_app.games.match import Match
from ttt_app.games.played import unfinished_games
from ttt_app.games.queries import GAMES
from ttt_app.refusal import RefusedError
from ttt_app.site.hub import EVERYTHING, Hub
from ttt_app.site.services import Site
from ttt_app.store.database import Transaction
from ttt_app.tournaments.queries import tournaments_of

KINDS = ("tournament", "turn", "challenge", "offer", "result", "notice")  # the most pressing first
LATEST = 20  # for a socket: of the games in which nothing waits and, if it is brief, of each kind


class ItemShown(TypedDict):
    kind: str
    game: str
    tournament: NotRequired[str | None]


class Inbox(TypedDict):
    items: list[ItemShown]
    games: dict[str, str]  # the status of each, by id
    tournaments: dict[str, str]
    unseen: NotRequired[dict[str, int]]  # the versions that a notification is about to tell of
    more: NotRequired[int]  # the games in which something waits that a brief inbox leaves out


class _Seated(NamedTuple):
    turn_at: float
    id: str
    status: str
    items: list[ItemShown]


@dataclass(slots=True)
class _Contents:
    """What an inbox was made from. It is kept for a socket, so that a move reads one game."""

    seated: dict[str, _Seated] = field(default_factory=dict)
    posted: list[tuple[str, str]] = field(default_factory=list)
    tournaments: dict[str, str] = field(default_factory=dict)

    def update(self, tx: Transaction, player: str, changed: set[str]) -> None:
        if is_only_play := EVERYTHING not in changed:
            matches = [GAMES.load(tx, game) for game in changed]
        else:
            self.seated, matches = {}, unfinished_games(tx, player)
        for match in matches:
            before = self.seated.pop(match.id, None)
            is_only_play &= before is not None and before.status == match.status
            if match.is_shared and match.seats_of(player) and not match.outcome:
                items = [_item(kind, match) for kind in kinds_in(match, player)]
                self.seated[match.id] = _Seated(match.turn_at, match.id, match.status, items)
        if not is_only_play:
            self.posted = posting.posted_to(tx, player)
            self.tournaments = {event.id: event.status for event in tournaments_of(tx, player)}

    def shown(self, is_whole: bool, is_brief: bool) -> Inbox:
        seated = sorted(self.seated.values(), reverse=True)
        waiting = [item for game in seated for item in game.items]
        waiting += [{"kind": kind, "game": game} for game, kind in self.posted if kind in KINDS]
        items, counts = [], dict.fromkeys(KINDS, 0)
        for item in waiting:
            counts[item["kind"]] += 1
            if not is_brief or counts[item["kind"]] <= LATEST:
                items.append(item)
        # In an order that a move does not change, so that equal inboxes compare equal.
        items.sort(key=lambda item: (KINDS.index(item["kind"]), item["game"]))
        more = {item["game"] for item in waiting} - {item["game"] for item in items}
        games = {game.id: game.status for game in seated[: None if is_whole else LATEST]}
        games |= {game.id: game.status for game in seated if game.items and game.id not in more}
        games |= {game: posting.STATUS[kind] for game, kind in self.posted if game not in more}
        inbox: Inbox = {"items": items, "games": games, "tournaments": self.tournaments}
        return {**inbox, "more": len(more)} if more else inbox


def kinds_in(match: Match, player: str, posted: Container[tuple[str, str]] = ()) -> list[str]:
    """What waits for a player in one game, given what has been posted to them."""
    own = {item.kind for item in posting.standing(match) if item.player == player}
    return [kind for kind in KINDS if kind in own or (match.id, kind) in posted]


def read(site: Site, player: str, is_whole: bool = True, is_brief: bool = False) -> Inbox:
    with site.database.transaction() as tx:
        (contents := _Contents()).update(tx, player, {EVERYTHING})
    return contents.shown(is_whole, is_brief)


def send_stirred(site: Site) -> None:
    """Wait until some inboxes may have changed, and send those that have."""
    hub, latest = site.hub, {}
    stirred = hub.take_stirred()
    try:
        with site.database.transaction() as tx:
            for player, changed in stirred.items():
                if followed := hub.inboxes.get(player):
                    if not isinstance(followed.contents, _Contents):
                        followed.contents, changed = _Contents(), {EVERYTHING}
                    followed.contents.update(tx, player, changed)
                    latest[player] = followed.contents, alerts.unseen(tx, player)
        site.database.settle()
    except RefusedError:
        hub.hear(EVERYTHING, list(stirred))  # for when the database is back
        raise
    for player, (contents, unseen) in latest.items():
        _send(hub, player, contents, unseen)


def _send(hub: Hub, player: str, contents: _Contents, unseen: dict[str, int]) -> None:
    sent = hub.inboxes[player].sent if player in hub.inboxes else {}
    for is_brief in {hub.visits[socket].is_brief for socket in sent}:
        waiting = contents.shown(is_whole=False, is_brief=is_brief)
        if unseen:
            waiting["unseen"] = unseen
        alike = (socket for socket in sent if hub.visits[socket].is_brief == is_brief)
        if behind := tuple(socket for socket in alike if sent[socket] != waiting):
            sent.update(dict.fromkeys(behind, waiting))
            hub.push_here(behind, "inbox", waiting)


def see_game(site: Site, player: str, match: Match) -> None:
    """The game itself has been shown, so how it ended is news no longer."""
    alerts.see(site, player, {match.id: match.version})
    if match.outcome:
        with site.database.transaction(write=True, sync=False) as tx:
            was_news = posting.drop_news(tx, match.id, player)
        if was_news:
            site.hub.stir([player], match.id)


def _item(kind: str, match: Match) -> ItemShown:
    if kind == "tournament":
        return {"kind": kind, "game": match.id, "tournament": match.tournament}
    return {"kind": kind, "game": match.id}
