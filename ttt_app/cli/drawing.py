"""Boards and games as plain ASCII text."""

from collections.abc import Sequence
from string import ascii_lowercase

from ttt import Board, Game
from ttt.lab.fifteen import SQUARE, numbers_held
from ttt.rules import EMPTY


def draw_grid(board: Board) -> str:
    """The board with its column letters and row numbers."""
    size = board.rules.size
    labelled = [("", ascii_lowercase[:size]), *enumerate(board.rows(), start=1)]
    return "\n".join(f"{label:>{len(str(size))}}  {' '.join(row)}" for label, row in labelled)


def draw_numbers(board: Board) -> str:
    """The board as Pick 15: who holds which numbers."""
    holders = {"X has": "X", "O has": "O", "Left": EMPTY}
    return "\n".join(
        f"{label + ':':6} {' '.join(map(str, sorted(numbers_held(board, mark)))) or '-'}"
        for label, mark in holders.items()
    )


def draw_square(numbers: Sequence[int]) -> str:
    """Nine numbers in the places of the nine cells."""
    rows = (" | ".join(map(str, numbers[start : start + 3])) for start in (0, 3, 6))
    return "\n---+---+---\n".join(f" {row}" for row in rows)


def draw_turn(game: Game, fifteen: bool = False) -> str:
    """The latest move, and the board after it."""
    moves = game.moves
    mark, cell = game.rules.mark_of_move(len(moves) - 1), moves[-1]
    heading = f"Turn {len(moves)}: {mark} plays at index {cell}"
    if fifteen:
        return f"{heading}\n{mark} takes {SQUARE[cell]}\n{draw_numbers(game.board)}\n"
    return f"{heading}\n{draw_grid(game.board)}\n"


def draw_result(game: Game) -> str:
    winner = game.board.check_winner()
    return f"{winner} wins" if winner else "Draw"
