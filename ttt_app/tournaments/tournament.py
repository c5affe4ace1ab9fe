"""A tournament as the server keeps it. Like a Match, it is stored as JSON."""

import dataclasses
from typing import Literal

from msgspec import Struct, field

from ttt import Rules
from ttt.clock import Clock
from ttt.contests import pairings
from ttt.contests.arena import STAND_IN, Runner
from ttt.contests.pairings import GAMES_PER_PAIRING, Conduct, Result, as_scored
from ttt_app.games.match import NO_SHOW_SECONDS, Match, Seat

GRACE_SECONDS = 12  # to come to a game, before its clock starts by itself


class Entrant(Struct, omit_defaults=True):
    """A person, whose entrant id is their player id, or a bot."""

    id: str
    bot: str | None = None
    joined: int | None = None  # the order of joining
    status: Literal["in", "paused", "absent", "withdrawn", "removed"] = "in"
    waits_for: str | None = None  # in an arena, between games

    @property
    def has_left(self) -> bool:
        return self.status in ("withdrawn", "removed")

    def seat(self) -> Seat:
        return Seat(bot=self.bot, entrant=self.id) if self.bot else Seat(player=self.id)


@dataclasses.dataclass
class Pairing(pairings.Pairing):
    """With the games that it is played in."""

    games: list[str] = dataclasses.field(default_factory=list)
    stand_in: str | None = None  # in an arena, the bot that has the seed STAND_IN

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


class Slot(Struct, array_like=True):
    """Where a pairing stands in an arena: its round, and its place in that."""

    round: int
    place: int
    pairing: Pairing
    began: float | None = None  # kept for a game between two people


class Arena(Struct):
    seconds: int
    ends_at: float | None = None  # set from the start until the time is up
    wave_at: float = 0.0  # nobody is paired before this
    round_count: int = 0
    runners: list[Runner] = []  # by seed
    stand_ins: list[str] = []  # the bots that have played someone who was left over
    slots: list[Slot] = field(default_factory=list, name="bouts")  # those in play
    latest: list[Slot] = []  # a few that have just ended; all of those have a table of their own
    timed_games: int = 0  # those that two people played, and how long they took in all
    timed_seconds: float = 0.0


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
    rounds: list[list[Pairing]] = []
    ended_early: bool = False
    removed: list[Entrant] = []  # lately, from the lobby, so that it can be undone
    bye_points: int = 0  # stored, so that a change of the rule leaves old results alone
    conduct: Conduct = field(default_factory=Conduct)  # likewise
    arena: Arena | None = None
    language: str | None = None  # its creator's, for the previews of its links

    @property
    def due_at(self) -> float | None:
        """The end of one of its games makes it due as well."""
        arena = self.arena
        if arena is None or arena.ends_at is None or self.status != "playing":
            return None
        is_anyone_free = any(entrant.waits_for for entrant in self.entrants)
        return min(arena.wave_at, arena.ends_at) if is_anyone_free else arena.ends_at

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
    def current(self) -> list[Pairing]:
        if self.arena:
            return [slot.pairing for slot in self.arena.slots]
        return self.rounds[-1] if self.rounds else []

    @property
    def live(self) -> dict[str, Pairing]:
        """By game."""
        return {game: pairing for pairing in self.current if (game := pairing.live_game)}

    def entrant(self, key: str) -> Entrant | None:
        return next((entrant for entrant in self.entrants if entrant.id == key), None)

    def pairing_of(self, entrant: Entrant) -> Pairing | None:
        """The one in which they have a game on."""
        seed = self.entrants.index(entrant)
        return next((each for each in self.live.values() if seed in each.sides), None)

    def leavers(self, pairing: Pairing) -> tuple[int, ...]:
        """Those of its seeds who have withdrawn or been removed."""
        seeds = (seed for seed in pairing.seeds if seed != STAND_IN)
        return tuple(seed for seed in seeds if self.entrants[seed].has_left)

    def next_game(self, pairing: Pairing, now: float) -> Match:
        """Against someone who has left, it is over and scored as it begins."""
        seats = [
            Seat(bot=pairing.stand_in) if seed == STAND_IN else self.entrants[seed].seat()
            for seed in pairing.sides
        ]
        match = Match.new(self.rules, seats, self.clock, now)
        match.tournament, match.organiser, match.language = self.id, self.creator, self.language
        if self.arena:
            match.arena_ends_at, match.come_by = self.arena.ends_at, now + NO_SHOW_SECONDS
        pairing.games.append(match.id)
        if self.leavers(pairing):
            self.forfeit(pairing, match, now)
            self.record(pairing, match)
        else:
            match.clock = self.clock.start(0, now + (GRACE_SECONDS if match.people else 0))
        return match

    def forfeit(self, pairing: Pairing, match: Match, now: float, chose: bool = False) -> None:
        """End the pairing's game against whoever has left. If they `chose` to, it is resigned."""
        gone = self.leavers(pairing)
        match.unrated = not (chose and match.everyone_has_moved)
        if len(gone) == 1:
            match.give_up(pairing.sides.index(gone[0]), "resigned", now)
        else:
            match.cancel(now)

    def record(self, pairing: Pairing, match: Match) -> None:
        self.note_moves(pairing, match)
        x, o = pairing.sides
        winner = x if match.has_won(0) else o if match.has_won(1) else None
        x_ms, o_ms = (seat.thinking_ms for seat in match.seats)
        gone, unmoved = self.leavers(pairing), pairing.sides[len(match.moves) :]
        result = Result(x, o, winner, x_ms, o_ms, match.cancelled, gone, unmoved)
        pairing.results = as_scored([*pairing.results, result])

    def note_moves(self, pairing: Pairing, match: Match) -> None:
        moved = pairing.sides[: len(match.moves)]
        self.conduct.unmoved = [seed for seed in self.conduct.unmoved if seed not in moved]

    def note_leavers(self) -> None:
        statuses = list(enumerate(entrant.status for entrant in self.entrants))
        self.conduct.withdrawn = [seed for seed, status in statuses if status == "withdrawn"]
        self.conduct.removed = [seed for seed, status in statuses if status == "removed"]
