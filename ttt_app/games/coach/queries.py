"""Queries on a game's stored review."""

from typing import NamedTuple

import msgspec
from sqlalchemy import bindparam, delete, insert, select, update

from ttt.coach.review import Review
from ttt_app.games.match import Match
from ttt_app.store.database import Transaction
from ttt_app.store.documents import encode
from ttt_app.store.tables import reviews


class StoredReview(NamedTuple):
    review: Review
    claimed_at: float


_reviewed = reviews.c.game == bindparam("key")
_ADD_REVIEW = insert(reviews)
_REVIEW = select(reviews.c.moves, reviews.c.claimed_at).where(_reviewed)
_SET_REVIEW = update(reviews).where(_reviewed, reviews.c.board_version == bindparam("of_board"))
_DROP_REVIEW = delete(reviews).where(_reviewed)


def read_review(tx: Transaction, game: str) -> StoredReview | None:
    for moves, claimed_at in tx.rows(_REVIEW, key=game):
        return StoredReview(msgspec.json.decode(moves, type=Review), claimed_at)
    return None


def add_review(tx: Transaction, match: Match, now: float) -> None:
    board = match.board_version
    tx.run(_ADD_REVIEW, game=match.id, board_version=board, moves=encode(Review()), claimed_at=now)


def save_review(tx: Transaction, match: Match, review: Review, now: float) -> bool:
    """False if an undo has discarded the review."""
    progress = {"moves": encode(review), "claimed_at": now}
    return tx.run(_SET_REVIEW, key=match.id, of_board=match.board_version, **progress) > 0


def drop_review(tx: Transaction, game: str) -> None:
    tx.run(_DROP_REVIEW, key=game)
