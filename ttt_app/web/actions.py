"""One way to perform a game's actions, for HTTP and Socket.IO both."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Literal

from msgspec import Struct

from ttt_app.games import bots, presence
from ttt_app.games import changes as games
from ttt_app.games.actions import ACTIONS, Hint, Join, own_seats
from ttt_app.quotas import Caller
from ttt_app.refusal import Json, RefusedError
from ttt_app.site import Site
from ttt_app.store import ids
from ttt_app.web.bodies import parse
from ttt_app.web.callers import require_player

Reaction = Literal["hello", "nice", "oops", "thinking", "good_game"]


class React(Struct):
    reaction: Reaction


def perform(site: Site, caller: Caller, name: str, game_id: str, sent: object) -> Json:
    if name == "react":
        return _react(site, caller, game_id, parse(React, sent))
    if name not in ACTIONS:
        raise ids.no_such("action")
    action = parse(ACTIONS[name], sent)
    require_player(caller)
    if isinstance(action, Hint):
        site.quotas.spend("analyses", caller)
        with site.quotas.holding("analyses", caller):
            match, state = games.act(site, game_id, caller, action)
            return {"ok": True, "state": state, "cell": bots.choose(site, match, "hard")}
    state = games.act(site, game_id, caller, action).state
    if isinstance(action, Join):
        with suppress(RefusedError):  # the seat is taken, whether or not others hear of it
            presence.announce(site, game_id)
    return {"ok": True, "state": state}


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
        refusal.details["state"] = games.read(site, game_id).state


def _react(site: Site, caller: Caller, game_id: str, request: React) -> Json:
    """A reaction is passed on and never stored."""
    player = require_player(caller)
    match, state = games.read(site, game_id)
    mark = match.rules.marks[own_seats(match, player, even_if_out=True)[0]]
    site.quotas.spend("reactions", caller)
    site.push(game_id, "reaction", {"game": game_id, "mark": mark, "reaction": request.reaction})
    return {"ok": True, "state": state}
