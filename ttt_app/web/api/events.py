"""What a socket can emit: a subscription, or any of a game's actions."""

from collections.abc import Callable
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct

from ttt_app.activity import alerts, inbox, posting
from ttt_app.games import changes as games
from ttt_app.games import presence
from ttt_app.refusal import Json
from ttt_app.site.quotas import Caller
from ttt_app.site.services import Site
from ttt_app.tournaments.news import News
from ttt_app.web.api.actions import perform, showing_state
from ttt_app.web.api.bodies import parse
from ttt_app.web.callers import require_player


class OfGame(Struct):
    game: str


class Watch(OfGame):
    hidden: bool = False  # the page is, and so has shown nobody anything


class OfInbox(Struct):
    brief: bool = False


class Seen(Struct):
    games: dict[str, Annotated[int, Meta(ge=0, lt=2**31)]]


class OfTournament(Struct):
    tournament: str


class Socket(NamedTuple):
    site: Site
    news: News
    id: str
    caller: Caller  # as when it connected: a player who is forgotten is hung up on


def respond(socket: Socket, event: str, sent: object) -> Json:
    with showing_state(socket.site, sent.get("game") if isinstance(sent, dict) else None):
        socket.site.quotas.spend("requests", socket.caller)
        if event == "join" and socket.caller.player:
            _watch(socket, sent)  # first, so that it misses nothing
        if event in SUBSCRIPTIONS:
            return {"ok": True, **SUBSCRIPTIONS[event](socket, sent)}
        return perform(socket.site, socket.caller, event, parse(OfGame, sent).game, sent)


def _watch(socket: Socket, sent: object) -> Json:
    asked = parse(Watch, sent)
    site, viewer = socket.site, None if asked.hidden else socket.caller.player
    presence.arrive(site, socket.id, asked.game, asked.hidden)
    if asked.hidden:
        games.note_absences(site, asked.game)
    # Read after subscribing, so that no change can fall between the two.
    match, state = games.open_for(site, asked.game, viewer)
    if viewer and viewer in posting.concerned_by(match):
        inbox.see_game(site, viewer, match)
    return {"state": state}


def _news(socket: Socket, sent: object) -> Json:
    socket.news.follow(socket.id, parse(OfTournament, sent).tournament)
    return {}


def _inbox(socket: Socket, sent: object) -> Json:
    player, is_brief = require_player(socket.caller), parse(OfInbox, sent or {}).brief
    latest = inbox.read(socket.site, player, is_whole=False, is_brief=is_brief)
    socket.site.hub.follow_inbox(player, socket.id, latest, is_brief)
    return dict(latest)


def _seen(socket: Socket, sent: object) -> Json:
    alerts.see(socket.site, require_player(socket.caller), parse(Seen, sent).games)
    return {}


SUBSCRIPTIONS: dict[str, Callable[[Socket, object], Json]] = {
    "watch": _watch,
    "inbox": _inbox,
    "seen": _seen,
    "news": _news,
}
