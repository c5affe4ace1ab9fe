"""The JSON routes for games."""

from flask import Blueprint, request

from ttt_app.games import changes
from ttt_app.games.coach import reviews
from ttt_app.games.coach.analysis import Question, Written, analysis, written_position
from ttt_app.games.marks import as_shown
from ttt_app.games.setup import NewGame, WithRules
from ttt_app.games.state import State
from ttt_app.games.view import positions_of, rules_of
from ttt_app.refusal import Json
from ttt_app.web.api.actions import perform
from ttt_app.web.api.bodies import body, sent
from ttt_app.web.callers import caller, id_to_create, lasting_site, require_player, site
from ttt_app.web.wording import asked_language

routes = Blueprint("api", __name__)


class Table(WithRules):
    players: int = 2
    teams: bool = False


@routes.get("/healthz")
def health() -> Json:
    site.uptime.now()  # refuses if the heartbeat has stopped and cannot be written
    return {"ok": True}


@routes.post("/api/games")
def create_game() -> tuple[State, int]:
    request = body(NewGame)
    require_player()
    return changes.create(site, caller(), request, asked_language().code, id_to_create()), 201


@routes.get("/api/games/<game_id>")
def read_game(game_id: str) -> State:
    return changes.read(site, game_id).state


@routes.post("/api/games/<game_id>/<action>")
def act(game_id: str, action: str) -> Json:
    return perform(site, caller(), action, game_id, sent())


@routes.get("/api/games/<game_id>/positions")
def positions(game_id: str) -> Json:
    match = changes.read(site, game_id).match
    played = positions_of(match.rules, match.game.moves)
    return {"version": match.version, "positions": as_shown(match, played)}


@routes.get("/api/games/<game_id>/review")
def review(game_id: str) -> tuple[Json, int]:
    reply = reviews.review(lasting_site(), caller(), game_id, request.args.get("view"))
    return reply, 200 if "moves" in reply else 202


@routes.post("/api/analysis")
def analyse() -> Json:
    return analysis(site, caller(), body(Question))


@routes.post("/api/analysis/moves")
def read_written_moves() -> Json:
    return written_position(body(Written))


@routes.post("/api/rules")
def describe_rules() -> Json:
    table = body(Table)
    return rules_of(table.rules(table.players, table.teams))
