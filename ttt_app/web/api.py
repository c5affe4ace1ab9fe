"""The JSON routes for games."""

from flask import Blueprint

from ttt_app.games import changes as games
from ttt_app.games import reviews as coach
from ttt_app.games.setup import NewGame
from ttt_app.refusal import Json
from ttt_app.web.actions import perform
from ttt_app.web.bodies import body, sent
from ttt_app.web.callers import caller, lasting_site, require_player, site

routes = Blueprint("api", __name__)


@routes.get("/healthz")
def health() -> Json:
    site.uptime.now()  # refuses if the heartbeat has stopped and cannot be written
    return {"ok": True}


@routes.post("/api/games")
def create_game() -> tuple[Json, int]:
    request = body(NewGame)
    require_player()
    return games.create(site, caller(), request), 201


@routes.get("/api/games/<game_id>")
def read_game(game_id: str) -> Json:
    return games.read(site, game_id).state


@routes.post("/api/games/<game_id>/<action>")
def act(game_id: str, action: str) -> Json:
    return perform(site, caller(), action, game_id, sent())


@routes.get("/api/games/<game_id>/review")
def review(game_id: str) -> tuple[Json, int]:
    reply = coach.review(lasting_site(), caller(), game_id)
    return reply, 200 if "moves" in reply else 202


@routes.post("/api/analysis")
def analysis() -> Json:
    return coach.analysis(site, caller(), body(coach.Position))
