"""The JSON routes for tournaments."""

from flask import Blueprint, Response, request

from ttt_app.refusal import Json
from ttt_app.store.documents import encode
from ttt_app.tournaments import actions
from ttt_app.tournaments import changes as tournaments
from ttt_app.tournaments.setup import NewTournament
from ttt_app.web.api.bodies import body
from ttt_app.web.callers import caller, id_to_create, require_player, site
from ttt_app.web.wording import asked_language

routes = Blueprint("tournaments", __name__, url_prefix="/api/tournaments")

ACTIONS: dict[str, type[actions.Action]] = {
    "join": actions.Join,
    "pause": actions.Pause,
    "bots": actions.AddBot,
    "remove": actions.Remove,
    "restore": actions.Restore,
    "start": actions.Start,
    "end": actions.End,
}


@routes.post("")
def create() -> tuple[Response, int]:
    settings, creator = body(NewTournament), require_player()
    site.quotas.spend("tournaments", caller())
    key = tournaments.create(site, creator, settings, asked_language().code, id_to_create())
    return read(key), 201


@routes.get("/<key>")
def read(key: str) -> Response:
    return Response(encode(tournaments.read(site, key)), mimetype="application/json")


@routes.post(f"/<key>/<any({', '.join(ACTIONS)}):name>")
def act(key: str, name: str) -> Json | Response:
    action, player = body(ACTIONS[name]), require_player()
    if isinstance(action, actions.AddBot):
        site.quotas.spend("bots in tournaments", caller())
    tournaments.act(site, key, player, action, id_to_create())
    return {"ok": True} if "quiet" in request.args else read(key)
