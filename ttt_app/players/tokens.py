"""Queries on tokens and handoffs, each stored as the hash of a secret."""

import math

from sqlalchemy import Text, bindparam, delete, insert, select

from ttt_app.store.database import Transaction
from ttt_app.store.tables import handoffs, players, tokens

NEVER = math.inf  # when a lasting handoff expires

_secret = bindparam("hash", type_=Text)
_ADD_TOKEN = insert(tokens)
_BY_TOKEN = select(players.c.id, players.c.guest_since).join(tokens).where(tokens.c.hash == _secret)
_DROP_TOKENS = delete(tokens).where(tokens.c.player == bindparam("key"))
_ADD_HANDOFF = insert(handoffs)
_BY_HANDOFF = (
    select(handoffs.c.player)
    .where(handoffs.c.hash == _secret, handoffs.c.expires > bindparam("now"))
    .with_for_update()
)
_DROP_HANDOFF = delete(handoffs).where(handoffs.c.hash == _secret)
_DROP_HANDOFFS = delete(handoffs).where(handoffs.c.player == bindparam("key"))
_is_lasting = handoffs.c.expires == bindparam("never")
_DROP_LASTING = _DROP_HANDOFFS.where(_is_lasting)
_DROP_BRIEF = _DROP_HANDOFFS.where(~_is_lasting)
_LASTING = select(handoffs.c.hash).where(handoffs.c.player == bindparam("key"), _is_lasting)
_CLEAR_HANDOFFS = delete(handoffs).where(handoffs.c.expires < bindparam("before"))


def add_token(tx: Transaction, hashed: str, player: str) -> None:
    tx.run(_ADD_TOKEN, hash=hashed, player=player)


def holder_of_token(tx: Transaction, hashed: str) -> tuple[str | None, float | None]:
    """The player, and their latest recorded visit if they are a guest."""
    return tx.row(_BY_TOKEN, hash=hashed) or (None, None)


def drop_tokens(tx: Transaction, player: str) -> None:
    tx.run(_DROP_TOKENS, key=player)


def add_handoff(tx: Transaction, hashed: str, player: str, expires: float) -> None:
    tx.run(_ADD_HANDOFF, hash=hashed, player=player, expires=expires)


def maker_of_handoff(tx: Transaction, hashed: str, wall: float) -> str | None:
    player: str | None = tx.value(_BY_HANDOFF, hash=hashed, now=wall)
    return player


def drop_handoff(tx: Transaction, hashed: str) -> None:
    tx.run(_DROP_HANDOFF, hash=hashed)


def drop_handoffs(tx: Transaction, player: str) -> None:
    tx.run(_DROP_HANDOFFS, key=player)


def drop_handoffs_of_kind(tx: Transaction, player: str, lasting: bool) -> None:
    tx.run(_DROP_LASTING if lasting else _DROP_BRIEF, key=player, never=NEVER)


def lasting_handoff(tx: Transaction, player: str) -> str | None:
    hashed: str | None = tx.value(_LASTING, key=player, never=NEVER)
    return hashed


def clear_handoffs(tx: Transaction, wall: float) -> None:
    tx.run(_CLEAR_HANDOFFS, before=wall)
