"""Who meets whom in a tournament, and how they rank. Entrants are seeds: 0 is the top one.

Nothing is kept here: every function works from the rounds played so far.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise

KNOCKOUT, ROUND_ROBIN, ARENA = "knockout", "round_robin", "arena"
FORMATS = {KNOCKOUT: 256, ROUND_ROBIN: 40, ARENA: 256}  # the most entrants that each takes
GAMES_PER_PAIRING = 2


@dataclass(frozen=True)
class Result:
    """One finished game: who had each mark, who won, and how long each thought."""

    x: int
    o: int
    winner: int | None
    x_ms: int
    o_ms: int
    forfeit: bool = False  # by both, so that it counts for nothing
    withdrawn: tuple[int, ...] = ()  # those of the two who had left the tournament by then
    unmoved: tuple[int, ...] = ()  # those of the two who made no move

    @property
    def is_walkover(self) -> bool:
        """Whether it was won because the loser left, or never moved."""
        loser = self.o if self.winner == self.x else self.x
        return self.winner is not None and loser in self.withdrawn + self.unmoved


@dataclass
class Conduct:
    """What counts against entrants, whatever their points."""

    unmoved: list[int] = field(default_factory=list)  # in any of their games
    withdrawn: list[int] = field(default_factory=list)
    removed: list[int] = field(default_factory=list)

    def may_win(self, seed: int) -> bool:
        return seed not in self.unmoved and seed not in self.removed


@dataclass
class Pairing:
    """Two games with sides swapped, a bye where `second` is None, or an empty place."""

    first: int | None
    second: int | None
    results: Sequence[Result] = ()

    @property
    def seeds(self) -> list[int]:
        return [seed for seed in (self.first, self.second) if seed is not None]

    @property
    def complete(self) -> bool:
        return self.second is None or len(self.results) >= GAMES_PER_PAIRING


@dataclass(frozen=True)
class Standing:
    """An entrant's totals. A win is a point, and a draw is half."""

    seed: int
    points: float = 0.0
    wins: int = 0
    draws: int = 0
    losses: int = 0
    thinking_ms: int = 0
    tie_break: str | None = None  # what puts it above the next, where the two are level

    def after(self, result: Result) -> "Standing":
        """With one more of this entrant's games."""
        if result.forfeit:
            return self
        won, drew = result.winner == self.seed, result.winner is None
        return Standing(
            self.seed,
            self.points + won + drew / 2,
            self.wins + won,
            self.draws + drew,
            self.losses + (not won and not drew),
            self.thinking_ms + (result.x_ms if result.x == self.seed else result.o_ms),
        )


Rounds = Sequence[Sequence[Pairing]]
Rank = dict[str, float]  # the lower the better, by the first criterion that differs
_NO_TIE = ("placed", "progress", "points")


def round_count(format: str, entrants: int, limit: int | None = None) -> int:
    """How many rounds there will be. Only a round robin can be cut short by `limit`."""
    if format not in (KNOCKOUT, ROUND_ROBIN):
        raise ValueError(f"the format must be {KNOCKOUT} or {ROUND_ROBIN}, not {format!r}")
    if entrants < 2:
        return 0
    if format == KNOCKOUT:
        return (entrants - 1).bit_length()
    full = entrants - 1 + entrants % 2
    return full if limit is None else min(full, limit)


def bye_points(format: str, entrants: int, limit: int | None) -> int:
    """A bye counts as a pairing won where the rounds are too few for everyone to have one."""
    is_cut_short = round_count(format, entrants, limit) < round_count(format, entrants)
    return GAMES_PER_PAIRING if is_cut_short and entrants % 2 else 0


def next_round(
    format: str, entrants: int, played: Rounds, bots: Collection[int], limit: int | None = None
) -> list[Pairing]:
    """The round after those `played`, or [] at the end. A knockout's is in bracket order."""
    if len(played) >= round_count(format, entrants, limit):
        return []
    if format == ROUND_ROBIN:
        return _circle_round(entrants, len(played))
    if not played:
        return _opening_bracket(entrants)
    if not all(pairing.complete for pairing in played[-1]):
        raise ValueError("the latest round is not finished")
    through = [pairing_winner(format, pairing, bots) for pairing in played[-1]]
    return [
        Pairing(lower, None) if upper is None else Pairing(upper, lower)
        for upper, lower in zip(through[::2], through[1::2], strict=True)
    ]


def as_scored(results: list[Result]) -> list[Result]:
    """A pairing's results, which count for nothing once each has let their own first turn go."""
    stayed = [each for each in results if each.x not in each.withdrawn]
    missed = [each for each in stayed if each.x in each.unmoved and each.winner != each.x]
    if len(missed) < GAMES_PER_PAIRING:
        return results
    return [replace(each, winner=None, forfeit=True) for each in results]


def pairing_winner(format: str, pairing: Pairing, bots: Collection[int]) -> int | None:
    """Who took the pairing. None while it lasts, and for a round robin's level pairing or bye."""
    if not pairing.complete:
        return None
    if format == KNOCKOUT:
        return next((each.seed for each in contenders(pairing, bots)), None)
    winners = [result.winner for result in pairing.results]
    lead = winners.count(pairing.first) - winners.count(pairing.second)
    return None if not lead else pairing.first if lead > 0 else pairing.second


def contenders(pairing: Pairing, bots: Collection[int]) -> list[Standing]:
    """Those who could go through from a knockout's pairing, with the one who does first.

    A level pairing goes to a person over a bot, between people to the quicker thinker, and failing
    that to the higher seed. Nobody goes through who withdrew, or if every game was forfeited.
    """
    results = pairing.results
    if results and all(result.forfeit for result in results):
        return []
    gone = {seed for result in results for seed in result.withdrawn}
    ranks = {}
    for seed, total in _totals(pairing.seeds, results).items():
        time = 0 if seed in bots else total.thinking_ms
        if seed not in gone:
            ranks[total] = {"points": -total.points, "person": seed in bots, "time": time}
    return ranked(ranks)


def standings(
    format: str,
    entrants: int,
    played: Rounds,
    bots: Collection[int],
    bye: int = 0,
    conduct: Conduct | None = None,
) -> list[Standing]:
    """Every entrant, best first, counting the finished games of part-played rounds too.

    The order is by points, of which a bye gives `bye`; then having stayed in, having scored
    in a game at all, head-to-head among those level, thinking time and seed. In a knockout, how far
    an entrant got comes before all of these. Whoever was removed comes last.
    """
    conduct = conduct or Conduct()
    pairings = [pairing for round_ in played for pairing in round_]
    results = [result for pairing in pairings for result in pairing.results]
    table = _totals(range(entrants), results)
    for seed in (seed for each in pairings if each.second is None for seed in each.seeds):
        table[seed] = replace(table[seed], points=table[seed].points + bye)
    progress = _progress(pairings, bots) if format == KNOCKOUT else Counter[int]()
    level = [(progress[seed], total.points) for seed, total in table.items()]
    among_equals = _totals(table, (each for each in results if level[each.x] == level[each.o]))
    gone = {seed for result in results for seed in result.withdrawn} | {*conduct.withdrawn}

    def rank(total: Standing) -> Rank:
        return {
            "placed": total.seed in conduct.removed,
            "progress": -progress[total.seed],
            "points": -total.points,
            "stayed": total.seed in gone,
            "play": total.seed in conduct.unmoved or not (total.wins or total.draws),
            "head_to_head": -among_equals[total.seed].points,
            "time": total.thinking_ms,
        }

    return ranked({total: rank(total) for total in table.values()})


def champion(table: Sequence[Standing], conduct: Conduct) -> int | None:
    """The best of those who may win, if any of them has scored in a game."""
    rows = [row for row in table if conduct.may_win(row.seed)]
    return rows[0].seed if any(row.wins or row.draws for row in rows) else None


def ranked(ranks: dict[Standing, Rank]) -> list[Standing]:
    """Best first, with seed as the last resort, and each told which tie-break it needed."""
    table = sorted(ranks, key=lambda each: (*ranks[each].values(), each.seed))
    for place, (upper, lower) in enumerate(pairwise(tuple(table))):
        above, below = ranks[upper], ranks[lower]
        decider = next((name for name in above if above[name] != below[name]), "seed")
        if decider not in _NO_TIE:
            table[place] = replace(upper, tie_break=decider)
    return table


def _opening_bracket(entrants: int) -> list[Pairing]:
    """Each seed faces its mirror in a field padded to a power of two; padding is a bye."""
    order = [0]
    while len(order) < entrants:
        order = [seed for top in order for seed in (top, 2 * len(order) - 1 - top)]
    return [_pairing(*pair, entrants) for pair in zip(order[::2], order[1::2], strict=True)]


def _circle_round(entrants: int, number: int) -> list[Pairing]:
    """The circle method: the top seed stays put while the others move round by one place."""
    others = list(range(1, entrants + entrants % 2))
    circle = [0, *others[len(others) - number :], *others[: len(others) - number]]
    pairings = [_pairing(circle[i], circle[-1 - i], entrants) for i in range(len(circle) // 2)]
    return sorted(pairings, key=lambda pairing: (pairing.second is None, pairing.first))


def _pairing(one: int, other: int, entrants: int) -> Pairing:
    first, second = sorted((one, other))
    return Pairing(first, second if second < entrants else None)


def _totals(seeds: Iterable[int], results: Iterable[Result]) -> dict[int, Standing]:
    totals = {seed: Standing(seed) for seed in seeds}
    for result in results:
        for seed in (result.x, result.o):
            totals[seed] = totals[seed].after(result)
    return totals


def _progress(pairings: Sequence[Pairing], bots: Collection[int]) -> Counter[int]:
    """Two steps for each round passed and one back for going out, so those still in rank higher."""
    progress = Counter[int]()
    for pairing in pairings:
        if pairing.complete:
            winner = pairing_winner(KNOCKOUT, pairing, bots)
            for seed in pairing.seeds:
                progress[seed] += 2 if seed == winner else -1
    return progress
