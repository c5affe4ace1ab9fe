"""The one table of bots. The commands, the API and the forms all take their names from it."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from ttt.board import GAME_OVER, Board
from ttt.errors import GameOverError
from ttt.lab.fifteen import bruck_cells
from ttt.players import Player
from ttt.rules import Rules
from ttt.search.classic import mcts
from ttt.search.deadline import Deadline, require_budget
from ttt.search.engines import engine_for, is_solved_at_once
from ttt.variants import CLASSIC
from ttt.words import Message, t, tc, terse

Strategy = Callable[[Board, Random, Deadline], int]


def _easy(board: Board, random: Random, deadline: Deadline) -> int:
    return engine_for(board.rules).beginner(board.state, random)


def _medium(board: Board, random: Random, deadline: Deadline) -> int:
    return engine_for(board.rules).amateur(board.state, random)


def _hard(board: Board, random: Random, deadline: Deadline) -> int:
    return engine_for(board.rules).choose(board.state, random, deadline)


def _brief(steps: int) -> Strategy:
    """`hard`, stopped after so many steps of its search, which no machine's speed can change."""
    return lambda board, random, deadline: _hard(board, random, Deadline.of_steps(steps))


def _mixed(chance: float, stronger: Strategy, weaker: Strategy) -> Strategy:
    """Like a person, it attends to some moves and not to others."""

    def strategy(board: Board, random: Random, deadline: Deadline) -> int:
        return (stronger if random.random() < chance else weaker)(board, random, deadline)

    return strategy


def _mcts(board: Board, random: Random, deadline: Deadline) -> int:
    return mcts.choose(board.state, random, deadline)


def _bruck(board: Board, random: Random, deadline: Deadline) -> int:
    return random.choice(bruck_cells(board))


def _always(rules: Rules) -> bool:
    return True


def _never(rules: Rules) -> bool:
    return False


@dataclass(frozen=True)
class Bot:
    """A row of the table. A bot is slow, and plays everything, unless its row says otherwise."""

    label: Message
    strategy: Strategy
    is_instant: Callable[[Rules], bool] = _never
    plays: Callable[[Rules], bool] = _always
    only: Message | None = None  # what to say where it does not play


TOP = "hard"
_LADDER = {  # `python -m bench.engine levels` measures its steps
    "easy": Bot(tc("bot", "Easy"), _easy, _always),
    "gentle": Bot(tc("bot", "Gentle"), _mixed(0.33, _medium, _easy), _always),
    "casual": Bot(tc("bot", "Casual"), _mixed(0.77, _medium, _easy), _always),
    "medium": Bot(tc("bot", "Medium"), _medium, _always),
    "tricky": Bot(tc("bot", "Tricky"), _mixed(0.4, _brief(60), _medium), is_solved_at_once),
    "sharp": Bot(tc("bot", "Sharp"), _mixed(0.77, _brief(150), _medium), is_solved_at_once),
    "tough": Bot(tc("bot", "Tough"), _mixed(0.94, _brief(350), _medium), is_solved_at_once),
    TOP: Bot(tc("bot", "Hard"), _hard, is_solved_at_once),
}
LEVELS = tuple(_LADDER)
BOTS = {
    **_LADDER,
    "mcts": Bot(
        tc("bot", "Monte Carlo"),
        _mcts,
        _never,
        lambda rules: rules.variant == CLASSIC,
        t("{bot} plays only classic."),
    ),
    "bruck": Bot(
        tc("bot", "Bruck"),
        _bruck,
        _always,
        lambda rules: rules == Rules(),
        t("{bot} plays only 3×3 for two, in classic."),
    ),
}


class _Seated(Player):
    """Keeps nothing between moves but its dice, so threads may share it."""

    def __init__(self, name: str, seed: int | None, seconds: float) -> None:
        self._name = name
        self._random = Random(seed)
        self._seconds = seconds

    def get_move(self, board: Board) -> int:
        require_bot(self._name, board.rules)
        if board.is_over():
            raise GameOverError(GAME_OVER)
        return BOTS[self._name].strategy(board, self._random, Deadline(self._seconds))


def bot(name: str, seed: int | None = None, seconds: float = 1.0) -> Player:
    """The bot of this name. `hard` and `mcts` think for at most `seconds` a move.

    The same seed gives the same game, except where the clock cuts their search short. The other
    bots never look at the clock: each does a small, fixed amount of work.
    """
    require_bot(name)
    require_budget(seconds)
    return _Seated(name, seed, seconds)


def require_bot(name: str, rules: Rules | None = None) -> None:
    """ValueError unless there is such a bot, and it can play under these rules."""
    if not isinstance(name, str) or name not in BOTS:
        unknown = t("There is no bot named {name}: choose from {names}.")
        raise ValueError(terse(unknown.given(name=repr(name), names=", ".join(BOTS))))
    if rules and (only := BOTS[name].only) and not BOTS[name].plays(rules):
        raise ValueError(terse(only.given(bot=name)))


def level_of(name: str | None) -> int | None:
    """A level's number, from 1. None for any other bot."""
    return LEVELS.index(name) + 1 if name in LEVELS else None


def is_instant(name: str, rules: Rules) -> bool:
    """Whether each move takes a few milliseconds at most, whatever the budget."""
    return name in BOTS and BOTS[name].is_instant(rules)
