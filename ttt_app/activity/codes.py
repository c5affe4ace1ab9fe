"""The short codes that people type in place of a link."""

from ttt.words import joined, t
from ttt_app.games.queries import GAMES
from ttt_app.refusal import RefusedError
from ttt_app.site.quotas import Caller
from ttt_app.site.services import Site
from ttt_app.store import ids
from ttt_app.tournaments.queries import TOURNAMENTS


def page_with_code(site: Site, caller: Caller, typed: str) -> str:
    if page := site.quotas.guess("wrong codes", caller, lambda: _find(site, ids.read_code(typed))):
        return page
    cause = t("There is no such code: check its letters.")
    lasting = t("A code stops working when its game starts, or its tournament ends.")
    raise RefusedError("not_found", joined([cause, lasting]))


def _find(site: Site, code: str) -> str | None:
    # Both are always asked, so that a right code cannot overtake the wrong ones sent before it.
    with site.database.transaction() as tx:
        game, tournament = GAMES.with_code(tx, code), TOURNAMENTS.with_code(tx, code)
    return f"/g/{game}" if game else tournament and f"/t/{tournament}"
