"""The table of what can be done to a game, for HTTP and Socket.IO both."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any, Literal

from msgspec import Struct

from ttt.bots import TOP
from ttt_app.games import actions, bots, changes, presence
from ttt_app.games.rights import own_seats
from ttt_app.refusal import Json, RefusedError
from ttt_app.site.quotas import Caller
from ttt_app.site.services import Site
from ttt_app.store import ids
from ttt_app.web.api.bodies import parse
from ttt_app.web.callers import require_player


class React(Struct):
    reaction: Literal["hello", "nice", "oops", "thinking", "good_game"]


def _change(site: Site, caller: Caller, game_id: str, action: actions.Action) -> Json:
    return {"state": changes.act(site, game_id, caller, action).state}


def _join(site: Site, caller: Caller, game_id: str, action: actions.Join) -> Json:
    reply = _change(site, caller, game_id, action)
    with suppress(RefusedError):  # the seat is taken, whether or not others hear of it
        presence.announce(site, game_id)
    return reply


def _hint(site: Site, caller: Caller, game_id: str, action: actions.Hint) -> Json:
    site.quotas.spend("analyses", caller)
    with site.quotas.holding("analyses", caller):
        match, state = changes.act(site, game_id, caller, action)
        return {"state": state, "cell": bots.choose(site, match, TOP)}


def _react(site: Site, caller: Caller, game_id: str, request: React) -> Json:
    """A reaction is passed on and never stored."""
    match, state = changes.read(site, game_id)
    mark = match.rules.marks[own_seats(match, require_player(caller), even_if_out=True)[0]]
    site.quotas.spend("reactions", caller)
    site.push(game_id, "reaction", {"game": game_id, "mark": mark, "reaction": request.reaction})
    return {"state": state}


# By name: the type of the request's body, and what to do with it.
ACTIONS: dict[str, tuple[type[Struct], Callable[[Site, Caller, str, Any], Json]]] = {
    "join": (actions.Join, _join),
    "fill": (actions.Fill, _change),
    "cancel": (actions.Cancel, _change),
    "abort": (actions.Abort, _change),
    "move": (actions.Play, _change),
    "resign": (actions.Resign, _change),
    "claim": (actions.Claim, _change),
    "offer": (actions.Propose, _change),
    "answer": (actions.Answer, _change),
    "redo": (actions.Redo, _change),
    "hint": (actions.Hint, _hint),
    "react": (React, _react),
}


def perform(site: Site, caller: Caller, name: str, game_id: str, sent: object) -> Json:
    if name not in ACTIONS:
        raise ids.no_such("action")
    kind, run = ACTIONS[name]
    request = parse(kind, sent)
    require_player(caller)
    return {"ok": True, **run(site, caller, game_id, request)}


@contextmanager
def showing_state(site: Site, game_id: str) -> Iterator[None]:
    """Add the game's state to a refusal, so that the client can put itself right."""
    try:
        yield
    except RefusedError as refusal:
        add_state(site, game_id, refusal)
        raise


def add_state(site: Site, game_id: str, refusal: RefusedError) -> None:
    with suppress(RefusedError):
        refusal.details["state"] = changes.read(site, game_id).state
