"""A match between two players, who take turns to start."""

from collections.abc import Callable
from dataclasses import dataclass

from ttt import Player, Rules, play

Seeded = Callable[[int], Player]


@dataclass
class Score:
    wins: int = 0
    draws: int = 0
    losses: int = 0

    @property
    def share(self) -> float:
        """Of the points, where a draw is half a win."""
        return (self.wins + self.draws / 2) / (self.wins + self.draws + self.losses)

    def __str__(self) -> str:
        return f"{self.share:.0%} ({self.wins} won, {self.draws} drawn, {self.losses} lost)"


def match(ours: Seeded, theirs: Seeded, rules: Rules, games: int) -> Score:
    score = Score()
    for seed in range(games):
        players = [ours(seed), theirs(games + seed)]
        winner = play(players[::-1] if seed % 2 else players, rules).board.check_winner()
        if winner is None:
            score.draws += 1
        elif winner == rules.marks[seed % 2]:
            score.wins += 1
        else:
            score.losses += 1
    return score
