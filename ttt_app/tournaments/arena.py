"""How an arena goes on: it scores what has ended, and pairs whoever is free."""

from collections.abc import Mapping

from ttt.bots import LEVELS
from ttt.contests.arena import STAND_IN, WAVE_SECONDS, Runner, level_for, wave
from ttt_app.games.match import Match
from ttt_app.tournaments.tournament import Arena, Bout, Meeting, Tournament

LATEST_KEPT = 12
BOTS_REST_SECONDS = 6  # after a game between two, or they would win by playing more games


def score(event: Tournament, arena: Arena, ended: Mapping[str, Match], now: float) -> list[Bout]:
    """Take out the bouts whose games have ended, and pause anyone who missed theirs."""
    over = [bout for bout in arena.bouts if bout.meeting.results]
    arena.bouts = [bout for bout in arena.bouts if not bout.meeting.results]
    arena.latest = [*arena.latest, *over][-LATEST_KEPT:]
    for bout in over:
        [game], [result] = bout.meeting.games, bout.meeting.results
        for seat, seed in enumerate((result.x, result.o)):
            if seed != STAND_IN:
                arena.runners[seed].record(result, now)
                if _has_missed(ended[game], seat) and event.entrants[seed].status == "in":
                    event.entrants[seed].status = "absent"
    return over


def close_if_due(arena: Arena, now: float) -> None:
    if arena.ends_at is not None and arena.ends_at <= now:
        arena.ends_at = None


def advance(event: Tournament, arena: Arena, now: float) -> list[Match]:
    """The games that must now be added."""
    if arena.ends_at is None:
        if not arena.bouts:
            event.status = "finished"
        return []
    added, free = [], _free(event, arena)
    if free and arena.wave_at <= now:
        added = _pair(event, arena, free, now)
        free = _free(event, arena)
        deadlines = (runner.waits_until for runner in free if runner.waits_until > now)
        arena.wave_at = min([now + WAVE_SECONDS, *deadlines])
    arena.is_anyone_free = bool(free)
    return added


def _pair(event: Tournament, arena: Arena, free: list[Runner], now: float) -> list[Match]:
    bots = event.bots

    def is_resting(runner: Runner) -> bool:
        only_bots = {runner.seed, runner.last_opponent} <= bots | {STAND_IN}
        return only_bots and now < runner.free_since + BOTS_REST_SECONDS

    ready = [runner for runner in free if not is_resting(runner)]
    more_will_come = len(ready) < sum(entrant.status == "in" for entrant in event.entrants)
    added = []
    for place, (x, o) in enumerate(wave(ready, now, more_will_come)):
        meeting = Meeting(x, o)
        if STAND_IN in (x, o):
            meeting.stand_in = level_for(arena.runners[o if x == STAND_IN else x], LEVELS)
            arena.stand_ins = sorted({*arena.stand_ins, meeting.stand_in})
        arena.bouts.append(Bout(arena.round_count, place, meeting))
        added.append(event.next_game(meeting, now))
    arena.round_count += bool(added)
    return added


def _free(event: Tournament, arena: Arena) -> list[Runner]:
    busy = {seed for bout in arena.bouts for seed in bout.meeting.sides}
    entered = (each for each in arena.runners if event.entrants[each.seed].status == "in")
    return [runner for runner in entered if runner.seed not in busy]


def _has_missed(match: Match, seat: int) -> bool:
    """A page that nobody is at opens its games too, so running out of time unmoved counts."""
    assert match.outcome
    if match.outcome.reason not in ("timeout", "cancelled") or len(match.moves) > seat:
        return False
    return not match.seats[seat].bot and (seat == match.mover or not match.seats[seat].came)
