"""A game as every client sees it, built field by field so that nothing private slips out."""

from ttt.clock import Clock
from ttt_app.games.match import Match
from ttt_app.players import names
from ttt_app.players import queries as sql
from ttt_app.refusal import Json
from ttt_app.store.database import Transaction


def name_of(tx: Transaction, player: str) -> str:
    """Names are looked up, never copied into games, so that changing one changes it everywhere."""
    return tx.value(sql.NAME, key=player) or names.FORGOTTEN


def state_of(tx: Transaction, match: Match, now: float) -> Json:
    rules, outcome, offer, status = match.rules, match.outcome, match.offer, match.status
    seats = dict(zip(rules.marks, match.seats, strict=True))
    drawn = outcome is not None and outcome.winner is None and not match.cancelled
    return {
        "id": match.id,
        "version": match.version,
        "size": rules.size,
        "k": rules.k,
        "teams": rules.teams,
        "board": match.game.board.rows(),
        "moves": match.game.moves,
        "status": status,
        "turn": rules.marks[match.mover] if status == "playing" else None,
        "outcome": outcome
        and {"winner": outcome.winner, "line": list(outcome.line), "reason": outcome.reason},
        "seats": [_seat(tx, match, index) for index in range(len(seats))],
        "clock": match.clock and _clock(match, match.clock, now),
        "offer": offer and {"kind": offer.kind, "by": rules.marks[offer.seat]},
        "awaited": offer.awaited if offer else [],
        "next_game": match.next_game,
        "series": {
            "wins": [seat.series_wins + match.has_won(i) for i, seat in enumerate(match.seats)],
            "draws": match.series_draws + drawn,
        },
        "rating_changes": {
            mark: seat.rating_change
            for mark, seat in seats.items()
            if seat.rating_change is not None
        },
        "can_redo": bool(match.undone),
        "given": match.given,
        "creator": match.creator,
        "code": match.code,
        "tournament": match.tournament,
        "ended": match.ended and match.ended // 1000,
    }


def _seat(tx: Transaction, match: Match, index: int) -> Json:
    seat = match.seats[index]
    if seat.player:
        name: str | None = name_of(tx, seat.player)
    else:
        name = seat.bot and names.bot_name(seat.bot, match.has_unbeatable_bot(index))
    mark = match.rules.marks[index]
    return {"mark": mark, "player": seat.player, "name": name, "bot": seat.bot, "out": seat.out}


def _clock(match: Match, clock: Clock, now: float) -> Json:
    remaining = match.clock_stopped(clock, now).remaining_ms
    starts_in = None if clock.running is None else max(round((clock.since - now) * 1000), 0)
    return {
        "seconds": clock.seconds,
        "increment": clock.increment,
        "remaining_ms": dict(zip(match.rules.marks, remaining, strict=True)),
        "starts_in_ms": starts_in,
    }
