"""What happens around every HTTP request: its origin, quota and passcode, headers and errors."""

import re

from flask import Blueprint, Response, current_app, g, make_response, render_template, request
from werkzeug.exceptions import HTTPException
from werkzeug.wrappers import Response as Redirect

from ttt.words import t
from ttt_app.refusal import Json, RefusedError, fault, malformed
from ttt_app.transport.json_limits import too_large
from ttt_app.web.addresses import is_own_origin
from ttt_app.web.api.actions import add_state
from ttt_app.web.callers import caller, require_shown_player, site
from ttt_app.web.passcode import Passcode
from ttt_app.web.wording import asked_language

routes = Blueprint("guard", __name__)

POLICY = (
    "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'"
)
MOST_HOST_CHARACTERS = 300  # it goes into invitations, and so into QR codes
_HOST = re.compile(r"[\w.-]+(:\d+)?", re.ASCII)
_OPEN_TO_ALL = ("assets.static_file", "api.health")
# Any other address may show a name, and so is kept out of search engines.
_INDEXED = (
    *_OPEN_TO_ALL,
    "pages.home",
    "pages.new_game",
    "pages.analysis",
    "pages.puzzle_page",
    "pages.lab",
    "pages.new_tournament",
)


@routes.before_app_request
def admit() -> Redirect | None:
    # Werkzeug drops a name with an underscore, which browsers and home networks allow.
    if not request.host and _HOST.fullmatch(sent := request.headers.get("Host", "")):
        request.host = sent
    if len(request.host) > MOST_HOST_CHARACTERS:
        raise malformed("the Host header is too long")
    origin = request.headers.get("Origin")
    is_write = request.method not in ("GET", "HEAD")
    if is_write and origin and not is_own_origin(site.settings, origin, request.host):
        message = t("Another site’s page cannot act here. Behind a proxy, set --public-url.")
        raise RefusedError("forbidden", message)
    if request.endpoint in _OPEN_TO_ALL:
        return None
    if site.quotas.enforced:
        site.quotas.spend("requests", caller())
    passcode: Passcode | None = current_app.extensions["passcode"]
    if passcode:
        if _is_passcode_form():
            return passcode.let_in(request)
        passcode.require(request)
    g.is_admitted = True
    if is_write:
        require_shown_player()
    return None


def _is_for_programs() -> bool:
    return request.path.startswith(("/api", "/healthz"))


def _is_passcode_form() -> bool:
    return request.method == "POST" and not _is_for_programs() and "passcode" in request.form


@routes.app_template_global()
def is_indexed() -> bool:
    return request.endpoint in _INDEXED


@routes.after_app_request
def finish(response: Response) -> Response:
    headers = response.headers
    headers["X-Content-Type-Options"] = "nosniff"
    if response.mimetype in ("text/html", "image/svg+xml"):
        headers["Content-Security-Policy"] = POLICY
        headers["Referrer-Policy"] = "same-origin"
    if not is_indexed():
        headers["X-Robots-Tag"] = "noindex"
    headers.setdefault("Cache-Control", "no-store")
    return response


@routes.app_errorhandler(RefusedError)
def refuse(refusal: RefusedError) -> Response:
    # Whoever is turned away before the passcode is checked must not be shown a game.
    may_see = g.get("is_admitted") or not site.settings.passcode
    if may_see and request.view_args and request.endpoint in ("api.act", "api.review"):
        add_state(site, request.view_args["game_id"], refusal)
    if _is_for_programs():
        return refusing(refusal, refusal.reply(asked_language()))
    if not may_see and refusal.code in ("unauthorized", "rate_limited"):
        problem = refusal.message if request.method == "POST" else None
        return refusing(refusal, render_template("passcode.html", problem=problem))
    return refusing(refusal, render_template("error.html", refusal=refusal))


def refusing(refusal: RefusedError, content: str | Json) -> Response:
    response = make_response(content, refusal.status)
    if "retry_after" in refusal.details:
        response.headers["Retry-After"] = refusal.details["retry_after"]
    return response


@routes.app_errorhandler(HTTPException)
def refuse_http(error: HTTPException) -> Response:
    refusals = {
        404: RefusedError("not_found", t("There is nothing at this address.")),
        405: RefusedError(
            "method_not_allowed", t("This address does not take {method}.", method=request.method)
        ),
        413: too_large(),
        500: fault(),
    }
    return refuse(refusals.get(error.code or 0, malformed(error.name)))
