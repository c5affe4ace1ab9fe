"""The passcode of a site that has one: how a browser or a program shows that it knows it."""

import hmac
import unicodedata
from contextlib import suppress
from urllib.parse import quote

from flask import Request, redirect
from werkzeug.wrappers import Response

from ttt.words import t
from ttt_app.refusal import RefusedError
from ttt_app.site.quotas import Caller
from ttt_app.site.services import Site
from ttt_app.store.keys import read_key
from ttt_app.transport.remote import address_of
from ttt_app.web.callers import COOKIE_SECONDS, came_over_https


class Passcode:
    def __init__(self, site: Site, passcode: str) -> None:
        self._quotas = site.quotas
        self._key = read_key(site.database, "passcode").encode()
        # Without the key nobody can make a cookie, so cookies are no way to try passcodes.
        self._proof = self._sign(passcode)
        # A host's ports share their cookies, so each database has a name of its own.
        self._cookie = f"ttt_pass_{self._sign('')[:8]}"

    def require(self, sent: Request, offered: object = None) -> None:
        """Refuse, unless the request has the cookie or the header, or `offered` is right."""
        for name in (self._cookie, f"{self._cookie}_https"):
            if hmac.compare_digest(sent.cookies.get(name, "").encode(), self._proof.encode()):
                return
        typed = offered if isinstance(offered, str) else _header_of(sent)
        if not typed:
            message = t("This site needs a passcode. Reload the page to type it.")
            raise RefusedError("unauthorized", message)
        self._try(sent, typed)

    def let_in(self, sent: Request) -> Response:
        """Answer the form, which is posted to the very page that was asked for."""
        self._try(sent, sent.form["passcode"])
        # The path has one leading slash, and once quoted no backslash, so it names no other site.
        path, query = quote(sent.path), quote(sent.query_string, safe="%&=+,/")
        response = redirect(f"{path}?{query}" if query else path, 303)
        secure = came_over_https()  # plain HTTP could not replace a Secure cookie of the same name
        name = f"{self._cookie}_https" if secure else self._cookie
        response.set_cookie(
            name, self._proof, COOKIE_SECONDS, httponly=True, samesite="Lax", secure=secure
        )
        return response

    def _try(self, sent: Request, typed: str) -> None:
        def is_right() -> bool:
            return hmac.compare_digest(self._sign(typed), self._proof)

        if not self._quotas.guess("wrong passcodes", Caller(None, address_of(sent)), is_right):
            raise RefusedError(
                "unauthorized", t("That is not the passcode. Check it, and try again.")
            )

    def _sign(self, text: str) -> str:
        tidied = unicodedata.normalize("NFC", text).strip().encode()
        return hmac.digest(self._key, tidied, "sha256").hex()


def _header_of(sent: Request) -> str:
    """WSGI reads every header as Latin-1, in which only some clients write."""
    header = sent.headers.get("X-Passcode", "")
    with suppress(UnicodeError):
        return header.encode("latin-1").decode()
    return header
