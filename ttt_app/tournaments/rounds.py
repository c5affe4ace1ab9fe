"""How a knockout or a round robin goes on: each round opens when the one before is over."""

from ttt.contests.pairings import KNOCKOUT, bye_points, next_round
from ttt_app.games.match import Match
from ttt_app.tournaments.tournament import Meeting, Tournament


def advance(event: Tournament, now: float) -> list[Match]:
    """The games that must now be added, of which forfeited ones are over already."""
    event.bye_points = bye_points(event.format, len(event.entrants), event.round_limit)
    added = []
    while True:
        for meeting in event.current:
            while not (meeting.live_game or meeting.pairing.complete):
                added.append(event.next_game(meeting, now))
        if event.live:
            return added
        if not (meetings := _next_round(event)):
            event.status = "finished"
            return added
        event.rounds.append(meetings)


def _next_round(event: Tournament) -> list[Meeting]:
    size, meetings = len(event.entrants), []
    for pairing in next_round(event.format, size, event.played, event.bots, event.round_limit):
        meeting = Meeting(pairing.first, pairing.second)
        if pairing.second is not None or not event.leavers(meeting):
            meetings.append(meeting)
        elif event.format == KNOCKOUT:  # someone who has left gains nothing by a bye
            meetings.append(Meeting(None, None))
    return meetings
