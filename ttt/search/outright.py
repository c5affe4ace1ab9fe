"""Any small variant, solved once for every position. It knows only what a `State` answers."""

import math
from collections import defaultdict, deque
from collections.abc import Hashable, Sequence
from functools import lru_cache
from random import Random

from ttt.search.deadline import Deadline
from ttt.search.verdict import Guess, Verdict, highest
from ttt.variants.state import State, start

# A value is the moves of both sides until the end: above 0 if the mover wins, below 0 if it loses.
DRAW = 0


def verdicts(state: State, deadline: Deadline, focus: Sequence[int] = ()) -> dict[int, Verdict]:
    """Every cell's, with no need of the deadline or the focus."""
    return {
        cell: Verdict("win" if value > 0 else "loss", abs(value)) if value else Verdict("draw")
        for cell, value in _values(state).items()
    }


def beginner(state: State, random: Random) -> int:
    return random.choice(state.moves())


def amateur(state: State, random: Random) -> int:
    """Sees its own move and the reply, with no need to solve the game. Otherwise it is random."""

    def value(cell: int) -> int:
        after = state.play(cell)
        if after.outcome:
            return _ending(after)
        replies = map(after.play, after.moves())
        return _before(max(map(_ending, replies), key=_rank))

    return random.choice(highest({cell: _rank(value(cell)) for cell in state.moves()}))


def choose(state: State, random: Random, deadline: Deadline) -> int:
    """The fastest win, else a draw, else the longest defence.

    Among equals it prefers the cell that leaves the most ways to go wrong.
    """
    cells = highest({cell: _rank(value) for cell, value in _values(state).items()})
    return random.choice(highest({cell: _pitfalls(state.play(cell)) for cell in cells}))


def weigh(state: State, cells: Sequence[int], deadline: Deadline) -> Guess:
    """Its verdicts leave nothing to score."""
    return Guess(choose(state, Random(0), deadline), 0)


def _pitfalls(state: State) -> float:
    """The share of the mover's cells that lose."""
    values = [] if state.outcome else list(_values(state).values())
    return sum(value < 0 for value in values) / max(len(values), 1)


def _rank(value: int) -> float:
    """Higher for a sooner win and for a later loss."""
    return value and 1 / value


def _values(state: State) -> dict[int, int]:
    """Each cell's value. An ending that lies past the move limit is a draw."""
    horizon = math.inf if state.moves_left is None else state.moves_left
    table = _solve(start(state.rules))
    if state.key() not in table:  # marks were placed out of turn
        table = _solve(state)
    values = {}
    for cell in state.moves():
        after = state.play(cell)
        value = _ending(after) if after.outcome else _before(table[after.key()])
        values[cell] = value if abs(value) <= horizon else DRAW
    return values


def _ending(after: State) -> int:
    """The value of the move that led here, if it won or lost at once."""
    winner = after.outcome and after.outcome.winner
    return DRAW if winner is None else -1 if winner == after.mark else 1


def _before(value: int) -> int:
    """The value of the move that leads to a position of this value."""
    return value and (-value - 1 if value > 0 else 1 - value)


@lru_cache(maxsize=8)
def _solve(first: State) -> dict[Hashable, int]:
    """The value of every unfinished position that `first` leads to.

    Play may go round in circles, so this works backwards from the endings, the nearest first.
    Whatever that never reaches is a draw.
    """
    parents: dict[Hashable, list[Hashable]] = defaultdict(list, {first.key(): []})
    hopes: dict[Hashable, int] = {}  # the moves not yet shown to lose
    news: deque[tuple[Hashable, int]] = deque()  # a position, and the value of one of its moves
    waiting = [(first.key(), first)]
    while waiting:
        key, state = waiting.pop()
        cells, mark = state.moves(), state.mark
        hopes[key] = len(cells)
        for cell in cells:
            after = state.after(cell, mark)
            if not after.outcome:
                if (child := after.key()) not in parents:
                    waiting.append((child, after))
                parents[child].append(key)
            elif value := _ending(after):
                news.append((key, value))

    table = dict.fromkeys(hopes, DRAW)
    while news:
        key, value = news.popleft()
        hopes[key] -= value < 0
        if table[key] == DRAW and (value > 0 or not hopes[key]):
            table[key] = value
            news.extend((parent, _before(value)) for parent in parents[key])
    return table
