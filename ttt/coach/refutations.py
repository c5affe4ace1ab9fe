"""Exact answers about short wins. The searches behind them leave out no move that could matter."""

from collections.abc import Sequence
from contextlib import suppress

from ttt.board import Board
from ttt.coach.estimates import appraise
from ttt.game import Game
from ttt.rules import Rules
from ttt.search import outright
from ttt.search.classic.position import Position
from ttt.search.classic.solver import Solver
from ttt.search.deadline import NEVER, Deadline, OutOfTimeError
from ttt.search.ultimate.boards import setting_of
from ttt.search.ultimate.solver import Attack
from ttt.variants.ultimate import Ultimate

PATIENCE = 10  # a refutation's proof gets so many times the steps of an estimate


def refutation(rules: Rules, moves: Sequence[int], left: int, steps: int) -> int:
    """A reply that leaves whoever moved last no win in `left` more moves, given that one does."""
    board = Game.from_moves(moves, rules).board
    prover = Prover(Game.from_moves(moves[:-1], rules).board, Deadline.of_steps(PATIENCE * steps))
    likeliest = appraise(board, {}, steps)[0].cell
    for cell in likeliest, *board.get_available_moves():
        with suppress(OutOfTimeError):
            if prover.wins(after(board, cell), left):
                continue
        return cell
    return likeliest


def after(board: Board, cell: int) -> Board:
    board = board.copy()
    board.place_move(cell, board.next_mark)
    return board


class Prover:
    """For the side to move on this board, and on those that follow. `moves` are that side's own."""

    def __init__(self, board: Board, deadline: Deadline = NEVER) -> None:
        self._mark = board.next_mark
        self._deadline = deadline
        if board.rules.variant == "classic":
            self._solver = Solver(Position.of(board.state).grid)
        self._attack = Attack(board.rules.marks.index(self._mark), deadline)

    def wins(self, board: Board, moves: int) -> bool:
        """Whether our side can force a win within so many more moves, whoever is to move."""
        if board.is_over() or not moves:
            return board.check_winner() == self._mark
        is_ours = board.next_mark == self._mark
        if board.rules.variant == "classic":
            ask = self._solver.wins if is_ours else self._solver.loses
            return ask(Position.of(board.state), self._deadline, moves)
        plies = 2 * moves - is_ours
        if isinstance(board.state, Ultimate):
            return self._attack.needs(setting_of(board.state), plies) <= plies
        result, combine = ("win", any) if is_ours else ("loss", all)
        verdicts = outright.verdicts(board.state, NEVER).values()
        return combine(each.result == result and (each.plies or 0) <= plies for each in verdicts)
