"""Ultimate beside OpenSpiel's: the same rules, and `hard` against its MCTS at equal time.

The time is the processor's, so that other work on the machine takes nothing from either side.
"""

from collections.abc import Iterator
from functools import partial
from random import Random
from statistics import median
from time import process_time
from typing import Any

import pyspiel

from bench.engine import Row
from bench.engine.match import match
from bench.engine.peers import mcts
from bench.engine.timed import Unhurried
from ttt import Board, Player, Rules
from ttt.bots import TOP

RULES = Rules(variant="ultimate")
GAME = pyspiel.load_game("ultimate_tic_tac_toe")
RANDOM_GAMES = 1000
GAMES = 100
SECONDS = 0.2
TRIAL = 500  # simulations, timed to learn how many fit into a move
MARGIN = 1.07  # so short a search is a little slower than a long one


class Mirror:
    """OpenSpiel's game, in our cells. There, a free choice is two actions: board, then place."""

    def __init__(self) -> None:
        self.state: Any = GAME.new_initial_state()
        self.sent_to: int | None = None

    def cells(self) -> list[int]:
        actions = self.state.legal_actions()
        if self.sent_to is not None:
            return sorted(_cell(self.sent_to, place) for place in actions)
        choices = ((board, self.state.child(board).legal_actions()) for board in actions)
        return sorted(_cell(board, place) for board, places in choices for place in places)

    def play(self, cell: int) -> None:
        row, column = divmod(cell, 9)
        place = row % 3 * 3 + column % 3
        if self.sent_to is None:
            self.state.apply_action(row // 3 * 3 + column // 3)
        self.state.apply_action(place)
        self.sent_to = place if f"Forced board: {place}" in str(self.state) else None


def _cell(board: int, place: int) -> int:
    return (board // 3 * 3 + place // 3) * 9 + board % 3 * 3 + place % 3


class Hard(Unhurried):
    """Adds the time of each move to `times`."""

    def __init__(self, seed: int, times: list[float]) -> None:
        super().__init__(TOP, seed, SECONDS)
        self._times = times

    def get_move(self, board: Board) -> int:
        start = process_time()
        cell = super().get_move(board)
        self._times.append(process_time() - start)
        return cell


class OpenSpielMcts(Player):
    """Plays one game. A free choice is one search, whose tree gives the board and the place."""

    def __init__(self, seed: int, times: list[float]) -> None:
        self._random = Random(seed)
        self._times = times
        self._mirror = Mirror()
        self._seen: set[int] = set()

    def get_move(self, board: Board) -> int:
        marks = "".join(board.rows())
        for cell in {cell for cell, mark in enumerate(marks) if mark != "."} - self._seen:
            self._play(cell)
        state, sent_to = self._mirror.state, self._mirror.sent_to
        tree = self._search(state)
        best = tree.best_child()
        if sent_to is not None:
            return self._play(_cell(sent_to, best.action))
        # A board that it chose without looking inside gets a second search.
        inside = best if best.children else self._search(state.child(best.action))
        return self._play(_cell(best.action, inside.best_child().action))

    def _search(self, state: Any) -> Any:
        """It knows only the wall clock, so it is given the simulations that fit into its time."""
        seed, start = self._random.getrandbits(30), process_time()
        trial = mcts(GAME, seed, exploration=1.0, simulations=TRIAL).mcts_search(state)
        fit = int(MARGIN * SECONDS * trial.explore_count / (process_time() - start))
        start = process_time()
        tree = mcts(GAME, seed, exploration=1.0, simulations=fit).mcts_search(state)
        self._times.append(process_time() - start)
        return tree

    def _play(self, cell: int) -> int:
        self._mirror.play(cell)
        self._seen.add(cell)
        return cell


def agrees(random: Random) -> bool:
    """On the legal cells at every turn of one random game, and on its result."""
    board, mirror = Board(RULES), Mirror()
    while (cells := board.get_available_moves()) == mirror.cells():
        if not cells:
            winner = {1: "X", 0: None, -1: "O"}[mirror.state.returns()[0]]
            return bool(mirror.state.is_terminal() and board.check_winner() == winner)
        cell = random.choice(cells)
        board.place_move(cell, board.next_mark)
        mirror.play(cell)
    return False


def run() -> Iterator[Row]:
    same = sum(agrees(Random(seed)) for seed in range(RANDOM_GAMES))
    what = "random games that agree with OpenSpiel's"
    yield Row(what, f"{same:,} of {RANDOM_GAMES:,}", "all", same == RANDOM_GAMES)
    ours: list[float] = []
    theirs: list[float] = []
    score = match(partial(Hard, times=ours), partial(OpenSpielMcts, times=theirs), RULES, GAMES)
    yield Row(f"against OpenSpiel's MCTS at {SECONDS} s", str(score), "60%", score.share >= 0.6)
    our, their = median(ours), median(theirs)
    spent = f"ours {our:.3f} s, theirs {their:.3f} s"
    yield Row("the median move", spent, "ours no longer", our <= their)
