"""Boards and games as plain ASCII text."""

from collections.abc import Mapping, Sequence
from string import ascii_lowercase
from typing import Any

from ttt import Board, Game
from ttt.lab.fifteen import SQUARE, numbers_held
from ttt.notation import cell_name
from ttt.rules import EMPTY

COUNTDOWN = 10  # the moves before a limit that are counted aloud


def draw_grid(board: Board) -> str:
    """The board with its column letters and row numbers, and what its variant adds."""
    details, size = board.details(), board.rules.size
    if "boards" in details:
        return _draw_small_boards(board, details["boards"])
    cells, notes = list("".join(board.rows())), []
    for mark, cell in details.get("fading", {}).items():
        cells[cell] = mark.lower()
        notes.append(f"{cell_name(cell, size)} vanishes when {mark} next moves")
    if not board.is_over() and (left := details.get("moves_left")) and left <= COUNTDOWN:
        notes.append(f"Moves left before a draw: {left}")
    labelled = [("", ascii_lowercase[:size]), *enumerate(_split(cells, size), start=1)]
    grid = [f"{label:>{len(str(size))}}  {' '.join(row)}" for label, row in labelled]
    return "\n".join(grid + notes)


def _draw_small_boards(board: Board, boards: Sequence[Mapping[str, Any]]) -> str:
    """A taken board is filled with its mark, and the cells that may be played are stars."""
    cells = list("".join(board.rows()))
    for cell in board.get_available_moves():
        cells[cell] = "*"
    for small in boards:
        for cell in small["cells"] if small["taken"] else ():
            cells[cell] = small["taken"]

    def spaced(row: Sequence[str], gap: str) -> str:
        return gap.join(map(" ".join, _split(row, 3)))

    rows = [f"{n}  {spaced(row, ' | ')}" for n, row in enumerate(_split(cells, 9), start=1)]
    grid = "\n   ------+-------+------\n".join(map("\n".join, _split(rows, 3)))
    lines = [f"   {spaced(ascii_lowercase[:9], '   ')}", grid]
    if names := [small["name"] for small in boards if small["open"]]:
        where = "any open" if len(names) > 1 else f"the {names[0]}"
        lines.append(f"{board.next_mark} plays on a * in {where} board")
    return "\n".join(lines)


def _split(items: Sequence[str], length: int) -> list[Sequence[str]]:
    return [items[start : start + length] for start in range(0, len(items), length)]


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
