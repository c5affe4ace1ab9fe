"""What a socket can emit: a subscription, or any of a game's actions."""

from collections.abc import Callable
from typing import Any, NamedTuple

from msgspec import Struct

from ttt_app.activity import inbox
from ttt_app.games import changes as games
from ttt_app.games import presence
from ttt_app.players import identity
from ttt_app.refusal import Json
from ttt_app.site.quotas import Caller
from ttt_app.site.services import Site
from ttt_app.tournaments import changes as tournaments
from ttt_app.tournaments import news
from ttt_app.web.api.actions import perform, showing_state
from ttt_app.web.api.bodies import parse
from ttt_app.web.callers import require_player


class OfGame(Struct):
    game: str


class OfTournament(Struct):
    tournament: str


class Socket(NamedTuple):
    site: Site
    server: Any
    id: str

    @property
    def player(self) -> str | None:
        """Whose it was when it connected."""
        visit = presence.visits.get(self.id)
        return visit.caller.player if visit else None

    def spend(self) -> None:
        self.site.quotas.spend("requests", presence.visits[self.id].caller)

    def caller(self) -> Caller:
        """Asked anew each time: the player may have been forgotten since connecting."""
        visit = presence.visits[self.id]
        return Caller(identity.identify(self.site.database, visit.token), visit.caller.address)

    def enter(self, room: str) -> bool:
        """Whether it is new to the room."""
        if is_new := presence.arrive(self.site, self.id, room):
            self.server.enter_room(self.id, room)
        return is_new


def respond(socket: Socket, event: str, sent: object) -> Json:
    if event in SUBSCRIPTIONS:
        return SUBSCRIPTIONS[event](socket, sent)
    game_id = parse(OfGame, sent).game
    with showing_state(socket.site, game_id):
        socket.spend()
        return perform(socket.site, socket.caller(), event, game_id, sent)


def _watch(socket: Socket, sent: object) -> Json:
    site, game_id = socket.site, parse(OfGame, sent).game
    with showing_state(site, game_id):
        socket.spend()
        games.require(site, game_id)
        # Only an arrival is news to the others, so watching over and over cannot flood them.
        audience = game_id if socket.enter(game_id) else socket.id
        site.push(audience, "presence", presence.read(site, game_id))
        # Read after subscribing, so that no change can fall between the two.
        player = socket.player
        match, state = games.open_for(site, game_id, player)
        if match.outcome and player and player in match.people:
            inbox.see_result(site, player, game_id)
        return {"ok": True, "state": state}


def _join(socket: Socket, sent: object) -> Json:
    """The action, with a player's socket subscribed first so that it misses nothing."""
    game_id = parse(OfGame, sent).game
    with showing_state(socket.site, game_id):
        if (caller := socket.caller()).player:
            _watch(socket, sent)
        else:
            socket.spend()
        return perform(socket.site, caller, "join", game_id, sent)


def _follow(socket: Socket, sent: object) -> Json:
    key = _subscribe(socket, sent, news.WHOLE)
    return {"ok": True, "tournament": tournaments.read(socket.site, key)}


def _news(socket: Socket, sent: object) -> Json:
    _subscribe(socket, sent, news.NEWS)
    return {"ok": True}


def _subscribe(socket: Socket, sent: object, kind: str) -> str:
    socket.spend()
    key = parse(OfTournament, sent).tournament
    news.follow(socket.site, socket.id, key, kind)
    return key


def _inbox(socket: Socket, _sent: object) -> Json:
    socket.spend()
    player = require_player(socket.caller())
    latest = inbox.read(socket.site, player)
    if socket.player:  # it may have closed while the database was busy
        socket.site.inboxes.follow(player, socket.id, latest)
    return {"ok": True, **latest}


SUBSCRIPTIONS: dict[str, Callable[[Socket, object], Json]] = {
    "watch": _watch,
    "join": _join,
    "follow": _follow,
    "inbox": _inbox,
    "news": _news,
}
