"""Who meets whom in a tournament, and how they rank. Entrants are seeds: 0 is the top one.

Nothing is kept here: every function works from the rounds played so far.
"""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass

KNOCKOUT, ROUND_ROBIN = "knockout", "round_robin"
FORMATS = {KNOCKOUT: 256, ROUND_ROBIN: 40}  # the most entrants that each takes
GAMES_PER_PAIRING = 2


@dataclass(frozen=True)
class Result:
    """One finished game: who had each mark, who won, and how long each thought."""

    x: int
    o: int
    winner: int | None
    x_ms: int
    o_ms: int


@dataclass(frozen=True)
class Pairing:
    """Two games with sides swapped, or a bye where `second` is None."""

    first: int
    second: int | None
    results: tuple[Result, ...] = ()

    @property
    def complete(self) -> bool:
        return self.second is None or len(self.results) >= GAMES_PER_PAIRING


@dataclass(frozen=True)
class Standing:
    """An entrant's totals. A win is a point, a draw is half, and a bye is nothing."""

    seed: int
    points: float
    wins: int
    draws: int
    losses: int
    thinking_ms: int


Rounds = Sequence[Sequence[Pairing]]


def round_count(format: str, entrants: int, limit: int | None = None) -> int:
    """How many rounds there will be. Only a round robin can be cut short by `limit`."""
    if format not in FORMATS:
        raise ValueError(f"the format must be {' or '.join(FORMATS)}, not {format!r}")
    if entrants < 2:
        return 0
    if format == KNOCKOUT:
        return (entrants - 1).bit_length()
    full = entrants - 1 + entrants % 2
    return full if limit is None else min(full, limit)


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
    winners = [pairing_winner(format, pairing, bots) for pairing in played[-1]]
    through = [seed for seed in winners if seed is not None]
    if len(through) < len(winners):
        raise ValueError("the latest round is not finished")
    return list(map(Pairing, through[::2], through[1::2]))


def pairing_winner(format: str, pairing: Pairing, bots: Collection[int]) -> int | None:
    """Who took the pairing. None while it lasts, and for a round robin's level pairing or bye.

    A level knockout pairing goes to a person over a bot, between people to the quicker thinker,
    and failing that to the higher seed.
    """
    if pairing.second is None:
        return pairing.first if format == KNOCKOUT else None
    if not pairing.complete:
        return None
    pair = [_standing(seed, pairing.results) for seed in (pairing.first, pairing.second)]
    if format == ROUND_ROBIN and pair[0].points == pair[1].points:
        return None

    def rank(entrant: Standing) -> tuple[float, ...]:
        is_bot = entrant.seed in bots
        return -entrant.points, is_bot, 0 if is_bot else entrant.thinking_ms, entrant.seed

    return min(pair, key=rank).seed


def standings(format: str, entrants: int, played: Rounds, bots: Collection[int]) -> list[Standing]:
    """Every entrant, best first, counting the finished games of part-played rounds too.

    The order is by points, then head-to-head among those level, thinking time and seed. In a
    knockout, how far an entrant got comes before all of these.
    """
    pairings = [pairing for round_ in played for pairing in round_]
    results = [result for pairing in pairings for result in pairing.results]
    table = [_standing(seed, results) for seed in range(entrants)]
    progress = _progress(pairings, bots) if format == KNOCKOUT else Counter[int]()
    level = [(progress[entrant.seed], entrant.points) for entrant in table]
    among_equals = [result for result in results if level[result.x] == level[result.o]]

    def rank(entrant: Standing) -> tuple[float, ...]:
        seed = entrant.seed
        head_to_head = _standing(seed, among_equals).points
        return -progress[seed], -entrant.points, -head_to_head, entrant.thinking_ms, seed

    return sorted(table, key=rank)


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


def _standing(seed: int, results: Sequence[Result]) -> Standing:
    own = [result for result in results if seed in (result.x, result.o)]
    wins = sum(result.winner == seed for result in own)
    draws = sum(result.winner is None for result in own)
    thinking_ms = sum(result.x_ms if result.x == seed else result.o_ms for result in own)
    return Standing(seed, wins + draws / 2, wins, draws, len(own) - wins - draws, thinking_ms)


def _progress(pairings: Sequence[Pairing], bots: Collection[int]) -> Counter[int]:
    """Two steps for each round passed and one back for going out, so those still in rank higher."""
    progress = Counter[int]()
    for pairing in pairings:
        if (winner := pairing_winner(KNOCKOUT, pairing, bots)) is not None:
            for seed in (pairing.first, pairing.second):
                if seed is not None:
                    progress[seed] += 2 if seed == winner else -1
    return progress
