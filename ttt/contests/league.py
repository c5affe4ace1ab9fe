"""Bots, each against every other, with no server."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations
from random import Random

from ttt.contests.pairings import ROUND_ROBIN, Pairing, Result, Standing, standings
from ttt.contests.rating import START, rating_change
from ttt.players import ForfeitError, Player, play
from ttt.rules import Rules


@dataclass(frozen=True)
class Placing:
    """A row of the cross-table. `against` holds the points taken from each seed."""

    standing: Standing
    against: tuple[float, ...]
    rating: int


def play_league(
    bots: Sequence[Callable[[int], Player]], rules: Rules, games: int, seed: int | None = None
) -> Iterator[Result]:
    """Each pair plays `games` games, swapping sides. Each bot is made from a seed for each game.

    Every pair plays once before any plays again, because Elo gives late games more weight. Each
    game has dice of its own, so a bot that depends on the clock disturbs no game between others.
    """
    dice = Random(seed)
    for number in range(games):
        for pair in combinations(range(len(bots)), 2):
            x, o = reversed(pair) if number % 2 else pair
            players = [bots[entrant](dice.getrandbits(32)) for entrant in (x, o)]
            try:
                mark = play(players, rules).board.check_winner()
            except ForfeitError as forfeit:
                mark = forfeit.winner
            yield Result(x, o, {"X": x, "O": o, None: None}[mark], x_ms=0, o_ms=0)


def cross_table(entrants: int, results: Sequence[Result]) -> list[Placing]:
    """Best first, with the ratings that these games lead to when everyone starts level."""
    ratings = [START] * entrants
    points = [[0.0] * entrants for _ in range(entrants)]
    for result in results:
        x, o = result.x, result.o
        score = 0.5 if result.winner is None else float(result.winner == x)
        points[x][o] += score
        points[o][x] += 1 - score
        change = rating_change(ratings[x], ratings[o], score)
        ratings[x] += change
        ratings[o] -= change
    played = [[Pairing(result.x, result.o, (result,)) for result in results]]
    return [
        Placing(standing, tuple(points[standing.seed]), ratings[standing.seed])
        for standing in standings(ROUND_ROBIN, entrants, played, bots=())
    ]
