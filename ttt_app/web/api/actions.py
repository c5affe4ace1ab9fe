"""The table of what can be done to a game, for HTTP and Socket.IO both."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

from msgspec import Struct

from ttt.words import t
from ttt_app.games import actions, bots, changes, presence, reactions
from ttt_app.refusal import Json, RefusedError
from ttt_app.site.quotas import Caller
from ttt_app.site.services import Site
from ttt_app.web.api.bodies import parse
from ttt_app.web.callers import require_player


def _change(site: Site, caller: Caller, game_id: str, action: actions.Action) -> Json:
    return {"state": changes.act(site, game_id, caller, action).state}


def _join(site: Site, caller: Caller, game_id: str, action: actions.Join) -> Json:
    reply = _change(site, caller, game_id, action)
    presence.announce(site, game_id)
    return reply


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
    "restart": (actions.Restart, _change),
    "redo": (actions.Redo, _change),
    "hint": (actions.Hint, bots.hint),
    "react": (reactions.React, reactions.react),
}


def perform(site: Site, caller: Caller, name: str, game_id: str, sent: object) -> Json:
    if name not in ACTIONS:
        raise RefusedError("not_found", t("There is no such action."))
    kind, run = ACTIONS[name]
    request = parse(kind, sent)
    require_player(caller)
    return {"ok": True, **run(site, caller, game_id, request)}


@contextmanager
def showing_state(site: Site, game_id: object) -> Iterator[None]:
    """Add the game's state to a refusal, so that the client can put itself right."""
    try:
        yield
    except RefusedError as refusal:
        if isinstance(game_id, str):
            add_state(site, game_id, refusal)
        raise


def add_state(site: Site, game_id: str, refusal: RefusedError) -> None:
    with suppress(RefusedError):
        refusal.details["state"] = changes.read(site, game_id).state
