"""Arenas in simulated time: the server's own pairing code, with games that take what is drawn."""

from collections.abc import Iterable
from dataclasses import dataclass
from random import Random

from ttt.contests.arena import STAND_IN, Runner
from ttt.contests.pairings import Standing
from ttt.contests.rating import START
from ttt_app.games.match import Match
from ttt_app.tournaments import arena
from ttt_app.tournaments.setup import NewTournament
from ttt_app.tournaments.tournament import Arena, Entrant, Tournament

SECONDS = 1200
SPREAD = 0.5  # a game takes from half the mean to one and a half times it


@dataclass
class Tally:
    games: int = 0  # between people
    rematches: int = 0  # of those, where either one's previous game was against the other
    unmet: int = 0  # people who met no person
    seconds: float = 0.0  # of all the people together
    busy_seconds: float = 0.0

    @property
    def rematch_share(self) -> float:
        return self.rematches / self.games

    @property
    def idle_share(self) -> float:
        return 1 - self.busy_seconds / self.seconds


def simulate(people: int, game_seconds: float, seeds: Iterable[int]) -> Tally:
    tally = Tally()
    for seed in seeds:
        _run(people, game_seconds, Random(seed), tally)
    return tally


def _run(people: int, game_seconds: float, chance: Random, tally: Tally) -> None:
    event, state = _started(people)
    now, met, previous = 0.0, set[int](), dict[int, int]()
    playing: list[tuple[float, Match]] = []
    while now < SECONDS:
        ended = {match.id: match for end, match in playing if end <= now}
        playing = [(end, match) for end, match in playing if end > now]
        for key, match in ended.items():
            _play(match, chance, now)
            event.record(event.live[key], match)
        arena.score(event, state, ended, now)
        for match in arena.advance(event, state, now):
            x, o = event.live[match.id].sides
            length = game_seconds * chance.uniform(1 - SPREAD, 1 + SPREAD)
            if STAND_IN in (x, o):
                length /= 2  # a bot moves at once
            else:
                tally.games += 1
                tally.rematches += previous.get(x) == o or previous.get(o) == x
                met |= {x, o}
            previous |= {x: o, o: x}
            tally.busy_seconds += min(length, SECONDS - now) * len(match.people)
            playing.append((now + length, match))
        now = min([event.due_at or SECONDS, *(end for end, _ in playing)])
    tally.seconds += people * SECONDS
    tally.unmet += people - len(met)


def _started(people: int) -> tuple[Tournament, Arena]:
    event = NewTournament("arena").tournament("teacher")
    event.status, event.entrants = "playing", [Entrant(str(seed)) for seed in range(people)]
    runners = [Runner(Standing(seed), START, 0) for seed in range(people)]
    event.arena = Arena(SECONDS, ends_at=SECONDS, runners=runners)
    return event, event.arena


def _play(match: Match, chance: Random, now: float) -> None:
    while not match.outcome:
        match.play(chance.choice(match.game.board.get_available_moves()), now)
