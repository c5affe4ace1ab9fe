"""A tournament as clients see it: whole, or as a digest that does not grow as an arena goes on."""

from collections.abc import Iterable

from ttt.contests import arena, pairings
from ttt.contests.pairings import KNOCKOUT, Standing
from ttt_app.games.view import level_fields
from ttt_app.refusal import Json
from ttt_app.store.database import Transaction
from ttt_app.tournaments import queries
from ttt_app.tournaments.names import name_of_bot, names_in
from ttt_app.tournaments.tournament import Bout, Meeting, Tournament


def whole_of(tx: Transaction, event: Tournament, now: float) -> Json:
    """Only msgspec can encode it: an arena's finished pairings are passed on as they are stored."""
    stored = queries.finished_pairings(tx, event.id, event.arena.round_count) if event.arena else {}
    # Another server may have gone on since the tournament was read, so that has the last word.
    table, found = table_of(event), {**stored, **_pairings(event)}
    rounds: list[list[object]] = [[] for _ in range(max(found)[0] + 1 if found else 0)]
    for number, place in sorted(found):
        rounds[number].append(found[number, place])
    return {
        **_facts(event, table, now),
        "entrants": _entrants(tx, event),
        "rounds": rounds,
        "standings": [_standing(event, row) for row in table],
    }


def digest_of(tx: Transaction, event: Tournament, now: float) -> Json:
    """Keyed where the whole has lists, and with nothing empty, so a change is a small patch."""
    # A bracket says all that a knockout's standings would.
    table, found = [] if event.format == KNOCKOUT else table_of(event), _pairings(event)
    rows = [_standing(event, row) for row in table]
    # Each row names the next, so that someone who climbs past 200 others changes three rows.
    order = [row.pop("entrant") for row in rows]
    return _filled(
        {
            **_facts(event, table, now),
            "entrants": {each.pop("id"): _filled(each) for each in _entrants(tx, event)},
            "pairings": {
                f"{number}.{place}": _filled(each) for (number, place), each in found.items()
            },
            "leader": next(iter(order), None),
            "standings": {
                entrant: _filled({**row, "next": below})
                for entrant, row, below in zip(order, rows, [*order[1:], None], strict=False)
            },
        }
    )


def place_of(event: Tournament, player: str, now: float) -> Json | None:
    """How an entrant stands in an arena, where they go from game to game without a break."""
    entrant = event.entrant(player)
    if not event.arena or not entrant:
        return None
    table = table_of(event)
    place = [row.seed for row in table].index(event.entrants.index(entrant))
    return {
        "ends_in_ms": ends_in_ms(event, now),
        "status": entrant.status,
        "place": place + 1,
        "of": len(table),
        "points": table[place].points,
    }


def table_of(event: Tournament) -> list[Standing]:
    if event.arena:
        return arena.standings(event.arena.runners)
    size = len(event.entrants) if event.rounds else 0
    return pairings.standings(event.format, size, event.played, event.bots, event.bye_points)


def ends_in_ms(event: Tournament, now: float) -> int | None:
    if not event.arena or event.status != "playing":
        return None
    return 0 if event.arena.ends_at is None else max(round((event.arena.ends_at - now) * 1000), 0)


def _facts(event: Tournament, table: list[Standing], now: float) -> Json:
    winner, size = _winner(event, table), len(event.entrants)
    if event.arena:
        round_count, bye = event.arena.round_count, 0
    else:
        round_count = pairings.round_count(event.format, size, event.round_limit)
        planned = pairings.bye_points(event.format, size, event.round_limit)
        bye = planned if event.status == "waiting" else event.bye_points
    return {
        "id": event.id,
        "version": event.version,
        "name": event.name,
        "format": event.format,
        "variant": event.rules.variant,
        "size": event.rules.size,
        "k": event.rules.k,
        "clock": {"seconds": event.clock.seconds, "increment": event.clock.increment},
        "seconds": event.arena and event.arena.seconds,
        "ends_in_ms": ends_in_ms(event, now),
        "creator": event.creator,
        "code": event.code,
        "status": event.status,
        "open": event.is_open,
        "round_count": round_count,
        "bye_points": bye,
        "stand_ins": [
            {"id": _stand_in_id(bot), "name": name_of_bot(bot, event.rules), "bot": bot}
            for bot in (event.arena.stand_ins if event.arena else ())
        ],
        "ended_early": event.ended_early,
        "winner": None if winner is None else event.entrants[winner].id,
    }


def _winner(event: Tournament, table: list[Standing]) -> int | None:
    """Standings that are ended early have a leader; an unfinished knockout has no champion."""
    if event.status != "finished":
        return None
    if event.format == KNOCKOUT:
        if event.ended_early:
            return None
        return pairings.pairing_winner(KNOCKOUT, event.rounds[-1][0].pairing, event.bots)
    return table[0].seed if any(row.wins or row.draws for row in table) else None


def _entrants(tx: Transaction, event: Tournament) -> list[Json]:
    names = names_in(tx, event)
    return [
        {
            "id": entrant.id,
            "name": names[entrant.id].text,
            "namesake": names[entrant.id].namesake,
            "bot": entrant.bot,
            **level_fields(entrant.bot),
            "joined": entrant.joined,
            "status": entrant.status,
        }
        for entrant in event.entrants
    ]


def _pairings(event: Tournament) -> dict[tuple[int, int], Json]:
    """Those that the tournament itself holds, by round and place."""
    if event.arena:
        bouts = event.arena.latest + event.arena.bouts
    else:
        rounds = enumerate(event.rounds)
        bouts = [Bout(number, *placed) for number, each in rounds for placed in enumerate(each)]
    bots = event.bots
    return {(bout.round, bout.place): pairing_of(event, bout.meeting, bots) for bout in bouts}


def pairing_of(event: Tournament, meeting: Meeting, bots: set[int]) -> Json:
    def ids(seeds: Iterable[int | None]) -> list[str | None]:
        return [None if seed is None else id_of(seed) for seed in seeds]

    def id_of(seed: int) -> str:
        if meeting.stand_in and seed == arena.STAND_IN:
            return _stand_in_id(meeting.stand_in)
        return event.entrants[seed].id

    winners, tie_break = ids(result.winner for result in meeting.results), None
    if event.arena:
        winner = next(iter(winners), None)
    else:
        pairing = meeting.pairing
        [winner] = ids([pairings.pairing_winner(event.format, pairing, bots)])
        if event.format == KNOCKOUT and pairing.complete:
            tie_break = _tie_break(pairings.contenders(pairing, bots))
    played = zip(meeting.games, meeting.results, strict=False)
    return {
        "entrants": ids((meeting.first, meeting.second)),
        "games": meeting.games,
        "results": winners,
        "forfeits": [game for game, result in played if result.forfeit],
        "winner": winner,
        "tie_break": tie_break,
    }


def _tie_break(contenders: list[Standing]) -> Json | None:
    if not contenders or not contenders[0].tie_break:
        return None
    return {"by": contenders[0].tie_break, "thinking_ms": [each.thinking_ms for each in contenders]}


def _standing(event: Tournament, row: Standing) -> Json:
    return {
        "entrant": event.entrants[row.seed].id,
        "points": row.points,
        "wins": row.wins,
        "draws": row.draws,
        "losses": row.losses,
        "thinking_ms": row.thinking_ms,
        "tie_break": row.tie_break,
    }


def _stand_in_id(bot: str) -> str:
    return f"stand-in:{bot}"


def _filled(fields: Json) -> Json:
    return {name: value for name, value in fields.items() if value or value == 0}
