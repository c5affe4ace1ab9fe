"""A tournament as every client sees it."""

from ttt.contests.pairings import KNOCKOUT, pairing_winner, round_count, standings
from ttt.known import bot_label
from ttt_app.players import names
from ttt_app.players.queries import name_of
from ttt_app.refusal import Json
from ttt_app.store.database import Transaction
from ttt_app.tournaments.tournament import Entrant, Meeting, Tournament


def view_of(tx: Transaction, event: Tournament) -> Json:
    entrants, bots = event.entrants, event.bots
    table = standings(event.format, len(entrants), event.played, bots) if event.rounds else []

    def id_of(seed: int | None) -> str | None:
        return None if seed is None else entrants[seed].id

    def pairing(meeting: Meeting) -> Json:
        return {
            "entrants": [id_of(meeting.first), id_of(meeting.second)],
            "games": meeting.games,
            "results": [id_of(result.winner) for result in meeting.results],
            "winner": id_of(pairing_winner(event.format, meeting.pairing, bots)),
        }

    # A round robin that is ended early has a leader; an unfinished knockout has no champion.
    is_decided = event.status == "finished" and not (event.ended_early and event.format == KNOCKOUT)
    return {
        "id": event.id,
        "version": event.version,
        "name": event.name,
        "format": event.format,
        "size": event.rules.size,
        "k": event.rules.k,
        "clock": {"seconds": event.clock.seconds, "increment": event.clock.increment},
        "creator": event.creator,
        "code": event.code,
        "status": event.status,
        "entrants": [_entrant(tx, event, entrant) for entrant in entrants],
        "round_count": round_count(event.format, len(entrants), event.round_limit),
        "rounds": [[pairing(meeting) for meeting in round_] for round_ in event.rounds],
        "standings": [
            {
                "entrant": id_of(row.seed),
                "points": row.points,
                "wins": row.wins,
                "draws": row.draws,
                "losses": row.losses,
                "thinking_ms": row.thinking_ms,
            }
            for row in table
        ],
        "ended_early": event.ended_early,
        "winner": id_of(table[0].seed) if is_decided and table and table[0].points else None,
    }


def _entrant(tx: Transaction, event: Tournament, entrant: Entrant) -> Json:
    if entrant.bot is None:
        return {"id": entrant.id, "name": name_of(tx, entrant.id), "bot": None}
    label = bot_label(entrant.bot, event.rules, event.rules.marks)
    return {"id": entrant.id, "name": names.bot_name(label), "bot": entrant.bot}
