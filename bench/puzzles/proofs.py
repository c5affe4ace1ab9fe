"""Exact answers about short wins. The searches behind them leave out no move that could matter."""

from collections.abc import Iterator

from ttt.board import Board
from ttt.coach.puzzles import Line
from ttt.search import outright
from ttt.search.classic.heuristic import best_first
from ttt.search.classic.position import Position
from ttt.search.classic.solver import Solver
from ttt.search.deadline import NEVER, Deadline
from ttt.search.ultimate.boards import setting_of
from ttt.search.ultimate.solver import Attack
from ttt.variants.ultimate import Ultimate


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

    def win_in(self, board: Board, most: int) -> int | None:
        """The fewest moves that force a win, if `most` do."""
        return next((moves for moves in range(1, most + 1) if self.wins(board, moves)), None)

    def winning_cells(self, board: Board, moves: int) -> Iterator[int]:
        return (cell for cell in _cells(board) if self.wins(after(board, cell), moves - 1))

    def lines(self, board: Board, moves: int) -> Iterator[Line]:
        """Every way to a win that needs just so many moves, against the best defence."""
        for cell in self.winning_cells(board, moves):
            if moves == 1:
                yield (cell,)
                continue
            played = after(board, cell)
            reply = self._defence(played, moves - 1)
            for line in self.lines(after(played, reply), moves - 1):
                yield cell, reply, *line

    def _defence(self, board: Board, moves: int) -> int:
        """A reply that holds out for all these moves. The last one leaves the fewest wins."""
        longest = (cell for cell in _cells(board) if not self.wins(after(board, cell), moves - 1))
        if moves > 1:
            return next(longest)
        return min(longest, key=lambda cell: len(_wins_at_once(after(board, cell))))


def _cells(board: Board) -> list[int]:
    """The likeliest first, so that the defence looks like one."""
    cells = board.get_available_moves()
    return (
        best_first(Position.of(board.state), cells) if board.rules.variant == "classic" else cells
    )


def _wins_at_once(board: Board) -> list[int]:
    return [cell for cell in board.get_available_moves() if board.state.play(cell).outcome]
