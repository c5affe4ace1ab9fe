"""Our own links, as they come back from a chat: with whatever was typed after them."""

import re
from urllib.parse import urlencode

from flask import current_app, redirect, request
from werkzeug.exceptions import HTTPException
from werkzeug.wrappers import Response as Redirect

from ttt_app.web.pages.frame import routes

_PATH = re.compile(r"(?:/[A-Za-z0-9]+)+|/(?=[\W_]*$)")
_QUERY = re.compile(r"[?#][\w%+=&.,-]*", re.ASCII)


@routes.before_app_request
def drop_what_follows() -> Redirect | None:
    """A page's path holds only letters and digits, so it ends where they do."""
    is_file = request.url_rule and "." in request.url_rule.rule
    page = _page_at(request.path) if request.method in ("GET", "HEAD") and not is_file else None
    return redirect(page) if page and page != request.path else None


def drop_end_of_query() -> Redirect | None:
    """A position's link ends in a letter or a digit."""
    name, value = next(reversed(request.args.to_dict().items()), ("", ""))
    kept = value.removesuffix(re.split(r"[^\W_]", value)[-1])
    query = urlencode(request.args.to_dict() | {name: kept})
    return redirect(f"{request.path}?{query}") if kept != value else None


def pasted_link(text: str) -> str | None:
    """The page that a link in a text leads to. It is always this site's, whatever host it names."""
    for word in text.split():
        _host, slash, path = word.split("//", 1)[-1].partition("/")
        if ("//" in word or path) and (page := _page_at(slash + path)):
            rest = _QUERY.match(slash + path, len(page))
            return page + (rest[0] if rest else "")
    return None


def _page_at(path: str) -> str | None:
    if not (found := _PATH.match(path)):
        return None
    try:
        endpoint, _values = current_app.url_map.bind("").match(found[0])
    except HTTPException:
        return None
    return found[0] if endpoint.startswith("pages.") else None
