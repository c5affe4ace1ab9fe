"""A player with a stopwatch."""

import time

from ttt import Board, Player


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
