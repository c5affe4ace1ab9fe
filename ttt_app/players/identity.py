"""Players: a name and one secret token for each device. Only a token's hash is stored."""

import hashlib
import secrets
import time
from contextlib import suppress

from ttt.words import t
from ttt_app.languages import ENGLISH
from ttt_app.players import guests, leaderboard, names, queries, tokens
from ttt_app.players.career import played
from ttt_app.refusal import Json, RefusedError
from ttt_app.store import ids
from ttt_app.store.database import Database, Transaction

HANDOFF_SECONDS = 300
KEY_SECONDS = 60
VISIT_SECONDS = 86_400  # how often a guest's visits are recorded


def create(
    database: Database, name: str | None, key: str | None = None, language: str = ENGLISH
) -> Json:
    """Requests that bear the same secret `key` within a short while all get the same player."""
    player, wall = ids.new_id(), time.time()
    name = names.friendly_name(language) if name is None else names.player_name(name)
    with database.transaction(write=True) as tx:
        if key:
            tx.queue_on(hashed(key))  # such requests have no row of their own yet
            if earlier := tokens.maker_of_handoff(tx, hashed(key), wall):
                return _sign_in(tx, earlier)
        queries.add_player(tx, player, name, wall)
        if key:
            tokens.drop_handoff(tx, hashed(key))
            tokens.add_handoff(tx, hashed(key), player, wall + KEY_SECONDS)
        return _sign_in(tx, player)


def identify(database: Database, token: str | None) -> str | None:
    """The id of the player who holds this token. A guest is kept for as long as they come."""
    if not token:
        return None
    with database.transaction() as tx:
        player, visited = tokens.holder_of_token(tx, hashed(token))
    if player and visited is not None and visited < time.time() - VISIT_SECONDS:
        # If it fails, the next visit will do.
        with suppress(RefusedError), database.transaction(write=True, sync=False) as tx:
            guests.see_guest(tx, player, time.time())
    return player


def own(database: Database, player: str) -> Json:
    with database.transaction() as tx:
        name, is_listed = queries.name_of(tx, player), leaderboard.is_listed(tx, player)
    return {"id": player, "name": name, "listed": is_listed}


def profile(database: Database, player: str) -> Json:
    with database.transaction() as tx:
        name, rating, career = queries.read_player(tx, player)
        is_forgotten = queries.present_name(tx, player) is None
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
        tokens.drop_handoffs(tx, player)  # first, as in `finish_handoff`, or they could deadlock
        queries.erase_player(tx, player)
        tokens.drop_tokens(tx, player)


def begin_handoff(database: Database, player: str, lasting: bool = False) -> str:
    """A secret that makes another device this player. It replaces any earlier one of its kind."""
    secret = secrets.token_urlsafe(24)
    expires = tokens.NEVER if lasting else time.time() + HANDOFF_SECONDS
    with database.transaction(write=True) as tx:
        tx.queue_on(player)  # or two made at once would both stand
        tokens.drop_handoffs_of_kind(tx, player, lasting)
        tokens.add_handoff(tx, hashed(secret), player, expires)
        if lasting:
            guests.keep_player(tx, player)
    return secret


def has_lasting_handoff(database: Database, player: str) -> bool:
    with database.transaction() as tx:
        return tokens.lasting_handoff(tx, player) is not None


def maker_of_handoff(database: Database, secret: str) -> Json:
    """Whom a link leads to. Asking does not use it up."""
    with database.transaction() as tx:
        player = _maker(tx, secret)
        return {"id": player, "name": queries.name_of(tx, player)}


def finish_handoff(database: Database, secret: str) -> Json:
    with database.transaction(write=True) as tx:
        player = _maker(tx, secret)
        if hashed(secret) != tokens.lasting_handoff(tx, player):
            tokens.drop_handoff(tx, hashed(secret))
        return _sign_in(tx, player)


def _maker(tx: Transaction, secret: str) -> str:
    player = tokens.maker_of_handoff(tx, hashed(secret), time.time())
    if player is None or not queries.hold_player(tx, player):
        message = t("This link was used or has expired. Make a new one on your other device.")
        raise RefusedError("not_found", message)
    return player


def _sign_in(tx: Transaction, player: str) -> Json:
    token = secrets.token_urlsafe(32)
    tokens.add_token(tx, hashed(token), player)
    return {"id": player, "name": queries.name_of(tx, player), "token": token}


def hashed(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()
