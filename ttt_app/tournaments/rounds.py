"""How a knockout or a round robin goes on: each round opens when the one before is over."""

from ttt.contests.pairings import KNOCKOUT, bye_points, next_round
from ttt_app.games.match import Match
from ttt_app.tournaments.tournament import Pairing, Tournament


def advance(event: Tournament, now: float) -> list[Match]:
    """The games that must now be added, of which forfeited ones are over already."""
    event.bye_points = bye_points(event.format, len(event.entrants), event.round_limit)
    added = []
    while True:
        for pairing in event.current:
            while not (pairing.live_game or pairing.complete):
                added.append(event.next_game(pairing, now))
        if event.live:
            return added
        if not (pairings := _next_round(event)):
            event.status = "finished"
            return added
        event.rounds.append(pairings)


def _next_round(event: Tournament) -> list[Pairing]:
    size, pairings = len(event.entrants), []
    for due in next_round(event.format, size, event.rounds, event.bots, event.round_limit):
        pairing = Pairing(due.first, due.second)
        if due.second is not None or not event.leavers(pairing):
            pairings.append(pairing)
        elif event.format == KNOCKOUT:  # someone who has left gains nothing by a bye
            pairings.append(Pairing(None, None))
    return pairings
