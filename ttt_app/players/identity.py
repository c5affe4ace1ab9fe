"""Players: a name and one secret token for each device. Only a token's hash is stored."""

import hashlib
import math
import secrets
import time
from contextlib import suppress

from sqlalchemy import bindparam, delete, insert, select, update

from ttt.words import t
from ttt_app.languages import ENGLISH
from ttt_app.players import names, queries
from ttt_app.players.career import Career, played
from ttt_app.refusal import Json, RefusedError
from ttt_app.store import ids
from ttt_app.store.database import Database, Transaction
from ttt_app.store.documents import encode
from ttt_app.store.tables import handoffs, players, tokens

HANDOFF_SECONDS = 300
KEY_SECONDS = 60
VISIT_SECONDS = 86_400  # how often a guest's visits are recorded
NEVER = math.inf  # when a lasting handoff expires

_ADD_PLAYER, _ADD_TOKEN, _ADD_HANDOFF = insert(players), insert(tokens), insert(handoffs)
_BY_TOKEN = (
    select(players.c.id, players.c.guest_since)
    .join(tokens)
    .where(tokens.c.hash == bindparam("hash"))
)
_SEE_GUEST = update(players).where(
    players.c.id == bindparam("who"), players.c.guest_since.is_not(None)
)
_DROP_TOKENS = delete(tokens).where(tokens.c.player == bindparam("who"))
_this, _own = handoffs.c.hash == bindparam("hash"), handoffs.c.player == bindparam("who")
_is_lasting = handoffs.c.expires == NEVER
_MAKER = (
    select(handoffs.c.player).where(_this, handoffs.c.expires > bindparam("now")).with_for_update()
)
_LASTING = select(handoffs.c.hash).where(_own, _is_lasting)
_USE_UP = delete(handoffs).where(_this, ~_is_lasting)
_DROP_HANDOFFS = delete(handoffs).where(_own)
_DROP_LASTING, _DROP_BRIEF = _DROP_HANDOFFS.where(_is_lasting), _DROP_HANDOFFS.where(~_is_lasting)


def create(
    database: Database, name: str | None, key: str | None = None, language: str = ENGLISH
) -> Json:
    """Requests that bear the same secret `key` within a short while all get the same player."""
    player, wall = ids.new_id(), time.time()
    name = names.friendly_name(language) if name is None else names.player_name(name)
    with database.transaction(write=True) as tx:
        if key := key and hashed(f"key {key}"):  # or a link's secret would serve as one
            tx.queue_on(key)  # such requests have no row of their own yet
            if earlier := tx.value(_MAKER, hash=key, now=wall):
                return _sign_in(tx, earlier)
        career = encode(Career())
        tx.run(
            _ADD_PLAYER, id=player, name=name, language=language, career=career, guest_since=wall
        )
        if key:
            tx.run(_USE_UP, hash=key)
            tx.run(_ADD_HANDOFF, hash=key, player=player, expires=wall + KEY_SECONDS)
        return _sign_in(tx, player)


def identify(database: Database, token: str | None) -> str | None:
    """The id of the player who holds this token. A guest is kept for as long as they come."""
    if not token:
        return None
    with database.transaction() as tx:
        found: tuple[str, float | None] | None = tx.row(_BY_TOKEN, hash=hashed(token))
    player, visited = found or (None, None)
    if visited is not None and visited < time.time() - VISIT_SECONDS:
        # If it fails, the next visit will do.
        with suppress(RefusedError), database.transaction(write=True, sync=False) as tx:
            tx.run(_SEE_GUEST, who=player, guest_since=time.time())
    return player


def own(database: Database, player: str) -> Json:
    with database.transaction() as tx:
        stored = queries.read_player(tx, player)
    return {"id": player, "name": stored.name, "listed": stored.is_listed}


def profile(database: Database, player: str) -> Json:
    with database.transaction() as tx:
        name, is_forgotten, _is_listed, rating, career = queries.read_player(tx, player)
    return {
        "id": player,
        "name": name,
        "forgotten": is_forgotten,
        "rating": rating,
        "ratings": career.ratings,
        "records": played(career.records),
        "ladders": [
            {
                "variant": ladder.rules.variant,
                "size": ladder.rules.size,
                "k": ladder.rules.k,
                "records": ladder.played,
                "cleared": ladder.cleared,
            }
            for ladder in career.ladders
            if ladder.played
        ],
    }


def forget(database: Database, player: str) -> None:
    """Erase the name and the puzzles, and sign every device out. Games stay, for the others."""
    with database.transaction(write=True) as tx:
        tx.run(_DROP_HANDOFFS, who=player)  # first, as in `finish_handoff`, or they could deadlock
        queries.erase_player(tx, player)
        tx.owe_erasing()
        tx.run(_DROP_TOKENS, who=player)


def begin_handoff(database: Database, player: str, lasting: bool = False) -> str:
    """A secret that makes another device this player. It replaces any earlier one of its kind."""
    secret = secrets.token_urlsafe(24)
    expires = NEVER if lasting else time.time() + HANDOFF_SECONDS
    with database.transaction(write=True) as tx:
        tx.queue_on(player)  # or two made at once would both stand
        tx.run(_DROP_LASTING if lasting else _DROP_BRIEF, who=player)
        tx.run(_ADD_HANDOFF, hash=hashed(secret), player=player, expires=expires)
        if lasting:
            queries.keep_player(tx, player)
    return secret


def has_lasting_handoff(database: Database, player: str) -> bool:
    with database.transaction() as tx:
        return tx.row(_LASTING, who=player) is not None


def maker_of_handoff(database: Database, secret: str) -> Json:
    """Whom a link leads to. Asking does not use it up."""
    with database.transaction() as tx:
        player = _maker(tx, secret)
        return {"id": player, "name": queries.name_of(tx, player)}


def finish_handoff(database: Database, secret: str) -> Json:
    with database.transaction(write=True) as tx:
        player = _maker(tx, secret)
        tx.run(_USE_UP, hash=hashed(secret))
        return _sign_in(tx, player)


def _maker(tx: Transaction, secret: str) -> str:
    player: str | None = tx.value(_MAKER, hash=hashed(secret), now=time.time())
    if player is None or not queries.hold_player(tx, player):
        message = t("This link was used or has expired. Make a new one on your other device.")
        raise RefusedError("not_found", message)
    return player


def _sign_in(tx: Transaction, player: str) -> Json:
    token = secrets.token_urlsafe(32)
    tx.run(_ADD_TOKEN, hash=hashed(token), player=player)
    return {"id": player, "name": queries.name_of(tx, player), "token": token}


def hashed(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()
