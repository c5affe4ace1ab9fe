"""A reaction is passed on, and never stored."""

from typing import Literal

from msgspec import Struct

from ttt_app.games import changes
from ttt_app.games.rights import own_seats
from ttt_app.refusal import Json
from ttt_app.site.quotas import Caller
from ttt_app.site.services import Site


class React(Struct):
    reaction: Literal["hello", "nice", "oops", "thinking", "good_game"]


def react(site: Site, caller: Caller, game_id: str, request: React) -> Json:
    match, state = changes.read(site, game_id)
    mark = match.marks[own_seats(match, caller.player or "", even_if_out=True)[0]]
    site.quotas.spend("reactions", caller)
    shown = {"game": game_id, "mark": mark, "reaction": request.reaction}
    site.hub.push(game_id, "reaction", shown)
    return {"state": state}
