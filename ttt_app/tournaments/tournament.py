"""A tournament as the server keeps it. Like a Match, it is stored as JSON."""

from msgspec import Struct

from ttt import Rules
from ttt.clock import Clock
from ttt.contests import pairings as rules_of_play
from ttt.contests.pairings import GAMES_PER_PAIRING, Pairing, Result
from ttt_app.games.match import Match, Seat

GRACE_SECONDS = 12  # to come to a game, before its clock starts by itself


class Entrant(Struct):
    """A person, whose entrant id is their player id, or a bot."""

    id: str
    bot: str | None = None

    def seat(self) -> Seat:
        return Seat(bot=self.bot) if self.bot else Seat(player=self.id)


class Meeting(Struct):
    """A pairing of two seeds, with the games that it is played in."""

    first: int
    second: int | None
    games: list[str] = []
    results: list[Result] = []

    @property
    def pairing(self) -> Pairing:
        return Pairing(self.first, self.second, tuple(self.results))

    @property
    def live_game(self) -> str | None:
        return self.games[-1] if len(self.games) > len(self.results) else None

    @property
    def sides(self) -> tuple[int, int]:
        """The seeds that play X and O in the game that has no result yet."""
        assert self.second is not None
        swapped = len(self.results) % GAMES_PER_PAIRING
        return (self.second, self.first) if swapped else (self.first, self.second)

    def record(self, match: Match) -> None:
        x, o = self.sides
        winner = x if match.has_won(0) else o if match.has_won(1) else None
        self.results.append(Result(x, o, winner, *(seat.thinking_ms for seat in match.seats)))


class Tournament(Struct):
    id: str
    creator: str
    name: str
    format: str
    rules: Rules
    clock: Clock
    round_limit: int | None
    code: str | None
    version: int = 0
    status: str = "waiting"
    entrants: list[Entrant] = []  # in order of arrival, and of seed once it has started
    rounds: list[list[Meeting]] = []
    ended_early: bool = False

    @property
    def due_at(self) -> float | None:
        """Only the end of one of its games makes it due."""
        return None

    @property
    def is_unplayed(self) -> bool:
        return not self.rounds

    @property
    def bots(self) -> set[int]:
        return {seed for seed, entrant in enumerate(self.entrants) if entrant.bot}

    @property
    def played(self) -> list[list[Pairing]]:
        return [[meeting.pairing for meeting in round_] for round_ in self.rounds]

    @property
    def current(self) -> list[Meeting]:
        return self.rounds[-1] if self.rounds else []

    def advance(self, now: float) -> list[Match]:
        """Open the next round if this one is over, and return the games that must now begin."""
        if all(meeting.pairing.complete for meeting in self.current):
            pairings = rules_of_play.next_round(
                self.format, len(self.entrants), self.played, self.bots, self.round_limit
            )
            if not pairings:
                self.status = "finished"
                return []
            self.rounds.append([Meeting(pairing.first, pairing.second) for pairing in pairings])
        waiting = [each for each in self.current if not (each.pairing.complete or each.live_game)]
        return [self._next_game(meeting, now) for meeting in waiting]

    def _next_game(self, meeting: Meeting, now: float) -> Match:
        seats = [self.entrants[seed].seat() for seed in meeting.sides]
        match = Match.new(self.rules, seats, None, now)
        match.tournament, match.organiser = self.id, self.creator
        match.set_clock(self.clock.start(0, now + (GRACE_SECONDS if match.people else 0)))
        meeting.games.append(match.id)
        return match
