"""How an arena goes on: it scores what has ended, and pairs whoever is free."""

from collections.abc import Mapping

from ttt.bots import LEVELS
from ttt.contests.arena import (
    PATIENCE_SECONDS,
    STAND_IN,
    WAVE_SECONDS,
    Runner,
    hold_for,
    level_for,
    waits_for,
    wave,
)
from ttt_app.games.match import Match
from ttt_app.tournaments.tournament import Arena, Pairing, Slot, Tournament

LATEST_KEPT = 12
BOTS_REST_SECONDS = 6  # after a game between two, or they would win by playing more games
BARRED_SECONDS = 30  # after calling a game off, or that would be a way to dodge someone


def score(event: Tournament, arena: Arena, ended: Mapping[str, Match], now: float) -> list[Slot]:
    """Close on time, take out the slots whose games have ended, and pause whoever missed theirs."""
    if arena.ends_at is not None and arena.ends_at <= now:
        arena.ends_at = None
    over = [slot for slot in arena.slots if slot.pairing.results]
    arena.slots = [slot for slot in arena.slots if not slot.pairing.results]
    played = [slot for slot in over if not _was_called_off(ended[slot.pairing.games[0]])]
    arena.latest = [*arena.latest, *played][-LATEST_KEPT:]
    for slot in played:
        [game], [result] = slot.pairing.games, slot.pairing.results
        if slot.began is not None and not result.unmoved:
            arena.timed_games += 1
            arena.timed_seconds += now - slot.began
        for seat, seed in enumerate((result.x, result.o)):
            if seed != STAND_IN:
                arena.runners[seed].record(result, now)
                if _has_missed(ended[game], seat) and event.entrants[seed].status == "in":
                    event.entrants[seed].status = "absent"
    return over


def call_off(runner: Runner, seat: int, match: Match, now: float) -> None:
    """The game of someone who pauses, if they have yet to move in it."""
    if len(match.moves) <= seat:
        match.cancel(now)
        match.ended_by = seat
        runner.barred_until, runner.must_be_x = now + BARRED_SECONDS, seat == 0


def advance(event: Tournament, arena: Arena, now: float) -> list[Match]:
    """The games that must now be added."""
    for entrant in event.entrants:
        entrant.waits_for = None
    if arena.ends_at is None:
        if not arena.slots:
            event.status = "finished"
        return []
    added, free = [], _free(event, arena)
    if free and arena.wave_at <= now:
        added = _pair(event, arena, free, now)
        free = _free(event, arena)
        deadlines = (runner.free_since + PATIENCE_SECONDS for runner in free)
        arena.wave_at = min([now + WAVE_SECONDS, *(at for at in deadlines if at > now)])
    _tell_why(event, free, now)
    return added


def _pair(event: Tournament, arena: Arena, free: list[Runner], now: float) -> list[Match]:
    bots = event.bots

    def is_resting(runner: Runner) -> bool:
        only_bots = {runner.seed, runner.last_opponent} <= bots | {STAND_IN}
        return now < (runner.free_since + BOTS_REST_SECONDS if only_bots else runner.barred_until)

    ready = [runner for runner in free if not is_resting(runner)]
    hold = hold_for(arena.timed_seconds / max(arena.timed_games, 1))
    games = wave(ready, now, _more_will_come(event, ready), hold)
    added = []
    for place, (x, o) in enumerate(games):
        pairing = Pairing(x, o)
        if STAND_IN in (x, o):
            pairing.stand_in = level_for(arena.runners[o if x == STAND_IN else x], LEVELS)
            arena.stand_ins = sorted({*arena.stand_ins, pairing.stand_in})
        began = None if {x, o} & {STAND_IN, *bots} else now
        arena.slots.append(Slot(arena.round_count, place, pairing, began))
        added.append(event.next_game(pairing, now))
    arena.round_count += bool(added)
    return added


def _tell_why(event: Tournament, free: list[Runner], now: float) -> None:
    ready = [runner for runner in free if runner.barred_until <= now]
    reason = waits_for(ready) if _more_will_come(event, ready) else "anyone"
    for runner in free:
        event.entrants[runner.seed].waits_for = "time" if runner.barred_until > now else reason


def _more_will_come(event: Tournament, ready: list[Runner]) -> bool:
    return len(ready) < sum(entrant.status == "in" for entrant in event.entrants)


def _was_called_off(match: Match) -> bool:
    return match.cancelled and match.ended_by is not None


def _free(event: Tournament, arena: Arena) -> list[Runner]:
    busy = {seed for slot in arena.slots for seed in slot.pairing.sides}
    entered = (each for each in arena.runners if event.entrants[each.seed].status == "in")
    return [runner for runner in entered if runner.seed not in busy]


def _has_missed(match: Match, seat: int) -> bool:
    """A page that nobody is at opens its games too, so running out of time unmoved counts."""
    assert match.outcome
    if match.outcome.reason not in ("timeout", "cancelled") or len(match.moves) > seat:
        return False
    return not match.seats[seat].bot and (seat == match.mover or not match.seats[seat].came)
