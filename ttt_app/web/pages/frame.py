"""What every page has: who is reading it, and what its template may use."""

from flask import Blueprint, Response, g, request
from flask.blueprints import BlueprintSetupState

from ttt import Rules
from ttt.bots import BOTS, LEVELS
from ttt.known import bot_label
from ttt.lab.fifteen import SQUARE
from ttt.notation import cell_name
from ttt.rules import MAX_SIZE, MIN_SIZE
from ttt.variants import VARIANTS
from ttt_app.activity.leaving import can_drop
from ttt_app.activity.notifications import notice_for
from ttt_app.games.featured import FEATURED, game_name
from ttt_app.games.results import result_for
from ttt_app.games.view import rules_of
from ttt_app.players import identity, naming
from ttt_app.refusal import Json
from ttt_app.web.addresses import Link, link_for_others
from ttt_app.web.callers import caller, credentials, site, with_cookie
from ttt_app.web.pages.lessons import lesson
from ttt_app.web.pages.pictures import crop

routes = Blueprint("pages", __name__)

# No shared cache may keep what is served here: it may renew a token, or need the passcode.
KEPT_PRIVATELY = {"Cache-Control": "private, max-age=86400"}


@routes.record_once
def share_with_templates(setup: BlueprintSetupState) -> None:
    functions = cell_name, bot_label, game_name, lesson, crop, result_for, can_drop, notice_for
    for function in functions:
        setup.app.add_template_global(function)
    setup.app.jinja_env.globals.update(
        zip=zip,
        square=SQUARE,
        sizes=range(MIN_SIZE, MAX_SIZE + 1),
        bots=BOTS,
        variants=VARIANTS,
        classic=rules_of(Rules()),
        featured=FEATURED,
        levels=LEVELS,
    )


@routes.app_template_global()
def link(path: str) -> Link:
    return link_for_others(site.settings, request.host_url, path)


@routes.app_context_processor
def common() -> Json:
    return {"me": g.get("me"), "may_type_name": g.get("may_type_name", False)}


@routes.before_request
def recognise() -> None:
    g.me = caller().player
    g.may_type_name = naming.may_type(site, g.me)


@routes.after_request
def renew_cookie(response: Response) -> Response:
    if g.get("me") and credentials().cookie:
        return with_cookie(response, credentials().token)
    return response


def own_name() -> str | None:
    return identity.own(site.database, g.me)["name"] if g.me else None
