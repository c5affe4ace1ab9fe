"""The JSON routes for tournaments, and the pages under Compete."""

from flask import Blueprint, g, render_template
from msgspec import Struct

from ttt import Rules
from ttt.contests.pairings import FORMATS, round_count
from ttt_app.games.view import rules_of
from ttt_app.players import identity
from ttt_app.refusal import Json
from ttt_app.tournaments import changes as tournaments
from ttt_app.tournaments.tournament import GRACE_SECONDS
from ttt_app.web.bodies import body
from ttt_app.web.callers import caller, require_player, site

routes = Blueprint("tournaments", __name__, url_prefix="/api/tournaments")
pages = Blueprint("tournament_pages", __name__)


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


@pages.get("/tournaments")
def new_tournament() -> str:
    rounds = {
        format: [round_count(format, entrants) for entrants in range(most + 1)]
        for format, most in FORMATS.items()
    }
    data = {"rounds": rounds, "grace": GRACE_SECONDS}
    return render_template("tournaments.html", data=data)


@pages.get("/t/<key>")
def tournament(key: str) -> str:
    event = tournaments.read(site, key)
    bots = rules_of(Rules(event["size"], event["k"]))["bots"]
    data = {"tournament": event}
    name = identity.profile(site.database, g.me)["name"] if g.me else None
    return render_template("tournament.html", data=data, bots=bots, grace=GRACE_SECONDS, name=name)


@pages.get("/leaderboard")
def leaderboard() -> str:
    return render_template("leaderboard.html", leaders=identity.leaderboard(site.database))
