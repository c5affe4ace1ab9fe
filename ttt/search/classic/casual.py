"""Play with no search at all: the levels that people are meant to beat."""

from random import Random

from ttt.search.classic.grid import members
from ttt.search.classic.heuristic import nearby, ranked_cells
from ttt.search.classic.position import MOVER, NEXT, Position
from ttt.variants.state import State

LARGE_BOARD = 5  # from this size, a move anywhere at random no longer looks like play
ATTENTION = 0.5  # how often the beginner notices a win or a block on a large board
# How often the amateur takes the best-looking cell, the second best, and so on.
TASTE = (3, 2, 2, 2, 1, 1, 1, 1, 1, 1, 1, 1)


def beginner(state: State, random: Random) -> int:
    """Plays at random, on a large board near the marks."""
    position = Position.of(state)
    is_large = position.grid.size >= LARGE_BOARD
    # In a game of three or four, a missed block would spoil it for everyone else.
    notices = state.rules.players > 2 or (is_large and random.random() < ATTENTION)
    cells = (notices and position.urgent()) or (nearby(position) if is_large else position.empty)
    return random.choice(members(cells))


def amateur(state: State, random: Random) -> int:
    """Wins or blocks. Otherwise it plays at random, or on a large board sees one move ahead."""
    position = Position.of(state)
    if position.urgent() or position.grid.size < LARGE_BOARD:
        return random.choice(members(position.urgent() or position.empty))
    if forks := position.forks(MOVER) or position.forks(NEXT):
        return ranked_cells(position, forks, random)[0]
    cells = ranked_cells(position, nearby(position), random)[: len(TASTE)]
    return random.choices(cells, TASTE[: len(cells)])[0]
