"""What the end of a game does to histories, records, ratings and tournaments."""

import time

import msgspec

from ttt.contests.rating import START, rating_change
from ttt_app.games import queries as games
from ttt_app.games.match import Match
from ttt_app.players import queries as players
from ttt_app.store import stored as documents
from ttt_app.store.database import Transaction
from ttt_app.store.documents import TOURNAMENTS

PEOPLE = "people"
RATINGS_KEPT = 200
SCORES = {"win": 1.0, "draw": 0.5, "loss": 0.0}


class Career(msgspec.Struct):
    """A player's running totals, so that their page costs the same however much they play."""

    records: dict[str, dict[str, int]] = {}  # by opponent (PEOPLE or a bot), then by result
    ratings: list[int] = []  # after each of the latest rated games


def result_for(match: Match, player: str) -> str | None:
    """How a finished game went for a player. None if they sat on more than one side."""
    own = [index for index, seat in enumerate(match.seats) if seat.player == player]
    if match.outcome is None or match.cancelled or len(set(map(match.side, own))) > 1:
        return None
    if match.has_won(own[0]):
        return "win"
    return "loss" if match.outcome.winner or match.seats[own[0]].out else "draw"


def settle(tx: Transaction, before: Match, match: Match, now: float) -> None:
    """Runs in the transaction that ends a game, or that reopens it by an undo."""
    match.ended = time.time_ns() // 1000 if match.outcome else None
    if match.cancelled:
        tx.run(games.DROP_SEATS, key=match.id)
    else:
        tx.run(games.SET_SEATS, key=match.id, ended=match.ended)
    tx.run(games.CLOSE, key=match.id)
    tx.run(games.DROP_REVIEW, key=match.id)
    _update_careers(tx, before, match)
    if match.tournament:
        tx.run(TOURNAMENTS.set, key=match.tournament, due_at=now)


def _update_careers(tx: Transaction, before: Match, match: Match) -> None:
    # Always locked in the same order, so two games that end together cannot deadlock.
    rows = {player: tx.row(players.LOCK, key=player) for player in sorted(match.people)}
    ratings = {player: START if row[1] is None else row[1] for player, row in rows.items()}
    changes = _rate(match, ratings)
    for player, (_name, rating, stored) in rows.items():
        career = msgspec.json.decode(stored, type=Career)
        _count(career, before, player, -1)
        _count(career, match, player, +1)
        if player in changes:
            rating = ratings[player] + changes[player]
            career.ratings = [*(career.ratings or [START]), rating][-RATINGS_KEPT:]
        tx.run(players.SET, key=player, rating=rating, career=documents.encode(career))


def _rate(match: Match, ratings: dict[str, int]) -> dict[str, int]:
    if len(match.seats) != 2 or len(match.people) != 2 or len(match.moves) < 2:
        return {}
    x, o = match.people
    if (result := result_for(match, x)) is None:
        return {}
    gain = rating_change(ratings[x], ratings[o], SCORES[result])
    match.seats[0].rating_change, match.seats[1].rating_change = gain, -gain
    return {x: gain, o: -gain}


def _count(career: Career, match: Match, player: str, step: int) -> None:
    result, opponent = result_for(match, player), _opponent(match, player)
    if result and opponent:
        career.records.setdefault(opponent, dict.fromkeys(SCORES, 0))[result] += step


def _opponent(match: Match, player: str) -> str | None:
    """The record that a game counts in: against people, or one to one and unaided against a bot."""
    sides = {match.side(i) for i, seat in enumerate(match.seats) if seat.player == player}
    rivals = [seat for i, seat in enumerate(match.seats) if match.side(i) not in sides]
    if any(seat.player for seat in rivals):
        return PEOPLE
    return rivals[0].bot if len(rivals) == 1 and not match.assisted else None
