"""Who is asking: the token, and the cookie that carries it."""

from typing import cast

from flask import Request, Response, current_app, g, request
from werkzeug.local import LocalProxy

from ttt_app.players import identity
from ttt_app.quotas import Caller
from ttt_app.refusal import RefusedError
from ttt_app.site import Site
from ttt_app.transport.remote import address_of

COOKIE = "ttt_token"
COOKIE_SECONDS = 400 * 86_400  # the longest that browsers allow; every visit renews it


def lasting_site() -> Site:
    """For work that outlives the request, as `site` does not."""
    return cast(Site, current_app.extensions["ttt"])


site = cast(Site, LocalProxy(lasting_site))


def token_of(sent: Request) -> str | None:
    scheme, _, token = sent.headers.get("Authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else sent.cookies.get(COOKIE)


def caller() -> Caller:
    if "caller" not in g:
        g.caller = Caller(identity.identify(site.database, token_of(request)), address_of(request))
    return cast(Caller, g.caller)


def require_player(who: Caller | None = None) -> str:
    player = (who or caller()).player
    if player is None:
        raise RefusedError("unauthorized", "You are signed out. Reload the page to carry on.")
    return player


def require_shown_player() -> None:
    """A page names the player that it shows, since another tab may have changed the cookie."""
    shown = request.headers.get("X-Player")
    if shown and caller().player not in (shown, None):
        message = "This browser has become another player. Reload the page to carry on as them."
        raise RefusedError("other_player", message)


def with_cookie(response: Response, token: str) -> Response:
    """Set the cookie; an empty token removes it."""
    # The header needs no trust: a false one costs only its sender a cookie.
    schemes = (request.scheme, request.headers.get("X-Forwarded-Proto"), site.settings.public_url)
    is_https = any(scheme and scheme.startswith("https") for scheme in schemes)
    seconds = COOKIE_SECONDS if token else 0
    response.set_cookie(COOKIE, token, seconds, httponly=True, samesite="Lax", secure=is_https)
    return response
