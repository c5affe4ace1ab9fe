"""OpenSpiel and easyAI, behind our interfaces. Both number cells as we do."""

from collections.abc import Sequence
from typing import Any

import pyspiel
from easyAI import Negamax, TranspositionTable
from open_spiel.python.algorithms import minimax

from ttt import Board, Player, Rules
from ttt.rules import lines, lines_through

RESULTS = {1: "win", 0: "draw", -1: "loss"}


def open_spiel_results(rules: Rules, moves: Sequence[int]) -> dict[int, str]:
    """Its alpha-beta search, on every move of the position."""
    if rules == Rules():
        game = pyspiel.load_game("tic_tac_toe")
    else:
        game = pyspiel.load_game("mnk", {"m": rules.size, "n": rules.size, "k": rules.k})
    state = game.new_initial_state()
    for cell in moves:
        state.apply_action(cell)
    mover, results = state.current_player(), {}
    for cell in state.legal_actions():
        value, _ = minimax.alpha_beta_search(game, state.child(cell), maximizing_player_id=mover)
        results[cell] = RESULTS[value]
    return results


def easy_ai_results(rules: Rules, moves: Sequence[int]) -> dict[int, str]:
    """Its Negamax on every move of the position, with one transposition table for them all."""
    game = _EasyAiGame(rules)
    for cell in moves:
        game.make_move(cell)
    search = Negamax(rules.cells, win_score=1, tt=TranspositionTable())
    results = {}
    for cell in game.possible_moves():
        game.make_move(cell)
        search(game)
        results[cell] = RESULTS[-round(search.alpha)]
        game.unmake_move(cell)
    return results


class _EasyAiGame:
    """The rules on bitboards, so that the peer is not slowed by a clumsy game class."""

    def __init__(self, rules: Rules) -> None:
        masks = [sum(1 << cell for cell in line) for line in lines(rules.size, rules.k)]
        self._through = [[masks[i] for i in found] for found in lines_through(rules.size, rules.k)]
        self._mine = self._theirs = 0
        self._lost = False

    def possible_moves(self) -> list[int]:
        filled = self._mine | self._theirs
        return [cell for cell in range(len(self._through)) if not filled >> cell & 1]

    def make_move(self, cell: int) -> None:
        self._mine, self._theirs = self._theirs, self._mine | 1 << cell
        self._lost = any(self._theirs & line == line for line in self._through[cell])

    def unmake_move(self, cell: int) -> None:
        self._mine, self._theirs, self._lost = self._theirs ^ 1 << cell, self._mine, False

    def switch_player(self) -> None:
        """Moves swap the sides already."""

    def is_over(self) -> bool:
        return self._lost or (self._mine | self._theirs).bit_count() == len(self._through)

    def scoring(self) -> int:
        return -self._lost

    def ttentry(self) -> tuple[int, int]:
        return self._mine, self._theirs


def mcts(
    game: Any, seed: int, exploration: float, seconds: float = -1, simulations: int = 10**9
) -> Any:
    """OpenSpiel's C++ MCTS, with its solver on, limited by the wall clock or by a count."""
    return pyspiel.MCTSBot(
        game,
        pyspiel.RandomRolloutEvaluator(1, seed),
        uct_c=exploration,
        max_simulations=simulations,
        max_memory_mb=2000,
        solve=True,
        seed=seed,
        verbose=False,
        max_wall_clock_time=seconds,
    )


class OpenSpielMcts(Player):
    """That search on 15×15 gomoku."""

    def __init__(self, seed: int, seconds: float) -> None:
        self._game = pyspiel.load_game("gomoku")
        self._bot = mcts(self._game, seed, exploration=2**0.5, seconds=seconds)

    def get_move(self, board: Board) -> int:
        return int(self._bot.step(self._state(board)))

    def _state(self, board: Board) -> Any:
        marks = "".join(board.rows())
        cells = {side: [cell for cell, mark in enumerate(marks) if mark == side] for side in "XO"}
        state = self._game.new_initial_state()
        for turn in range(len(cells["X"]) + len(cells["O"])):
            state.apply_action(cells["XO"[turn % 2]].pop())
        return state
