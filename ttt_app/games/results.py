"""What the end of a game does to histories, records and ratings."""

import time

from ttt.bots import LEVELS
from ttt.contests.rating import START, rating_change
from ttt_app.games import queries
from ttt_app.games.match import Match
from ttt_app.players.career import PEOPLE, RATINGS_KEPT, Career
from ttt_app.players.queries import read_player, save_career
from ttt_app.site.quotas import close_game
from ttt_app.store.database import Transaction

SCORES = {"win": 1.0, "draw": 0.5, "loss": 0.0}


def result_for(match: Match, player: str) -> str | None:
    """How a finished game went for a player. None if they sat on more than one side."""
    own = match.seats_of(player, even_if_out=True)
    return match.result_of(own[0]) if len(set(map(match.side, own))) == 1 else None


def settle(tx: Transaction, before: Match, match: Match) -> None:
    """Runs in the transaction that ends a game, or that reopens it by an undo."""
    match.ended = time.time_ns() // 1000 if match.outcome else None
    if match.cancelled:
        queries.drop_seats(tx, match.id)
    else:
        queries.end_seats(tx, match.id, match.ended)
        _update_careers(tx, before, match)
    close_game(tx, match.id)


def _update_careers(tx: Transaction, before: Match, match: Match) -> None:
    # Always locked in the same order, so two games that end together cannot deadlock.
    people = {player: read_player(tx, player, lock=True) for player in sorted(match.people)}
    changes = _rate(match, {player: stored.rating for player, stored in people.items()})
    for player, (*_, rating, career) in people.items():
        _count(career, before, player, -1)
        _count(career, match, player, +1)
        if player in changes:
            ratings = [*(career.ratings or [START]), rating + changes[player]]
            career.ratings = ratings[-RATINGS_KEPT:]
        save_career(tx, player, career)


def _rate(match: Match, ratings: dict[str, int]) -> dict[str, int]:
    if match.unrated or len(match.seats) != 2 or len(match.people) != 2 or len(match.moves) < 2:
        return {}
    x, o = match.people
    if (result := result_for(match, x)) is None:
        return {}
    gain = rating_change(ratings[x], ratings[o], SCORES[result])
    match.seats[0].rating_change, match.seats[1].rating_change = gain, -gain
    return {x: gain, o: -gain}


def _count(career: Career, match: Match, player: str, step: int) -> None:
    result, opponent = result_for(match, player), _opponent(match, player)
    if not (result and opponent):
        return
    career.records.setdefault(opponent, dict.fromkeys(SCORES, 0))[result] += step
    if opponent != PEOPLE:
        ladder = career.ladder(match.rules)
        ladder.records.setdefault(opponent, dict.fromkeys(SCORES, 0))[result] += step
        if _is_good_enough(match, result):
            ladder.clears[opponent] = ladder.clears.get(opponent, 0) + step


def _is_good_enough(match: Match, result: str | None) -> bool:
    """To clear a level: a win, or a draw where no more can be had."""
    seats = range(len(match.seats))
    return result == "win" or (result == "draw" and any(map(match.is_unbeatable, seats)))


def has_cleared(match: Match) -> bool | None:
    """Whether one person has cleared the level that they faced. None if that was not the game."""
    if not match.outcome or len(match.seats) != 2 or len(match.people) != 1:
        return None
    (player,) = match.people
    if not any(seat.bot in LEVELS for seat in match.seats):
        return None
    return bool(_opponent(match, player)) and _is_good_enough(match, result_for(match, player))


def _opponent(match: Match, player: str) -> str | None:
    """The record that a game counts in: against people, or one to one and unaided against a bot."""
    sides = set(map(match.side, match.seats_of(player, even_if_out=True)))
    rivals = [seat for i, seat in enumerate(match.seats) if match.side(i) not in sides]
    if any(seat.player for seat in rivals):
        return PEOPLE
    is_forfeited = match.tournament and match.unrated
    return rivals[0].bot if len(rivals) == 1 and not (match.assisted or is_forfeited) else None
