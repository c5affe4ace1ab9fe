"""The address that a request comes from, as the limits count it, and its language."""

import ipaddress
import logging
from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import Request
from werkzeug.http import parse_list_header
from werkzeug.middleware.proxy_fix import ProxyFix

from ttt_app.languages import ENGLISH, Language, code_for, language

log = logging.getLogger(__name__)

LANGUAGE_COOKIE = "ttt_lang"

_MISFIT = (
    "A request's X-Forwarded-For had a length of %d, but --trusted-proxies is %d."
    " If your players come that way, set it to %d, or anyone can %s."
)


def address_of(sent: Request) -> str:
    """One household or school has a whole IPv6 /64, so that counts as one address."""
    try:
        address = ipaddress.ip_address(_without_port(sent.remote_addr or ""))
    except ValueError:
        return "unknown"
    if address.version == 4:
        return str(address)
    return str(address.ipv4_mapped or ipaddress.ip_network((int(address), 64), strict=False))


def language_of(sent: Request) -> Language:
    """The one that is chosen now, or was chosen before, or comes first in the browser's list."""
    chosen = sent.args.get("lang", ""), sent.cookies.get(LANGUAGE_COOKIE, "")
    tags = (*chosen, *(tag for tag, quality in sent.accept_languages if quality))
    return language(next(filter(None, map(code_for, tags)), ENGLISH))


def _without_port(address: str) -> str:
    """Some proxies forward 192.0.2.1:5000 or [2001:db8::1]:5000."""
    has_port = address.count(":") == 1 or "]:" in address
    return (address.rpartition(":")[0] if has_port else address).strip("[]")


def behind_proxies(app: WSGIApplication, trusted: int) -> WSGIApplication:
    """Take addresses from that many proxies, and say once if a request came another way."""
    fixed = ProxyFix(app, x_for=trusted) if trusted else app
    has_warned = False

    def checked(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        nonlocal has_warned
        # A health check comes straight to the server.
        if not has_warned and environ.get("PATH_INFO") != "/healthz":
            found = len(parse_list_header(environ.get("HTTP_X_FORWARDED_FOR", "")))
            if has_warned := found != trusted:
                risk = "pose as any address" if found < trusted else "use up everyone's limits"
                log.warning(_MISFIT, found, trusted, found, risk)
        return fixed(environ, start_response)

    return checked
