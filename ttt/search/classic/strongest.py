"""The best move that there is time to find: a proof where one is within reach, else a guess."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import count
from random import Random

from ttt.search.classic import book, minimax
from ttt.search.classic.forcing import ForcingSearch
from ttt.search.classic.grid import members
from ttt.search.classic.heuristic import ranked_cells
from ttt.search.classic.lookahead import WON, best_guess
from ttt.search.classic.position import Position
from ttt.search.classic.solver import Solver, is_within_reach
from ttt.search.deadline import Deadline, OutOfTimeError
from ttt.search.verdict import Guess
from ttt.variants.state import State

DEEPEST = 12


def choose(state: State, random: Random, deadline: Deadline) -> int:
    position = Position.of(state)
    two_sides = len(position.marks) == 2
    if two_sides and position.grid.size == 3:
        return random.choice(minimax.best_cells(*position.marks))
    if urgent := position.urgent():
        return random.choice(members(urgent))

    cells = ranked_cells(position, (two_sides and position.replies()) or position.empty, random)
    if two_sides:
        forcing = ForcingSearch()
        if is_within_reach(position):
            proved = _proved_move(position, cells, forcing, deadline.share(0.9))
        else:
            proved = forcing.winning_move(position, deadline.share(0.3))
        if proved is not None:
            return proved
        cells = forcing.defences(position, cells, deadline.share(0.7))
    if len(cells) == 1:
        return cells[0]
    return best_guess(position, cells, _depth(position), deadline.share(0.97)).cell


def weigh(state: State, cells: Sequence[int], deadline: Deadline) -> Guess:
    position, forcing = Position.of(state), ForcingSearch()
    if position.grid.size == 3:  # its verdicts leave nothing to score
        return Guess(choose(state, Random(0), deadline), 0)
    win = forcing.winning_move(position, deadline.share(0.3))
    if win is not None and win in cells:
        return Guess(win, WON)
    allowed = sum(1 << cell for cell in cells)
    sensible = (position.urgent() or position.replies()) & allowed
    ranked = ranked_cells(position, sensible or allowed, Random(0))
    ranked = forcing.defences(position, ranked, deadline.share(0.4))
    return best_guess(position, ranked, _depth(position), deadline)


def _depth(position: Position) -> int:
    """While the board is all but empty, deep thought would only keep the opponent waiting."""
    return min(2 * sum(position.marks).bit_count() + 1, DEEPEST)


def _proved_move(
    position: Position, cells: list[int], forcing: ForcingSearch, deadline: Deadline
) -> int | None:
    """A cell that wins or else one that does not lose. None if all lose, or time runs out."""
    solver = Solver(position.grid)
    if book.look_up(position) in ("win", None):
        win = _winning_move(position, cells, solver, forcing, deadline.share(0.8))
        if win is not None:
            with suppress(OutOfTimeError):
                return _fastest_win(position, cells, solver, deadline.share(0.25))
            return win

    # Of the cells that draw, prefer one that sets the opponent problems.
    favourite = best_guess(position, cells, 3, deadline.share(0.1)).cell
    with suppress(OutOfTimeError):
        for cell in (favourite, *cells):
            after = position.play(cell)
            known = book.look_up(after)
            if known != "win" and (known or not solver.wins(after, deadline)):
                return cell
    return None


def _winning_move(
    position: Position, cells: list[int], solver: Solver, forcing: ForcingSearch, deadline: Deadline
) -> int | None:
    if book.look_up(position):
        for cell in cells:
            if book.look_up(position.play(cell)) == "loss":
                return cell
    win = forcing.winning_move(position, deadline.share(0.2))
    with suppress(OutOfTimeError):
        if win is None:
            return solver.winning_move(position, deadline)
    return win


def _fastest_win(position: Position, cells: list[int], solver: Solver, deadline: Deadline) -> int:
    moves = next(moves for moves in count(2) if solver.wins(position, deadline, moves))
    return next(cell for cell in cells if solver.loses(position.play(cell), deadline, moves - 1))
