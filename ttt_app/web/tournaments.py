"""The JSON routes for tournaments."""

from flask import Blueprint
from msgspec import Struct

from ttt_app.refusal import Json
from ttt_app.tournaments import changes as tournaments
from ttt_app.web.bodies import body
from ttt_app.web.callers import caller, require_player, site

routes = Blueprint("tournaments", __name__, url_prefix="/api/tournaments")


class AddBot(Struct):
    bot: str


class Remove(Struct):
    entrant: str


@routes.post("")
def create() -> tuple[Json, int]:
    request, creator = body(tournaments.NewTournament), require_player()
    site.quotas.spend("tournaments", caller())
    return tournaments.create(site, creator, request), 201


@routes.get("/<key>")
def read(key: str) -> Json:
    return tournaments.read(site, key)


@routes.post("/<key>/<any(join, start, end):action>")
def act(key: str, action: str) -> Json:
    body(Struct)
    actions = {"join": tournaments.join, "start": tournaments.start, "end": tournaments.end}
    return actions[action](site, key, require_player())


@routes.post("/<key>/bots")
def add_bot(key: str) -> Json:
    bot = body(AddBot).bot
    player = require_player()
    site.quotas.spend("bots in tournaments", caller())
    return tournaments.add_bot(site, key, player, bot)


@routes.post("/<key>/remove")
def remove(key: str) -> Json:
    entrant = body(Remove).entrant
    return tournaments.remove(site, key, require_player(), entrant)
