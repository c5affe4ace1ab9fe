"""A tournament as the server keeps it. Like a Match, it is stored as JSON."""

from typing import Literal

from msgspec import Struct

from ttt import Rules
from ttt.clock import Clock
from ttt.contests.arena import STAND_IN, Runner
from ttt.contests.pairings import GAMES_PER_PAIRING, Pairing, Result
from ttt_app.games.match import Match, Seat

GRACE_SECONDS = 12  # to come to a game, before its clock starts by itself


class Entrant(Struct, omit_defaults=True):
    """A person, whose entrant id is their player id, or a bot."""

    id: str
    bot: str | None = None
    joined: int | None = None  # the order of joining
    status: Literal["in", "paused", "absent", "withdrawn", "removed"] = "in"

    @property
    def has_left(self) -> bool:
        return self.status in ("withdrawn", "removed")

    def seat(self) -> Seat:
        return Seat(bot=self.bot, entrant=self.id) if self.bot else Seat(player=self.id)


class Meeting(Struct, omit_defaults=True):
    """A pairing of two seeds, with the games that it is played in."""

    first: int | None
    second: int | None
    games: list[str] = []
    results: list[Result] = []
    stand_in: str | None = None  # in an arena, the bot that has the seed STAND_IN

    @property
    def pairing(self) -> Pairing:
        return Pairing(self.first, self.second, tuple(self.results))

    @property
    def live_game(self) -> str | None:
        return self.games[-1] if len(self.games) > len(self.results) else None

    @property
    def sides(self) -> tuple[int, int]:
        """The seeds that play X and O in the game that has no result yet."""
        assert self.first is not None
        assert self.second is not None
        swapped = len(self.results) % GAMES_PER_PAIRING
        return (self.second, self.first) if swapped else (self.first, self.second)


class Bout(Struct, array_like=True):
    """An arena's meeting, with its round and its place in that."""

    round: int
    place: int
    meeting: Meeting


class Arena(Struct):
    seconds: int
    ends_at: float | None = None  # set from the start until the time is up
    wave_at: float = 0.0  # nobody is paired before this
    is_anyone_free: bool = False
    round_count: int = 0
    runners: list[Runner] = []  # by seed
    stand_ins: list[str] = []  # the bots that have played someone who was left over
    bouts: list[Bout] = []  # those in play
    latest: list[Bout] = []  # a few that have just ended; all of those have a table of their own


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
    removed: list[Entrant] = []  # lately, from the lobby, so that it can be undone
    bye_points: int = 0  # stored, so that a change of the rule leaves old results alone
    arena: Arena | None = None

    def __post_init__(self) -> None:
        for index, entrant in enumerate(self.entrants):
            if entrant.joined is None:  # stored before the order was kept
                entrant.joined = index

    @property
    def due_at(self) -> float | None:
        """The end of one of its games makes it due as well."""
        arena = self.arena
        if arena is None or arena.ends_at is None or self.status != "playing":
            return None
        return min(arena.wave_at, arena.ends_at) if arena.is_anyone_free else arena.ends_at

    @property
    def is_unplayed(self) -> bool:
        return not (self.arena.runners if self.arena else self.rounds)

    @property
    def is_open(self) -> bool:
        """Whether anyone can still enter."""
        is_running = self.status == "playing" and self.arena and self.arena.ends_at is not None
        return self.status == "waiting" or bool(is_running)

    @property
    def bots(self) -> set[int]:
        return {seed for seed, entrant in enumerate(self.entrants) if entrant.bot}

    @property
    def played(self) -> list[list[Pairing]]:
        return [[meeting.pairing for meeting in round_] for round_ in self.rounds]

    @property
    def current(self) -> list[Meeting]:
        if self.arena:
            return [bout.meeting for bout in self.arena.bouts]
        return self.rounds[-1] if self.rounds else []

    @property
    def live(self) -> dict[str, Meeting]:
        """By game."""
        return {game: meeting for meeting in self.current if (game := meeting.live_game)}

    def entrant(self, key: str) -> Entrant | None:
        return next((entrant for entrant in self.entrants if entrant.id == key), None)

    def leavers(self, meeting: Meeting) -> tuple[int, ...]:
        """Those of its seeds who have withdrawn or been removed."""
        seeds = (seed for seed in (meeting.first, meeting.second) if seed is not None)
        return tuple(seed for seed in seeds if seed != STAND_IN and self.entrants[seed].has_left)

    def next_game(self, meeting: Meeting, now: float) -> Match:
        """Against someone who has left, it is over and scored as it begins."""
        seats = [
            Seat(bot=meeting.stand_in) if seed == STAND_IN else self.entrants[seed].seat()
            for seed in meeting.sides
        ]
        match = Match.new(self.rules, seats, self.clock, now)
        match.tournament, match.organiser = self.id, self.creator
        meeting.games.append(match.id)
        if self.leavers(meeting):
            self.forfeit(meeting, match, now)
            self.record(meeting, match)
        else:
            match.set_clock(self.clock.start(0, now + (GRACE_SECONDS if match.people else 0)))
        return match

    def forfeit(self, meeting: Meeting, match: Match, now: float) -> None:
        """End the meeting's game against whoever has left."""
        gone, match.unrated = self.leavers(meeting), True
        if len(gone) == 1:
            match.give_up(meeting.sides.index(gone[0]), "resigned", now)
        else:
            match.cancel(now)

    def record(self, meeting: Meeting, match: Match) -> None:
        x, o = meeting.sides
        winner = x if match.has_won(0) else o if match.has_won(1) else None
        x_ms, o_ms = (seat.thinking_ms for seat in match.seats)
        gone = self.leavers(meeting)
        meeting.results.append(Result(x, o, winner, x_ms, o_ms, match.cancelled, gone))
