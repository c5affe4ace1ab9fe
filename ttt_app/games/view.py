"""A game as every client sees it, built field by field so that nothing private slips out."""

from ttt import Board, Outcome, Rules
from ttt.bots import BOTS, level_of
from ttt.clock import Clock
from ttt.known import bot_label, known_value
from ttt.rules import EMPTY
from ttt_app.games.marks import as_shown
from ttt_app.games.match import Match, ms_until
from ttt_app.games.results import has_cleared
from ttt_app.games.rights import rights_of, takeback_length, why_no_review
from ttt_app.games.state import ClockState, Invited, Level, OutcomeState, Position, SeatState, State
from ttt_app.players.names import BOT_NAMES, FORGOTTEN
from ttt_app.players.namesakes import name_of_bot, numbered_like
from ttt_app.players.queries import name_of, present_name
from ttt_app.refusal import Json
from ttt_app.store.database import Transaction


def position_of(board: Board) -> Position:
    rows = board.rows()
    legal = [] if board.is_over() else board.get_available_moves()
    is_any_cell = bool(legal) and len(legal) == "".join(rows).count(EMPTY)
    return {"board": rows, "legal": None if is_any_cell else legal, "details": board.details()}


def positions_of(rules: Rules, moves: list[int]) -> list[Position]:
    """From the empty board to the one after the last move."""
    board = Board(rules)
    positions = [position_of(board)]
    for cell in moves:
        board.place_move(cell, board.next_mark)
        positions.append(position_of(board))
    return positions


def level_fields(bot: str | None) -> Level:
    """A level's number and its own name, which is the same in every game. Null for anyone else."""
    level = level_of(bot)
    return {"level": level, "level_name": str(BOTS[bot].label) if bot and level else None}


def rules_of(rules: Rules) -> Json:
    """What is known of a game before it is played, and the bots that can play it."""
    return {
        "value": known_value(rules),
        "bots": [
            {
                "bot": name,
                **level_fields(name),
                "label": bot_label(name, rules, rules.marks),
                "labels": {mark: bot_label(name, rules, mark) for mark in rules.marks},
            }
            for name, row in BOTS.items()
            if row.plays(rules)
        ],
    }


def state_of(tx: Transaction, match: Match, now: float) -> State:
    rules, outcome, offer, status = match.rules, match.outcome, match.offer, match.status
    position = position_of(board := match.game.board)
    seats = dict(zip(rules.marks, match.seats, strict=True))
    names = {player: present_name(tx, player) for player in match.people}
    state: State = {
        "id": match.id,
        "version": match.version,
        "variant": rules.variant,
        "size": rules.size,
        "k": rules.k,
        "teams": rules.teams,
        **position,
        "legal": position["legal"] if status == "playing" else [],
        "moves": match.game.moves,
        "played_by": "".join(map(rules.mark_of_move, range(len(match.moves)))),
        "status": status,
        "turn": rules.marks[match.mover] if status == "playing" else None,
        "next_turn": rules.mark_of_move(len(match.moves) + 1) if status == "playing" else None,
        "outcome": _outcome(outcome) if outcome else None,
        "ended_by": None if match.ended_by is None else rules.marks[match.ended_by],
        "winnable": status != "playing" or board.is_winnable(),
        "invited": _invited(tx, match),
        "seats": [_seat(match, names, *each) for each in enumerate(_namesakes(tx, match, names))],
        "clock": _clock(match, match.clock, now) if match.clock else None,
        "offer": {"kind": offer.kind, "by": rules.marks[offer.seat]} if offer else None,
        "awaited": offer.awaited if offer else [],
        "lapsed": match.lapsed,
        "takes_back": _takes_back(match),
        "next_game": match.next_game,
        "series": {
            "wins": [seat.series_wins + match.has_won(i) for i, seat in enumerate(match.seats)],
            "draws": match.series_draws + match.is_drawn,
        },
        "rating_changes": {
            mark: seat.rating_change
            for mark, seat in seats.items()
            if seat.rating_change is not None
        },
        "can_redo": bool(match.undone),
        "can_review": not why_no_review(match),
        "given": match.given,
        "assisted": match.assisted,
        "cleared": has_cleared(match),
        "claim_after": match.claim_after,
        "unrated": match.unrated,
        "view": match.view,
        "creator": match.creator,
        "code": match.code,
        "tournament": match.tournament,
        "next_in_pairing": match.next_in_pairing,
        "arena_ends_in_ms": match.arena_ends_at and ms_until(match.arena_ends_at, now),
        "ended": match.ended and match.ended // 1000,
    }
    return as_shown(match, state)


def _seat(
    match: Match, names: dict[str, str | None], index: int, namesake: int | None
) -> SeatState:
    seat = match.seats[index]
    rights = rights_of(match, seat.player) if seat.player else []
    unbeatable = match.is_unbeatable(index)
    if seat.player:
        name: str | None = names[seat.player] or str(FORGOTTEN)
    else:
        name = seat.bot and str(BOT_NAMES["unbeatable" if unbeatable else seat.bot])
    return {
        "mark": match.rules.marks[index],
        "side": match.side(index),
        "player": seat.player,
        "name": name,
        "namesake": namesake,
        "forgotten": seat.player is not None and names[seat.player] is None,
        "bot": seat.bot,
        **level_fields(seat.bot),
        "unbeatable": unbeatable,
        "out": seat.out,
        "result": match.result_of(index),
        "may": [right for right in rights if right != "rematch" or all(names.values())],
    }


def _namesakes(tx: Transaction, match: Match, names: dict[str, str | None]) -> list[int | None]:
    """For each seat, the number that it has in its tournament."""
    if not match.tournament:
        return [None] * len(match.seats)
    x, o = (
        name_of_bot(seat.bot, match.rules)
        if seat.bot
        else names[seat.player or ""] or str(FORGOTTEN)
        for seat in match.seats
    )
    numbered = numbered_like(tx, match.tournament, match.rules, x, o)
    found = (numbered.get(seat.player or seat.entrant or "") for seat in match.seats)
    return [name.namesake if name else None for name in found]


def _outcome(outcome: Outcome) -> OutcomeState:
    return {"winner": outcome.winner, "line": list(outcome.line), "reason": outcome.reason}


def _invited(tx: Transaction, match: Match) -> Invited | None:
    for mark, seat in zip(match.rules.marks, match.seats, strict=True):
        if seat.invited and seat.is_open:
            return {"mark": mark, "player": seat.invited, "name": name_of(tx, seat.invited)}
    return None


def _takes_back(match: Match) -> int:
    if match.offer and match.offer.kind == "takeback":
        return len(match.moves) - takeback_length(match, match.offer)
    return 0


def _clock(match: Match, clock: Clock, now: float) -> ClockState:
    remaining = match.clock_stopped(clock, now).remaining_ms
    starts_in = None if clock.running is None else ms_until(clock.since, now)
    return {
        "seconds": clock.seconds,
        "increment": clock.increment,
        "remaining_ms": dict(zip(match.rules.marks, remaining, strict=True)),
        "starts_in_ms": starts_in,
    }
