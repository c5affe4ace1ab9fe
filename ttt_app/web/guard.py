"""What happens around every HTTP request: its origin, its quota, headers and errors."""

from flask import Blueprint, Response, jsonify, make_response, render_template, request
from werkzeug.exceptions import HTTPException

from ttt_app.refusal import RefusedError
from ttt_app.transport.json_limits import too_large
from ttt_app.web.actions import add_state
from ttt_app.web.addresses import is_own_origin
from ttt_app.web.callers import caller, require_shown_player, site

routes = Blueprint("guard", __name__)

POLICY = (
    "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'"
)
MOST_HOST_CHARACTERS = 300  # it goes into invitations, and so into QR codes
_UNMETERED = ("assets.static_file", "api.health")


@routes.before_app_request
def admit() -> None:
    if len(request.host) > MOST_HOST_CHARACTERS:
        raise RefusedError("bad_request", "The Host header is too long.")
    origin = request.headers.get("Origin")
    is_write = request.method not in ("GET", "HEAD")
    if is_write and origin and not is_own_origin(site.settings, origin, request.host):
        message = "Another site's page cannot act here. Behind a proxy, set --public-url."
        raise RefusedError("forbidden", message)
    if site.quotas.enforced and request.endpoint not in _UNMETERED:
        site.quotas.spend("requests", caller())
    if is_write:
        require_shown_player()


@routes.after_app_request
def finish(response: Response) -> Response:
    headers = response.headers
    headers["X-Content-Type-Options"] = "nosniff"
    if response.mimetype in ("text/html", "image/svg+xml"):
        headers["Content-Security-Policy"] = POLICY
        headers["Referrer-Policy"] = "same-origin"
    headers.setdefault("Cache-Control", "no-store")
    return response


@routes.app_errorhandler(RefusedError)
def refuse(refusal: RefusedError) -> Response:
    if request.view_args and request.endpoint in ("api.act", "api.review"):
        add_state(site, request.view_args["game_id"], refusal)
    if request.path.startswith(("/api", "/healthz")):
        response = jsonify(refusal.reply())
    else:
        response = make_response(render_template("error.html", refusal=refusal))
    response.status_code = refusal.status
    if "retry_after" in refusal.details:
        response.headers["Retry-After"] = refusal.details["retry_after"]
    return response


@routes.app_errorhandler(HTTPException)
def refuse_http(error: HTTPException) -> Response:
    refusals = {
        404: RefusedError("not_found", "There is nothing at this address."),
        405: RefusedError("method_not_allowed", f"This address does not take {request.method}."),
        413: too_large(),
        500: RefusedError("unavailable", "Something went wrong on the server. Try again."),
    }
    unreadable = RefusedError("bad_request", "The request could not be read.")
    return refuse(refusals.get(error.code or 0, unreadable))
