"""Reviews of finished games, searched for a move at a time and stored as they go."""

import logging
from dataclasses import asdict

from ttt.coach.analysis import analysis_is_instant
from ttt.coach.review import review_move
from ttt_app.background.searches import Lane
from ttt_app.games import queries
from ttt_app.games.match import Match
from ttt_app.games.queries import GAMES
from ttt_app.quotas import Caller
from ttt_app.refusal import Json, RefusedError
from ttt_app.site import Site
from ttt_app.transport.runtime import spawn

log = logging.getLogger(__name__)

POSITION_SECONDS = 1.0
REVIEW_SECONDS = 30.0  # of search for a whole game, however long it was
MOST_REVIEWS = 4  # at once on one server; others wait their turn
ABANDONED_SECONDS = 10  # with no progress, after which any server may carry a review on

reviewing: set[str] = set()  # the games that this server is at


def review(site: Site, caller: Caller, game_id: str) -> Json:
    """The review, or how far it has got. Asking is what sets it going."""
    with site.database.transaction() as tx:
        match = GAMES.load(tx, game_id)
        stored = queries.read_review(tx, game_id)
    if match.outcome is None or match.cancelled:
        raise RefusedError("not_now", "A game is reviewed once it has been played to its end.")
    if len(match.rules.sides) > 2:
        raise RefusedError("not_now", "Only a game between two sides can be reviewed.")
    moves = match.game.moves
    if analysis_is_instant(match.rules):  # solved outright, and quicker to work out than to store
        return {"moves": [asdict(review_move(match.rules, moves, i)) for i in range(len(moves))]}
    done = stored.moves if stored else []
    if len(done) == len(moves):
        return {"moves": done}
    is_abandoned = not stored or site.uptime.glance() - stored.claimed_at > ABANDONED_SECONDS
    if is_abandoned and game_id not in reviewing and len(reviewing) < MOST_REVIEWS:
        site.quotas.spend("analyses", caller)
        reviewing.add(game_id)
        spawn(_compute, site, match)
    return {"done": len(done), "total": len(moves)}


def _compute(site: Site, match: Match) -> None:
    """Saves after each move, so that a restart loses little, and stops if an undo discards it."""
    rules, moves = match.rules, match.game.moves
    seconds = min(POSITION_SECONDS, REVIEW_SECONDS / len(moves))
    try:
        done = _claim(site, match)
        while done is not None and len(done) < len(moves):
            reviewed = site.searches.run(
                Lane.COACH, review_move, rules, moves, len(done), seconds=seconds, may_hurry=False
            )
            done.append(asdict(reviewed))
            if not _save(site, match, done):
                return
    except RefusedError as error:
        log.warning("The review of %s stopped until it is asked for again: %s", match.id, error)
    finally:
        reviewing.discard(match.id)


def _claim(site: Site, match: Match) -> list[Json] | None:
    """The moves reviewed so far; None if another server is at it, or the game has changed."""
    now = site.uptime.now()
    with site.database.transaction(write=True) as tx:
        if GAMES.load(tx, match.id, lock=True).ended != match.ended:
            return None
        if (stored := queries.read_review(tx, match.id)) is None:
            queries.add_review(tx, match, now)
            return []
        if now - stored.claimed_at <= ABANDONED_SECONDS:
            return None
        queries.save_review(tx, match, stored.moves, now)
        return stored.moves


def _save(site: Site, match: Match, done: list[Json]) -> bool:
    now = site.uptime.now()
    with site.database.transaction(write=True) as tx:
        return queries.save_review(tx, match, done, now)
