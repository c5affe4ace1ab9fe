"""The short codes that people type in place of a link."""

from ttt_app.games.queries import GAMES
from ttt_app.store import ids
from ttt_app.store.database import Database
from ttt_app.tournaments.queries import TOURNAMENTS


def page_with_code(database: Database, typed: str) -> str:
    code = ids.read_code(typed)
    with database.transaction() as tx:
        if game := GAMES.with_code(tx, code):
            return f"/g/{game}"
        if tournament := TOURNAMENTS.with_code(tx, code):
            return f"/t/{tournament}"
    lasting = "A code stops working when its game starts, or its tournament ends"
    raise ids.no_such(f"code: check its letters. {lasting}")
