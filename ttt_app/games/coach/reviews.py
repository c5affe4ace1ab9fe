"""Reviews of finished games, searched for a move at a time and stored as they go."""

import logging
import math

import msgspec
from sqlalchemy import bindparam, delete, insert, select

from ttt import Board, Rules
from ttt.coach.estimates import STEPS
from ttt.coach.review import Review, advance, review_game, tell
from ttt.coach.sentences import Coach, FifteenCoach
from ttt.search.engines import is_solved_at_once
from ttt_app.games.marks import as_shown
from ttt_app.games.match import Match
from ttt_app.games.queries import GAMES
from ttt_app.games.rights import why_no_review
from ttt_app.refusal import Json, RefusedError, malformed
from ttt_app.site.quotas import MOST_REVIEWS, Caller
from ttt_app.site.services import Site
from ttt_app.store.database import Transaction
from ttt_app.store.documents import encode
from ttt_app.store.tables import reviews

log = logging.getLogger(__name__)

COSTLIEST = 3
ABANDONED_SECONDS = 10  # with no progress, after which any server may carry a review on

_of_game = reviews.c.game == bindparam("key")
_READ = select(reviews.c.moves, reviews.c.claimed_at).where(
    _of_game, reviews.c.board_version == bindparam("board")
)
_ADD, _DROP = insert(reviews), delete(reviews).where(_of_game)


def review(site: Site, caller: Caller, game_id: str, view: str | None = None) -> Json:
    """The review, or how far it has got. Asking is what sets it going."""
    with site.database.transaction() as tx:
        match = GAMES.load(tx, game_id)
        so_far, saved_at = _read(tx, match)
    if cause := why_no_review(match):
        raise RefusedError("not_now", cause)
    if view and (view != "fifteen" or match.rules != Rules()):
        raise malformed("the only view is fifteen, for classic 3×3 between two players")
    moves, coach = match.game.moves, FifteenCoach if view else Coach
    if is_solved_at_once(match.rules):  # solved outright, and quicker to work out than to store
        return _finished(match, review_game(match.rules, moves), coach)
    if so_far.examined > len(moves):
        return _finished(match, so_far, coach)
    is_abandoned = site.uptime.glance() - saved_at > ABANDONED_SECONDS
    task, has_room = f"review {game_id}", site.tasks.count(caller.owner) < MOST_REVIEWS
    if is_abandoned and task not in site.tasks and has_room:
        site.quotas.spend("analyses", caller)
        site.tasks.start(task, lambda: _compute(site, match, so_far, caller.owner), caller.owner)
    if len(so_far.findings) > len(moves):  # stored before there were estimates
        return _finished(match, so_far, coach)
    return {"done": max(so_far.examined - 1, 0), "total": len(moves)}


def _finished(match: Match, review: Review, coach: type[Coach]) -> Json:
    decisive = review.decisive(match.rules, match.outcome.winner if match.outcome else None)
    told = tell(Board(match.rules), match.game.moves, review, coach)
    mistakes = review.mistakes(match.game.moves)
    return {
        "moves": as_shown(match, [vars(move) for move in told]),
        "decisive": decisive,
        "instead": None if decisive is None else review.instead(decisive),
        "first_chance": review.findings[0].chance,
        "mistakes": mistakes,
        "costliest": mistakes[:COSTLIEST],
    }


def _compute(site: Site, match: Match, so_far: Review, owner: str) -> None:
    """Saves after each move, so that a restart loses little."""
    rules, moves = match.rules, match.game.moves
    try:
        while so_far.examined <= len(moves):
            so_far = site.searches.run_counted(
                advance, rules, moves, so_far, owner=owner, steps=STEPS
            )
            if not _save(site, match, so_far):
                return
    except RefusedError as error:
        log.warning("The review of %s stopped until it is asked for again: %s", match.id, error)


def _read(tx: Transaction, match: Match) -> tuple[Review, float]:
    """The review of this very board, as far as it has got, and when that was saved."""
    row = tx.row(_READ, key=match.id, board=match.board_version)
    return (msgspec.json.decode(row[0], type=Review), row[1]) if row else (Review(), -math.inf)


def _save(site: Site, match: Match, so_far: Review) -> bool:
    """False after an undo, or if another server is ahead: it finds just what this one would."""
    now, board = site.uptime.now(), match.board_version
    with site.database.transaction(write=True) as tx:
        is_undone = GAMES.load(tx, match.id, lock=True).board_version != board
        if is_undone or _read(tx, match)[0].examined >= so_far.examined:
            return False
        tx.run(_DROP, key=match.id)
        tx.run(_ADD, game=match.id, board_version=board, moves=encode(so_far), claimed_at=now)
    return True
