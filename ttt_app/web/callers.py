"""Who is asking: the token, and the cookie that carries it."""

from typing import NamedTuple, cast

from flask import Request, Response, current_app, g, request
from werkzeug.local import LocalProxy

from ttt.words import t
from ttt_app.players import identity
from ttt_app.players.queries import signed_out
from ttt_app.refusal import RefusedError
from ttt_app.site.quotas import Caller
from ttt_app.site.services import Site
from ttt_app.store.database import Database
from ttt_app.store.ids import id_from
from ttt_app.transport.remote import address_of

COOKIE = "ttt_token"
# A host's ports share their cookies, so each ttt on it takes a name that the browser has free.
# A name made from the port or the database would be lost with a new port or a restored backup.
COOKIES = (COOKIE, *(f"{COOKIE}_{number}" for number in range(2, 21)))
COOKIE_SECONDS = 400 * 86_400  # the longest that browsers allow; every visit renews it


def lasting_site() -> Site:
    """For work that outlives the request, as `site` does not."""
    return cast(Site, current_app.extensions["ttt"])


site = cast(Site, LocalProxy(lasting_site))


class Credentials(NamedTuple):
    player: str | None = None
    cookie: str | None = None  # the name of the one that carried the token
    token: str = ""


def credentials_of(database: Database, sent: Request) -> Credentials:
    scheme, _, bearer = sent.headers.get("Authorization", "").partition(" ")
    offered: dict[str | None, str | None] = {name: sent.cookies.get(name) for name in COOKIES}
    if scheme.lower() == "bearer":
        offered = {None: bearer.strip()}
    for cookie, token in offered.items():
        if player := identity.identify(database, token):
            return Credentials(player, cookie, token or "")
    return Credentials()


def credentials() -> Credentials:
    if "credentials" not in g:
        g.credentials = credentials_of(site.database, request)
    return cast(Credentials, g.credentials)


def caller() -> Caller:
    return Caller(credentials().player, address_of(request))


def require_player(who: Caller | None = None) -> str:
    player = (who or caller()).player
    if player is None:
        raise signed_out()
    return player


def require_shown_player() -> None:
    """A page names the player that it shows, since another tab may have changed the cookie."""
    shown = request.headers.get("X-Player")
    if shown and caller().player not in (shown, None):
        message = t("This browser has changed player. Reload the page to carry on.")
        raise RefusedError("other_player", message)


def id_to_create() -> str | None:
    """When a connection resets, a browser sends even a POST again, and so does a player.

    Under one `Idempotency-Key` every copy names the same id, which the database takes only once.
    """
    key = request.headers.get("Idempotency-Key")
    return key and id_from(repr((credentials().token, key, request.path, request.get_data())))


def with_cookie(response: Response, token: str) -> Response:
    """Set the cookie; an empty token removes it."""
    is_https = came_over_https()
    # Plain HTTP can neither see nor replace a Secure cookie, so those are named from the far end.
    names = COOKIES[::-1] if is_https else COOKIES
    name = credentials().cookie or min(names, key=request.cookies.__contains__)
    seconds = COOKIE_SECONDS if token else 0
    response.set_cookie(name, token, seconds, httponly=True, samesite="Lax", secure=is_https)
    return response


def came_over_https() -> bool:
    """The headers need no trust: a false one costs only its sender a cookie."""
    public, headers = site.settings.public_url or "", request.headers
    is_to_public = public in (f"https://{request.host}", headers.get("Origin"))
    schemes = (request.scheme, headers.get("X-Forwarded-Proto", ""), public if is_to_public else "")
    return any(scheme.startswith("https") for scheme in schemes)
