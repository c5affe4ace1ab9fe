"""The bots, by name."""

from collections.abc import Callable
from random import Random

from ttt.board import Board
from ttt.errors import GameOverError
from ttt.lab.fifteen import BruckBot
from ttt.players import Player
from ttt.rules import Rules
from ttt.search import casual, mcts, strongest
from ttt.search.deadline import Deadline, require_budget
from ttt.search.position import Position

Strategy = Callable[[Board, Random, Deadline], int]


def _easy(board: Board, random: Random, deadline: Deadline) -> int:
    # In a game of three or four, a missed block would spoil it for everyone else.
    return casual.beginner(Position.of(board), random, careful=board.rules.players > 2)


def _medium(board: Board, random: Random, deadline: Deadline) -> int:
    return casual.amateur(Position.of(board), random)


def _hard(board: Board, random: Random, deadline: Deadline) -> int:
    return strongest.choose(Position.of(board), random, deadline)


def _mcts(board: Board, random: Random, deadline: Deadline) -> int:
    return mcts.choose(Position.of(board), random, deadline)


_STRATEGIES: dict[str, Strategy] = {"easy": _easy, "medium": _medium, "hard": _hard, "mcts": _mcts}
BOT_NAMES = (*_STRATEGIES, "bruck")


class _Bot(Player):
    """Keeps nothing between moves but its dice, so threads may share it."""

    def __init__(self, strategy: Strategy, seed: int | None, seconds: float) -> None:
        self._strategy = strategy
        self._random = Random(seed)
        self._seconds = seconds

    def get_move(self, board: Board) -> int:
        if board.is_over():
            raise GameOverError("the game is over")
        return self._strategy(board, self._random, Deadline(self._seconds))


def bot(name: str, seed: int | None = None, seconds: float = 1.0) -> Player:
    """The bot of this name, which thinks for at most `seconds` a move.

    The same seed gives the same game, except where the clock cuts a search short.
    """
    if name not in BOT_NAMES:
        raise ValueError(f"there is no bot named {name!r}: choose from {', '.join(BOT_NAMES)}")
    require_budget(seconds)
    return BruckBot(seed) if name == "bruck" else _Bot(_STRATEGIES[name], seed, seconds)


def plays(name: str, rules: Rules) -> bool:
    """Whether there is such a bot, and it can play under these rules."""
    return rules == Rules() if name == "bruck" else name in BOT_NAMES


def is_instant(name: str, rules: Rules) -> bool:
    """Whether each move takes a few milliseconds at most, whatever the budget."""
    if name == "hard":
        return rules.size == 3 and len(rules.sides) == 2
    return name != "mcts"
