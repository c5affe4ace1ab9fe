"""Players and their time."""

import time
from random import Random

from ttt import Board, Player
from ttt.bots import BOTS
from ttt.search.deadline import Deadline


class Unhurried(Player):
    """A bot whose seconds are the processor's, so that a busy machine does not weaken it."""

    def __init__(self, name: str, seed: int, seconds: float) -> None:
        self._strategy = BOTS[name].strategy
        self._random = Random(seed)
        self._seconds = seconds

    def get_move(self, board: Board) -> int:
        return self._strategy(board, self._random, Deadline(self._seconds, time.process_time))


class Timed(Player):
    """Plays as `player` does, and notes the seconds that each move takes."""

    def __init__(self, player: Player) -> None:
        self._player = player
        self.times: list[float] = []

    def get_move(self, board: Board) -> int:
        start = time.perf_counter()
        cell = self._player.get_move(board)
        self.times.append(time.perf_counter() - start)
        return cell
