"""Players: a name and one secret token for each device. Only a token's hash is stored."""

import hashlib
import secrets
import time

import msgspec

from ttt.contests.rating import START
from ttt_app.games.results import Career
from ttt_app.players import names
from ttt_app.players import queries as sql
from ttt_app.refusal import Json, RefusedError
from ttt_app.store import ids
from ttt_app.store import stored as documents
from ttt_app.store.database import Database, Transaction

HANDOFF_SECONDS = 300


def create(database: Database, name: str | None) -> Json:
    player = ids.new_id()
    name = names.friendly_name() if name is None else names.clean_name(name)
    career = documents.encode(Career())
    with database.transaction(write=True) as tx:
        tx.run(sql.ADD, id=player, name=name, career=career, guest_since=time.time())
        return _sign_in(tx, player)


def identify(database: Database, token: str | None) -> str | None:
    """The id of the player who holds this token."""
    if not token:
        return None
    with database.transaction() as tx:
        player: str | None = tx.value(sql.BY_TOKEN, hash=_hash(token))
    return player


def profile(database: Database, player: str) -> Json:
    with database.transaction() as tx:
        row = tx.row(sql.READ, key=player) if ids.is_id(player) else None
    if row is None:
        raise ids.no_such("player")
    name, rating, stored = row
    career = msgspec.json.decode(stored, type=Career)
    return {
        "id": player,
        "name": name or names.FORGOTTEN,
        "rating": START if rating is None else rating,
        "ratings": career.ratings,
        "records": {who: record for who, record in career.records.items() if any(record.values())},
    }


def leaderboard(database: Database, most: int = 100) -> list[Json]:
    with database.transaction() as tx:
        rows = tx.rows(sql.LEADERS, most=most)
    return [{"id": player, "name": name, "rating": rating} for player, name, rating in rows]


def rename(database: Database, player: str, name: str) -> None:
    with database.transaction(write=True) as tx:
        tx.run(sql.SET, key=player, name=name)


def forget(database: Database, player: str) -> None:
    """Erase the name and sign every device out. The games stay, for their other players."""
    with database.transaction(write=True) as tx:
        tx.run(sql.SET, key=player, name=None)
        tx.run(sql.DROP_TOKENS, key=player)
        tx.run(sql.DROP_HANDOFFS, key=player)


def reset_names(database: Database, who: str) -> list[tuple[str, str]]:
    """Rename the player with this id or page, or all who have this name."""
    who = who.encode(errors="replace").decode()  # a terminal can pass bytes that are not text
    key = who.strip().partition("?")[0].rstrip("/").rpartition("/")[2]
    with database.transaction(write=True) as tx:
        rows = tx.rows(sql.CALLED, key=key, name=" ".join(who.split()))
        renamed = [(player, names.friendly_name()) for (player,) in rows]
        for player, name in renamed:
            tx.run(sql.SET, key=player, name=name)
    if not renamed:
        raise RefusedError("not_found", f"no player has the id or the name {who!r}")
    return renamed


def begin_handoff(database: Database, player: str) -> str:
    """A secret that makes one other device this player. It replaces any earlier one."""
    secret = secrets.token_urlsafe(24)
    expires = time.time() + HANDOFF_SECONDS
    with database.transaction(write=True) as tx:
        tx.run(sql.DROP_HANDOFFS, key=player)
        tx.run(sql.ADD_HANDOFF, hash=_hash(secret), player=player, expires=expires)
    return secret


def finish_handoff(database: Database, secret: str) -> Json:
    with database.transaction(write=True) as tx:
        player = tx.value(sql.HANDOFF, hash=_hash(secret), now=time.time())
        if player is None:
            message = "This link was used or has expired. Make a new one on your other device."
            raise RefusedError("not_found", message)
        tx.run(sql.DROP_HANDOFFS, key=player)
        return _sign_in(tx, player)


def _sign_in(tx: Transaction, player: str) -> Json:
    token = secrets.token_urlsafe(32)
    tx.run(sql.ADD_TOKEN, hash=_hash(token), player=player)
    return {"id": player, "name": tx.value(sql.NAME, key=player), "token": token}


def _hash(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()
