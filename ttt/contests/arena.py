"""An arena: whoever is free is paired again, one game at a time, until the time is up.

It keeps running totals, so that the last game of three hours costs no more than the first.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from ttt.contests.pairings import Conduct, Rank, Result, Standing, ranked
from ttt.contests.rating import START, expected_score

WAVE_SECONDS = 2  # between pairings, so that there is a choice of opponents
PATIENCE_SECONDS = 9.5  # then a bot will do, so that nobody waits for 10
HOLD_SHARE = 0.5  # of the mean game: how long a change of opponent is worth waiting for
STAND_IN = -1  # the seed of a bot that is no entrant, and plays whoever is left over
_NEAREST = 6  # how far down the scores to look for an opponent
_GAMES_IN_A_RATING = 2  # how much it counts beside the arena's own games


@dataclass
class Runner:
    """What an arena knows of an entrant."""

    standing: Standing
    rating: int
    free_since: float
    last_opponent: int | None = None
    lean: int = 0  # games as X, less games as O
    was_x: bool = False
    barred_until: float = 0.0  # after calling a game off
    must_be_x: bool | None = None  # the side that they had in it, until they have played that

    @property
    def seed(self) -> int:
        return self.standing.seed

    def record(self, result: Result, now: float) -> None:
        self.standing = self.standing.after(result)
        self.was_x = result.x == self.seed
        self.lean += 1 if self.was_x else -1
        if self.must_be_x == self.was_x:
            self.must_be_x = None
        self.last_opponent = result.o if self.was_x else result.x
        self.free_since = now

    def has_just_met(self, other: "Runner") -> bool:
        return other.seed == self.last_opponent or self.seed == other.last_opponent


def hold_for(mean_game_seconds: float) -> float:
    """Long games seldom end together, so with less patience the same two would meet all day."""
    return max(mean_game_seconds * HOLD_SHARE, PATIENCE_SECONDS)


def wave(
    free: Sequence[Runner], now: float, more_will_come: bool, hold: float = PATIENCE_SECONDS
) -> list[tuple[int, int]]:
    """The games to begin now, as the seeds of X and O. Anyone who is in none waits for the next."""
    pairs, left = _pair_up(free)
    patience = {
        "anyone": PATIENCE_SECONDS,
        "person": hold if more_will_come else PATIENCE_SECONDS,
        "change": hold if more_will_come else 0,
    }
    is_overdue = any(each.free_since + patience[waits_for(left)] <= now for each in left)
    if len(left) == 2 and is_overdue:
        pairs.append((left[0], left[1]))
    games = [_sides(*pair) for pair in pairs]
    if len(left) == 1 and is_overdue:
        seed = left[0].seed
        games.append((seed, STAND_IN) if _claim_to_x(left[0]) < (0, 0, True) else (STAND_IN, seed))
    return games


def waits_for(free: Sequence[Runner]) -> str:
    """A "change" if they have just met, a "person" after a game with a bot, or else "anyone"."""
    if len(free) == 2 and free[0].has_just_met(free[1]):
        return "change"
    return "person" if len(free) == 1 and free[0].last_opponent == STAND_IN else "anyone"


def standings(runners: Sequence[Runner], conduct: Conduct) -> list[Standing]:
    """Best first: by points, then wins, having moved at all, thinking time and seed."""
    removed, unmoved = set(conduct.removed), set(conduct.unmoved)

    def rank(total: Standing) -> Rank:
        return {
            "placed": total.seed in removed,
            "points": -total.points,
            "wins": -total.wins,
            "play": total.seed in unmoved,
            "time": total.thinking_ms,
        }

    return ranked({runner.standing: rank(runner.standing) for runner in runners})


def level_for(runner: Runner, levels: Sequence[str]) -> str:
    """The level that matches their share of the points, for which their rating is a first guess."""
    total = runner.standing
    guess = _GAMES_IN_A_RATING * expected_score(runner.rating, START)
    share = (total.points + guess) / (total.wins + total.draws + total.losses + _GAMES_IN_A_RATING)
    return levels[min(int(share * len(levels)), len(levels) - 1)]


Pairs = list[tuple[Runner, Runner]]


def _pair_up(free: Sequence[Runner]) -> tuple[Pairs, list[Runner]]:
    """Pairs of neighbours in score who have not just met, and the one or two who are left."""
    line = sorted(free, key=lambda runner: (-runner.standing.points, -runner.rating, runner.seed))
    if len(line) % 2 == 0:
        return _neighbours(line)
    # One of the latest to arrive sits out, so that it is not the same one every time.
    choices = []
    for odd in sorted(line, key=lambda runner: -runner.free_since)[:3]:
        pairs, left = _neighbours([runner for runner in line if runner is not odd])
        gaps = sum(_gap(one, other) for one, other in pairs)
        choices.append(((len(left), -odd.free_since, gaps), pairs, left, odd))
    _, pairs, left, odd = min(choices, key=lambda choice: choice[0])
    return [*pairs, *zip(left[::2], left[1::2], strict=True)], [odd]


def _neighbours(line: list[Runner]) -> tuple[Pairs, list[Runner]]:
    pairs: Pairs = []
    line = list(line)
    while len(line) > 2:
        one = line.pop(0)
        costs = [(one.has_just_met(other), _gap(one, other)) for other in line[:_NEAREST]]
        pairs.append((one, line.pop(costs.index(min(costs)))))
    if not line or not line[0].has_just_met(line[1]):
        return [*pairs, *zip(line[::2], line[1::2], strict=True)], []
    # The last two change partners with the nearest pair that will have them.
    for index in reversed(range(len(pairs))):
        for order in (line, line[::-1]):
            crossed = list(zip(pairs[index], order, strict=True))
            if not any(one.has_just_met(other) for one, other in crossed):
                return pairs[:index] + crossed + pairs[index + 1 :], []
    return pairs, line


def _gap(one: Runner, other: Runner) -> float:
    """How ill they suit: the points between them, and more if both are owed the same side."""
    owed = min(abs(one.lean), abs(other.lean)) if one.lean * other.lean > 0 else 0
    return abs(one.standing.points - other.standing.points) + owed**2


def _sides(one: Runner, other: Runner) -> tuple[int, int]:
    x, o = sorted((one, other), key=_claim_to_x)
    return x.seed, o.seed


def _claim_to_x(runner: Runner) -> tuple[int, int, bool]:
    """The lower, the stronger."""
    return {True: -1, None: 0, False: 1}[runner.must_be_x], runner.lean, runner.was_x
