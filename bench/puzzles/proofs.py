"""Every way to a short win."""

from collections.abc import Iterator

from ttt.board import Board
from ttt.coach import refutations
from ttt.coach.puzzles import Line
from ttt.coach.refutations import after
from ttt.search.classic.heuristic import best_first
from ttt.search.classic.position import Position


class Prover(refutations.Prover):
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
