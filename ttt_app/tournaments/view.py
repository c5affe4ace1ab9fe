"""A tournament as clients see it: whole, or as a digest that does not grow as an arena goes on."""

from collections.abc import Iterable, Mapping
from typing import TypeVar, cast

from ttt.contests import arena, pairings
from ttt.contests.pairings import KNOCKOUT, Standing
from ttt.known import never_loses
from ttt_app.games.match import ms_until
from ttt_app.games.view import level_fields
from ttt_app.players.namesakes import Named, name_of_bot, numbered, roll
from ttt_app.players.queries import present_name
from ttt_app.refusal import Json
from ttt_app.store.database import Transaction
from ttt_app.tournaments import queries
from ttt_app.tournaments.digest import (
    BotShown,
    Digest,
    EntrantShown,
    Facts,
    PairingShown,
    StandingShown,
    TieBreak,
)
from ttt_app.tournaments.tournament import Entrant, Pairing, Slot, Tournament

Shown = TypeVar("Shown", bound=Mapping[str, object])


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


def digest_of(tx: Transaction, event: Tournament, now: float) -> Digest:
    """Keyed where the whole has lists, and with nothing empty, so a change is a small patch."""
    # A bracket says all that a knockout's standings would.
    table, found = [] if event.format == KNOCKOUT else table_of(event), _pairings(event)
    rows = [_standing(event, row) for row in table]
    # Each row names the next, so that someone who climbs past 200 others changes three rows.
    order = [row.pop("entrant") for row in rows]
    for row, below in zip(rows, order[1:], strict=False):
        row["next"] = below
    digest: Digest = {
        **_facts(event, table, now),
        "entrants": {each.pop("id"): _filled(each) for each in _entrants(tx, event)},
        "pairings": {f"{number}.{place}": _filled(each) for (number, place), each in found.items()},
        "leader": next(iter(order), None),
        "standings": dict(zip(order, map(_filled, rows), strict=True)),
    }
    return _filled(digest)


def setting_of(event: Tournament, game: str, player: str | None) -> Json:
    """What a game's page says of its tournament."""
    rounds = ({key for pairing in each for key in pairing.games} for each in event.rounds)
    entrant = event.entrant(player) if player else None
    return {
        "name": event.name,
        "format": event.format,
        "round": next((number for number, games in enumerate(rounds) if game in games), None),
        "round_count": _round_count(event),
        "own": _place(event, entrant) if event.arena and entrant else None,
    }


def _place(event: Tournament, entrant: Entrant) -> Json:
    """How an entrant stands in an arena, where they go from game to game without a break."""
    table = table_of(event)
    place = [row.seed for row in table].index(event.entrants.index(entrant))
    return {
        "status": entrant.status,
        "place": place + 1,
        "of": len(table),
        "points": table[place].points,
    }


def table_of(event: Tournament) -> list[Standing]:
    if event.arena:
        return arena.standings(event.arena.runners, event.conduct)
    size = len(event.entrants) if event.rounds else 0
    return pairings.standings(
        event.format, size, event.rounds, event.bots, event.bye_points, event.conduct
    )


def ends_in_ms(event: Tournament, now: float) -> int | None:
    if not event.arena or event.status != "playing":
        return None
    return ms_until(event.arena.ends_at or now, now)


def _facts(event: Tournament, table: list[Standing], now: float) -> Facts:
    winner, bye = _winner(event, table), event.bye_points
    if event.status == "waiting" and not event.arena:
        bye = pairings.bye_points(event.format, _starters(event), event.round_limit)
    return {
        "id": event.id,
        "version": event.version,
        "name": event.name,
        "format": event.format,
        "variant": event.rules.variant,
        "size": event.rules.size,
        "k": event.rules.k,
        "clock": {"seconds": event.clock.seconds, "increment": event.clock.increment},
        "seconds": event.arena.seconds if event.arena else None,
        "ends_in_ms": ends_in_ms(event, now),
        "creator": event.creator,
        "code": event.code,
        "status": event.status,
        "open": event.is_open,
        "round_count": _round_count(event),
        "bye_points": bye,
        "stand_ins": [
            _stand_in(bot, event) for bot in (event.arena.stand_ins if event.arena else ())
        ],
        "ended_early": event.ended_early,
        "winner": None if winner is None else event.entrants[winner].id,
    }


def _round_count(event: Tournament) -> int:
    if event.arena:
        return event.arena.round_count
    return pairings.round_count(event.format, _starters(event), event.round_limit)


def _starters(event: Tournament) -> int:
    """Whoever is forgotten in the lobby will not be among them."""
    return sum(event.status != "waiting" or not each.has_left for each in event.entrants)


def _winner(event: Tournament, table: list[Standing]) -> int | None:
    """Standings that are ended early have a leader; an unfinished knockout has no champion."""
    if event.status != "finished":
        return None
    if event.format != KNOCKOUT:
        return pairings.champion(table, event.conduct)
    if event.ended_early:
        return None
    last = pairings.pairing_winner(KNOCKOUT, event.rounds[-1][0], event.bots)
    return last if last is not None and event.conduct.may_win(last) else None


def _entrants(tx: Transaction, event: Tournament) -> list[EntrantShown]:
    stored = {each.id: each for each in roll(tx, event.id)}
    # Another server may have removed someone since the tournament was read.
    named = {
        each.id: stored.get(each.id) or Named(each.id, each.bot, present_name(tx, each.id))
        for each in sorted(event.entrants, key=lambda each: each.joined or 0)
    }
    names = numbered(list(named.values()), event.rules)
    return [
        {
            "id": entrant.id,
            "name": names[entrant.id].text,
            "namesake": names[entrant.id].namesake,
            "forgotten": not (entrant.bot or named[entrant.id].name),
            "bot": entrant.bot,
            "unbeatable": never_loses(entrant.bot or "", event.rules, event.rules.marks),
            **level_fields(entrant.bot),
            "joined": entrant.joined,
            "status": entrant.status,
            "waits_for": entrant.waits_for if event.status == "playing" else None,
        }
        for entrant in event.entrants
    ]


def _stand_in(bot: str, event: Tournament) -> BotShown:
    rules = event.rules
    name, unbeatable = name_of_bot(bot, rules), never_loses(bot, rules, rules.marks)
    return {"id": _stand_in_id(bot), "name": name, "bot": bot, "unbeatable": unbeatable}


def _pairings(event: Tournament) -> dict[tuple[int, int], PairingShown]:
    """Those that the tournament itself holds, by round and place."""
    if event.arena:
        slots = event.arena.latest + event.arena.slots
    else:
        rounds = enumerate(event.rounds)
        slots = [Slot(number, *placed) for number, each in rounds for placed in enumerate(each)]
    bots = event.bots
    return {(slot.round, slot.place): pairing_of(event, slot.pairing, bots) for slot in slots}


def pairing_of(event: Tournament, pairing: Pairing, bots: set[int]) -> PairingShown:
    def ids(seeds: Iterable[int | None]) -> list[str | None]:
        return [None if seed is None else id_of(seed) for seed in seeds]

    def id_of(seed: int) -> str:
        if pairing.stand_in and seed == arena.STAND_IN:
            return _stand_in_id(pairing.stand_in)
        return event.entrants[seed].id

    winners, tie_break = ids(result.winner for result in pairing.results), None
    if event.arena:
        winner = next(iter(winners), None)
    else:
        [winner] = ids([pairings.pairing_winner(event.format, pairing, bots)])
        if event.format == KNOCKOUT and pairing.complete:
            tie_break = _tie_break(pairings.contenders(pairing, bots))
    played = list(zip(pairing.games, pairing.results, strict=False))
    return {
        "entrants": ids((pairing.first, pairing.second)),
        "games": pairing.games,
        "results": winners,
        "forfeits": [game for game, result in played if result.forfeit],
        "walkovers": [game for game, result in played if result.is_walkover],
        "winner": winner,
        "tie_break": tie_break,
    }


def _tie_break(contenders: list[Standing]) -> TieBreak | None:
    if not contenders or not contenders[0].tie_break:
        return None
    return {"by": contenders[0].tie_break, "thinking_ms": [each.thinking_ms for each in contenders]}


def _standing(event: Tournament, row: Standing) -> StandingShown:
    return {
        "entrant": event.entrants[row.seed].id,
        "points": row.points,
        "wins": row.wins,
        "draws": row.draws,
        "losses": row.losses,
        "thinking_ms": row.thinking_ms,
        "tie_break": row.tie_break,
        "barred": _bar(event, row.seed),
    }


def _bar(event: Tournament, seed: int) -> str | None:
    """Why they cannot win. Until it is over, anyone may yet move."""
    if seed in event.conduct.removed:
        return "removed"
    return "unmoved" if event.status == "finished" and seed in event.conduct.unmoved else None


def _stand_in_id(bot: str) -> str:
    return f"stand-in:{bot}"


def _filled(fields: Shown) -> Shown:
    return cast(Shown, {name: value for name, value in fields.items() if value or value == 0})
