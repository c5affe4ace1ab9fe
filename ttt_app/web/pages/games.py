"""The pages. Each gets its first data with it, and never changes anything by being fetched."""

from flask import Blueprint, Response, g, jsonify, redirect, render_template, request
from flask.blueprints import BlueprintSetupState
from werkzeug.wrappers import Response as Redirect

from ttt import Rules
from ttt.bots import BOTS, LEVELS
from ttt.known import bot_label
from ttt.lab.fifteen import SQUARE
from ttt.notation import cell_name
from ttt.rules import MAX_SIZE, MIN_SIZE
from ttt.variants import VARIANTS
from ttt_app.activity import history, rivals
from ttt_app.activity.codes import page_with_code
from ttt_app.activity.leaving import can_drop
from ttt_app.activity.posting import is_shared
from ttt_app.games import changes as games
from ttt_app.games import reviews
from ttt_app.games.featured import FEATURED, climbs, openings
from ttt_app.games.results import result_for
from ttt_app.games.setup import MOST_CLAIM_AFTER
from ttt_app.games.view import rules_of
from ttt_app.players import identity, naming
from ttt_app.refusal import Json, RefusedError
from ttt_app.settings import UNTIMED_CLAIM_AFTER
from ttt_app.tournaments.changes import entered_by, read_setting
from ttt_app.web.addresses import Link, link_for_others
from ttt_app.web.callers import caller, credentials, site, with_cookie
from ttt_app.web.guard import refusing, under_a_field
from ttt_app.web.pages.assets import asset
from ttt_app.web.pages.lessons import deeper_game, lesson
from ttt_app.web.pages.pictures import crop

routes = Blueprint("pages", __name__)
routes.add_app_template_global(cell_name)
routes.add_app_template_global(zip)
routes.add_app_template_global(bot_label)
routes.add_app_template_global(lesson)
routes.add_app_template_global(crop)
routes.add_app_template_global(result_for)
routes.add_app_template_global(can_drop)
routes.add_app_template_global(is_shared)

SIZES = range(MIN_SIZE, MAX_SIZE + 1)


@routes.record_once
def share_constants(setup: BlueprintSetupState) -> None:
    classic = rules_of(Rules())
    setup.app.jinja_env.globals.update(
        square=SQUARE,
        sizes=SIZES,
        bots=BOTS,
        variants=VARIANTS,
        classic=classic,
        featured=FEATURED,
        levels=LEVELS,
    )


@routes.app_template_global()
def link(path: str) -> Link:
    return link_for_others(site.settings, request.host_url, path)


@routes.app_context_processor
def common() -> Json:
    patience = site.settings.claim_after_or(UNTIMED_CLAIM_AFTER)
    return {
        "me": g.get("me"),
        "may_type_name": g.get("may_type_name", False),
        "claim_after": patience if patience <= MOST_CLAIM_AFTER else None,
    }


@routes.before_app_request
def recognise() -> None:
    is_page = request.endpoint in ("lab.page", "puzzles.page")
    if is_page or request.blueprint in ("pages", "tournament_pages"):
        g.me = caller().player
        g.may_type_name = naming.may_type(site, g.me)


@routes.after_app_request
def renew_cookie(response: Response) -> Response:
    if g.get("me") and (cookie := credentials().cookie):
        return with_cookie(response, request.cookies[cookie])
    return response


@routes.get("/")
def home(code_error: str | None = None) -> str:
    return render_template(
        "home.html",
        data={"games": openings()},
        games=history.unfinished(site, g.me) if g.me else [],
        tournaments=entered_by(site, g.me) if g.me else [],
        rivals=rivals.recent(site, g.me) if g.me else [],
        name=_own_name(),
        code_error=code_error,
    )


@routes.get("/join")
def join() -> Redirect:
    try:
        return redirect(page_with_code(site, caller(), request.args.get("code", "")[:100]))
    except RefusedError as refusal:
        return refusing(refusal, home(under_a_field(refusal)))


@routes.get("/new")
def new_game() -> str:
    return render_template("new.html")


@routes.get("/g/<game_id>")
def game(game_id: str) -> str:
    match, state = games.read(site, game_id)
    away_seconds = (
        site.settings.claim_after_or() if match.claim_after is None else match.claim_after
    )
    data = {
        "state": state,
        "awaySeconds": away_seconds,
        "bots": rules_of(match.rules)["bots"],
        "goal": VARIANTS[match.rules.variant].goal.format(k=match.rules.k),
        "deeper": deeper_game(match.rules),
    }
    if match.tournament:
        data["setting"] = read_setting(site, match.tournament, match.id, g.me)
    return render_template("game.html", data=data, review_seconds=reviews.REVIEW_SECONDS)


@routes.get("/analysis")
def analysis() -> str:
    return render_template("analysis.html")


@routes.get("/me")
def own_page() -> Redirect | str:
    return redirect(f"/p/{g.me}") if g.me else render_template("newcomer.html")


@routes.get("/p/<player>")
def player_page(player: str) -> str:
    profile = identity.profile(site.database, player)
    after = request.args.get("after")
    page, cursor = history.finished(site, player, g.me, after) if g.me else ([], None)
    rivalry = rivals.between(site, g.me, player) if g.me not in (None, player) else None
    return render_template(
        "player.html",
        player=profile,
        games=page,
        cursor=cursor,
        climbs=climbs(profile["ladders"]),
        rivalry=rivalry,
    )


@routes.get("/continue")
def continue_here() -> str:
    return render_template("continue.html", name=_own_name())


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


def _own_name() -> str | None:
    return identity.profile(site.database, g.me)["name"] if g.me else None
