"""Reading and writing the JSON in which games and tournaments are stored."""

from typing import TypeVar

import msgspec

from ttt_app.games.match import Match
from ttt_app.store import ids
from ttt_app.store.database import Transaction
from ttt_app.store.documents import GAMES, TOURNAMENTS, Documents
from ttt_app.tournaments.tournament import Tournament

Document = TypeVar("Document", Match, Tournament)

# The codes differ in length, so one box on the home page can take both.
_KINDS: dict[type, tuple[Documents, str, int]] = {
    Match: (GAMES, "game", 6),
    Tournament: (TOURNAMENTS, "tournament", 5),
}


def encode(value: object) -> str:
    return msgspec.json.encode(value).decode()


def decode(kind: type[Document], data: str) -> Document:
    return msgspec.json.decode(data, type=kind)


def fetch(tx: Transaction, kind: type[Document], key: str, lock: bool = False) -> str:
    """The stored JSON, or a refusal."""
    queries, noun, _ = _KINDS[kind]
    data: str | None = None
    if ids.is_id(key):
        data = tx.value(queries.lock if lock else queries.read, key=key)
    if data is None:
        raise ids.no_such(noun)
    return data


def load(tx: Transaction, kind: type[Document], key: str, lock: bool = False) -> Document:
    return decode(kind, fetch(tx, kind, key, lock))


def unused_code(tx: Transaction, kind: type[Document]) -> str:
    queries, _, length = _KINDS[kind]
    while tx.row(queries.by_code, code=(code := ids.new_code(length))):
        pass
    return code


def find_code(tx: Transaction, typed: str) -> tuple[str, str]:
    """What a short code opens, as "game" or "tournament", and its id."""
    code = ids.read_code(typed)
    for queries, noun, _ in _KINDS.values():
        if key := tx.value(queries.by_code, code=code):
            return noun, key
    raise ids.no_such("code: check its letters. A code stops working when play starts")
