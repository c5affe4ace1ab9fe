"""The pages. Each gets its first data with it, and never changes anything by being fetched."""

from functools import cache

from flask import Blueprint, Response, g, jsonify, redirect, render_template, request
from werkzeug.wrappers import Response as Redirect

from ttt import Rules
from ttt.fifteen import SQUARE
from ttt.known import is_unbeatable, known_value
from ttt.notation import cell_name
from ttt.rules import MAX_SIZE, MIN_SIZE
from ttt.tournament import FORMATS
from ttt_app.play import coach, documents, games, history, names, players, tournaments
from ttt_app.play.results import result_for
from ttt_app.play.tournament import GRACE_SECONDS
from ttt_app.refusal import Json, RefusedError
from ttt_app.web.addresses import Link, link_for_others
from ttt_app.web.assets import asset
from ttt_app.web.callers import COOKIE, caller, site, with_cookie

routes = Blueprint("pages", __name__)
routes.add_app_template_global(cell_name)
routes.add_app_template_global(result_for)


@routes.app_template_global()
def link(path: str) -> Link:
    return link_for_others(site.settings, request.host_url, path)


@routes.app_context_processor
def common() -> Json:
    return {"me": g.get("me"), "square": SQUARE, "bot_names": names.BOTS}


@routes.before_app_request
def recognise() -> None:
    if request.blueprint == "pages" or request.endpoint == "lab.page":
        g.me = caller().player


@routes.after_app_request
def renew_cookie(response: Response) -> Response:
    if g.get("me") and COOKIE in request.cookies:
        return with_cookie(response, request.cookies[COOKIE])
    return response


@routes.get("/")
def home(code_error: str | None = None) -> str:
    unfinished = history.unfinished(site, g.me) if g.me else []
    states = [game.state for game in unfinished]
    return render_template("home.html", unfinished=states, code_error=code_error)


@routes.get("/join")
def join() -> Redirect | tuple[str, int]:
    site.quotas.spend("codes", caller())
    try:
        with site.database.transaction() as tx:
            kind, key = documents.find_code(tx, request.args.get("code", "")[:100])
    except RefusedError as refusal:
        return home(refusal.message), refusal.status
    return redirect(f"/g/{key}" if kind == "game" else f"/t/{key}")


@routes.get("/new")
def new_game() -> str:
    return render_template("new.html", known=_known_boards())


@routes.get("/g/<game_id>")
def game(game_id: str) -> str:
    state = games.read(site, game_id).state
    return render_template("game.html", state=state, review_seconds=coach.REVIEW_SECONDS)


@routes.get("/analysis")
def analysis() -> str:
    return render_template("analysis.html")


@routes.get("/tournaments")
def new_tournament() -> str:
    return render_template("tournaments.html", formats=FORMATS, known=_known_boards())


@routes.get("/t/<key>")
def tournament(key: str) -> str:
    event = tournaments.read(site, key)
    return render_template("tournament.html", event=event, grace=GRACE_SECONDS)


@routes.get("/leaderboard")
def leaderboard() -> str:
    return render_template("leaderboard.html", leaders=players.leaderboard(site.database))


@routes.get("/me")
def own_page() -> Redirect | str:
    return redirect(f"/p/{g.me}") if g.me else render_template("newcomer.html")


@routes.get("/p/<player>")
def player_page(player: str) -> str:
    profile = players.profile(site.database, player)
    page, cursor = history.finished(site, player, request.args.get("after"))
    return render_template("player.html", player=profile, games=page, cursor=cursor)


@routes.get("/continue")
def continue_here() -> str:
    return render_template("continue.html")


@routes.get("/manifest.webmanifest")
def manifest() -> Response:
    icons = [
        {"src": asset(f"img/icon-{size}.png"), "sizes": f"{size}x{size}", "type": "image/png"}
        for size in (192, 512)
    ]
    response = jsonify(
        name="ttt: tic-tac-toe",
        short_name="ttt",
        start_url="/",
        display="standalone",
        background_color="#faf5ec",
        theme_color="#faf5ec",
        icons=icons,
    )
    response.mimetype = "application/manifest+json"
    return response


@cache
def _known_boards() -> Json:
    """By "size,k": the result with best play, and the marks on which the top bot never loses."""
    boards = (Rules(n, k) for n in range(MIN_SIZE, MAX_SIZE + 1) for k in range(MIN_SIZE, n + 1))
    return {
        f"{rules.size},{rules.k}": {
            "value": known_value(rules),
            "unbeatable": [mark for mark in rules.marks if is_unbeatable(rules, mark)],
        }
        for rules in boards
        if known_value(rules)
    }
