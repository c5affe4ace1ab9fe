"""Reviews of finished games, and verdicts for the analysis board."""

import logging
from dataclasses import asdict

import msgspec

from ttt import analyse
from ttt.coach.review import review_move
from ttt_app.background.searches import Lane
from ttt_app.games import queries as sql
from ttt_app.games.match import Match
from ttt_app.games.setup import read_moves, read_rules
from ttt_app.quotas import Caller
from ttt_app.refusal import Json, RefusedError
from ttt_app.site import Site
from ttt_app.store import stored as documents
from ttt_app.transport.runtime import spawn

log = logging.getLogger(__name__)

POSITION_SECONDS = 1.0
REVIEW_SECONDS = 30.0  # of search for a whole game, however long it was
MOST_REVIEWS = 4  # at once on one server; others wait their turn
ABANDONED_SECONDS = 10  # with no progress, after which any server may carry a review on


class Position(msgspec.Struct):
    size: int = 3
    k: int | None = None
    moves: tuple[int, ...] = ()


def analysis(site: Site, caller: Caller, position: Position) -> Json:
    rules = read_rules(position.size, position.k)
    game = read_moves(position.moves, rules)
    site.quotas.spend("analyses", caller)
    if rules.size == 3 or game.outcome:
        verdicts = analyse(game.board)
    else:
        with site.quotas.holding("analyses", caller):
            verdicts = site.workers.run(Lane.COACH, analyse, game.board, seconds=POSITION_SECONDS)
    return {
        "board": game.board.rows(),
        "turn": game.turn,
        "outcome": game.outcome and asdict(game.outcome),
        "verdicts": {str(cell): asdict(verdict) for cell, verdict in verdicts.items()},
    }


def review(site: Site, caller: Caller, game_id: str) -> Json:
    """The review, or how far it has got. Asking is what sets it going."""
    with site.database.transaction() as tx:
        match = documents.load(tx, Match, game_id)
        row = tx.row(sql.REVIEW, key=game_id)
    if match.outcome is None or match.cancelled:
        raise RefusedError("not_now", "A game is reviewed once it has been played to its end.")
    if len(match.rules.sides) > 2:
        raise RefusedError("not_now", "Only a game between two sides can be reviewed.")
    moves = match.game.moves
    if match.rules.size == 3:  # solved outright, and quicker to work out than to store
        return {"moves": [asdict(review_move(match.rules, moves, i)) for i in range(len(moves))]}
    done = msgspec.json.decode(row[0]) if row else []
    if len(done) == len(moves):
        return {"moves": done}
    is_abandoned = row is None or site.uptime.glance() - row[1] > ABANDONED_SECONDS
    if is_abandoned and game_id not in site.reviewing and len(site.reviewing) < MOST_REVIEWS:
        site.quotas.spend("analyses", caller)
        site.reviewing.add(game_id)
        spawn(_compute, site, match)
    return {"done": len(done), "total": len(moves)}


def _compute(site: Site, match: Match) -> None:
    """Saves after each move, so that a restart loses little, and stops if an undo discards it."""
    rules, moves = match.rules, match.game.moves
    seconds = min(POSITION_SECONDS, REVIEW_SECONDS / len(moves))
    try:
        done = _claim(site, match)
        while done is not None and len(done) < len(moves):
            reviewed = site.workers.run(
                Lane.COACH, review_move, rules, moves, len(done), seconds=seconds, may_hurry=False
            )
            done.append(asdict(reviewed))
            if not _save(site, match, done):
                return
    except RefusedError as error:
        log.warning("The review of %s stopped until it is asked for again: %s", match.id, error)
    finally:
        site.reviewing.discard(match.id)


def _claim(site: Site, match: Match) -> list[Json] | None:
    """The moves reviewed so far; None if another server is at it, or the game has changed."""
    now = site.uptime.now()
    with site.database.transaction(write=True) as tx:
        if documents.load(tx, Match, match.id, lock=True).ended != match.ended:
            return None
        board = match.board_version
        if (row := tx.row(sql.REVIEW, key=match.id)) is None:
            tx.run(sql.ADD_REVIEW, game=match.id, board_version=board, moves="[]", claimed_at=now)
            return []
        if now - row[1] <= ABANDONED_SECONDS:
            return None
        tx.run(sql.SET_REVIEW, key=match.id, of_board=board, claimed_at=now)
        return msgspec.json.decode(row[0], type=list[Json])


def _save(site: Site, match: Match, done: list[Json]) -> bool:
    progress = {"moves": documents.encode(done), "claimed_at": site.uptime.now()}
    with site.database.transaction(write=True) as tx:
        return tx.run(sql.SET_REVIEW, key=match.id, of_board=match.board_version, **progress) > 0
