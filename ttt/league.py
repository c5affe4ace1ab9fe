"""Players that need no server, such as bots, each against every other."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations

from ttt.players import Player, play
from ttt.rating import START, rating_change
from ttt.rules import Rules
from ttt.tournament import ROUND_ROBIN, Pairing, Result, Standing, standings


@dataclass(frozen=True)
class Entry:
    """A row of the cross-table. `against` holds the points taken from each seed."""

    standing: Standing
    against: tuple[float, ...]
    rating: int


def play_league(players: Sequence[Player], rules: Rules, games: int) -> Iterator[Result]:
    """Each pair plays `games` games, swapping sides. Nothing is timed, so a table can be repeated.

    Every pair plays once before any plays again, because Elo gives late games more weight.
    """
    for number in range(games):
        for pair in combinations(range(len(players)), 2):
            x, o = reversed(pair) if number % 2 else pair
            mark = play([players[x], players[o]], rules).board.check_winner()
            yield Result(x, o, {"X": x, "O": o, None: None}[mark], x_ms=0, o_ms=0)


def cross_table(entrants: int, results: Sequence[Result]) -> list[Entry]:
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
        Entry(standing, tuple(points[standing.seed]), ratings[standing.seed])
        for standing in standings(ROUND_ROBIN, entrants, played, bots=())
    ]
