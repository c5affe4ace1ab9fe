"""Cells as people write them: a column letter and a row number, with a1 at the top left."""

import re
import unicodedata
from string import ascii_lowercase

_CELL = re.compile(r"(?:([a-z])[\s,-]*)?([0-9]{1,9})")
_SYMBOLS = {"T": "△", "S": "□"}


def mark_symbol(mark: str) -> str:
    """A mark as people see it."""
    return _SYMBOLS.get(mark, mark)


def cell_name(cell: int, size: int = 3) -> str:
    """The name of a cell: on 3×3, 4 is "b2"."""
    row, column = divmod(cell, size)
    return f"{ascii_lowercase[column]}{row + 1}"


def parse_cell(text: str, size: int = 3) -> int:
    """The cell that a name ("b2", "B 2") or an index ("4") stands for, or ValueError."""
    last = size * size - 1
    choices = f"a1 to {cell_name(last, size)}, or 0 to {last}"
    found = _CELL.fullmatch(unicodedata.normalize("NFKC", text).strip().lower())
    if not found:
        raise ValueError(f"{text.strip()!r} is not a cell: use {choices}")
    letter, number = found[1], int(found[2])
    row, column = (number - 1, ascii_lowercase.index(letter)) if letter else divmod(number, size)
    if not (0 <= row < size and column < size):
        raise ValueError(f"{found[0]} is off the board: use {choices}")
    return row * size + column
