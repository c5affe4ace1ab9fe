"""The JSON routes for tournaments, and the pages under Compete."""

from flask import Blueprint, Response, g, render_template, request

from ttt import Rules
from ttt.contests.pairings import ARENA, FORMATS, round_count
from ttt_app.games.view import rules_of
from ttt_app.players import identity, leaderboard
from ttt_app.refusal import Json
from ttt_app.store.documents import encode
from ttt_app.tournaments import actions
from ttt_app.tournaments import changes as tournaments
from ttt_app.tournaments.setup import NewTournament
from ttt_app.tournaments.tournament import GRACE_SECONDS
from ttt_app.web.api.bodies import body
from ttt_app.web.callers import caller, require_player, site

routes = Blueprint("tournaments", __name__, url_prefix="/api/tournaments")
pages = Blueprint("tournament_pages", __name__)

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
    return read(tournaments.create(site, creator, settings)), 201


@routes.get("/<key>")
def read(key: str) -> Response:
    return Response(encode(tournaments.read(site, key)), mimetype="application/json")


@routes.post(f"/<key>/<any({', '.join(ACTIONS)}):name>")
def act(key: str, name: str) -> Json | Response:
    action, player = body(ACTIONS[name]), require_player()
    if isinstance(action, actions.AddBot):
        site.quotas.spend("bots in tournaments", caller())
    tournaments.act(site, key, player, action)
    return {"ok": True} if "quiet" in request.args else read(key)


@pages.get("/tournaments")
def new_tournament() -> str:
    rounds = {
        format: [round_count(format, entrants) for entrants in range(most + 1)]
        for format, most in FORMATS.items()
        if format != ARENA
    }
    return render_template("tournaments.html", data={"rounds": rounds, "grace": GRACE_SECONDS})


@pages.get("/t/<key>")
def tournament(key: str) -> str:
    event = tournaments.read_digest(site, key)
    name = identity.profile(site.database, g.me)["name"] if g.me else None
    is_spare = g.me and identity.is_nobody_yet(site.database, g.me)
    return render_template(
        "tournament.html",
        data={"digest": event, "most": FORMATS[event["format"]], "spareName": is_spare and name},
        bots=rules_of(Rules(event["size"], event["k"], variant=event["variant"]))["bots"],
        grace=GRACE_SECONDS,
        name=name,
    )


@pages.get("/leaderboard")
def leaders() -> str:
    return render_template("leaderboard.html", board=leaderboard.read(site.database, g.me))
