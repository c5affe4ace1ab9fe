"""How well `ttt.estimate` foretells games between level 7 and itself that it was not fitted to."""

import time
from collections.abc import Iterator
from random import Random
from statistics import fmean

from bench.engine import Row, board_name
from ttt import LEVELS, Board, Game, Rules, bot, estimate, play

GAMES = (Rules(15), Rules(variant="ultimate"))
# Seeds. Few of Gomoku's positions are level, so it takes more games to fill the middle fifth.
HELD_OUT = {"classic": range(50_000, 50_400), "ultimate": range(50_000, 50_200)}
LATE = 0.8  # of the way through a game
SAMPLED = 6  # positions of each game, at random: fixed stages would favour one side's turn


def positions(rules: Rules, seed: int, *stages: float) -> Iterator[tuple[Board, float]]:
    """One game's board at these stages and at random ones, and what the mover went on to score."""
    game = play([bot(LEVELS[6], 2 * seed), bot(LEVELS[6], 2 * seed + 1)], rules)
    random = Random(seed)
    winner = game.board.check_winner()
    for stage in *stages, *(random.random() for _ in range(SAMPLED)):
        board = Game.from_moves(game.moves[: int(stage * len(game.moves))], rules).board
        yield board, 0.5 if winner is None else float(winner == board.next_mark)


def run() -> Iterator[Row]:
    for rules in GAMES:
        fifths: list[list[tuple[float, float, int]]] = [[] for _ in range(5)]
        late: list[tuple[float, float]] = []
        seconds, name = [], board_name(rules)
        for seed in HELD_OUT[rules.variant]:
            for at, (board, score) in enumerate(positions(rules, seed, LATE)):
                start = time.process_time()
                found = estimate(board)
                if not found.proved:
                    seconds.append(time.process_time() - start)
                if at:
                    fifths[min(int(5 * found.chance), 4)].append((found.chance, score, seed))
                else:
                    late.append((found.chance, score))
        for index, fifth in enumerate(fifths):
            chances, scores, seeds = zip(*fifth, strict=True)
            said, scored = fmean(chances), fmean(scores)
            what = f"{name}, chances of {20 * index}% to {20 * index + 20}%"
            sample = f"{len(fifth)} positions of {len(set(seeds))} games"
            measured = f"said {said:.1%}, scored {scored:.1%}, in {sample}"
            yield Row(what, measured, "within 10 points", abs(said - scored) <= 0.1)
        error = fmean((chance - score) ** 2 for chance, score in late)
        error /= fmean((0.5 - score) ** 2 for _, score in late)
        what = f"{name}, squared error at four fifths, against always saying a half"
        yield Row(what, f"{error:.2f}", "0.8", error <= 0.8)
        measured = f"mean {fmean(seconds):.2f} s, longest {max(seconds):.2f} s"
        yield Row(f"{name}, CPU with no proof", measured, "about 0.2 s", fmean(seconds) < 0.3)
