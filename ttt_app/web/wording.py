"""Messages become text as late as can be: in a template or a reply, in the asker's language."""

from collections.abc import Mapping
from typing import Any, cast

from flask import Flask, Response, g, request
from flask.json.provider import DefaultJSONProvider
from jinja2 import pass_eval_context
from werkzeug.local import LocalProxy

from ttt.words import Joined, Message, joined, t, tc, tn
from ttt_app.languages import Language, code_for, every_language
from ttt_app.players import names
from ttt_app.transport.remote import LANGUAGE_COOKIE, language_of
from ttt_app.web.callers import COOKIE_SECONDS


def install(app: Flask) -> None:
    every_language()  # read now, while no game is waiting
    app.json = _Json(app)
    app.jinja_env.finalize = _as_html
    app.jinja_env.globals.update(
        t=t,
        tn=tn,
        tc=tc,
        joined=joined,
        language=LocalProxy(asked_language),  # a global, since imported macros have no context
        every_language=every_language,
        bot_name=names.bot_name,
        bot_names=names.BOT_NAMES,
    )
    app.add_template_filter(shown_name)
    app.after_request(_finish)


def asked_language() -> Language:
    if "language" not in g:
        g.language = language_of(request)
    return cast(Language, g.language)


def _finish(response: Response) -> Response:
    """Remember a choice that was made on a page, and tell caches what the words depend on."""
    if response.mimetype == "text/html" and (code := code_for(request.args.get("lang", ""))):
        response.set_cookie(LANGUAGE_COOKIE, code, COOKIE_SECONDS, httponly=True, samesite="Lax")
    if "language" in g:
        response.vary.update(("Accept-Language", "Cookie"))
    return response


def shown_name(who: Mapping[str, Any]) -> object:
    """Of a seat or an entrant. Their own `name` is English, unless a player has it."""
    if who.get("forgotten"):
        return names.FORGOTTEN
    if who.get("bot") and not who.get("player"):
        return names.BOT_NAMES["unbeatable" if who.get("unbeatable") else who["bot"]]
    return who["name"]


class _Json(DefaultJSONProvider):
    @staticmethod
    def default(value: Any) -> Any:
        if isinstance(value, Message | Joined):
            return asked_language().say(value)
        return DefaultJSONProvider.default(value)


@pass_eval_context  # so that Jinja leaves even a constant until the language is known
def _as_html(_context: object, value: object) -> object:
    return asked_language().html(value) if isinstance(value, Message | Joined) else value
