"""From rows to a square board, or to the reason why they make none."""

from collections.abc import Sequence
from math import isqrt
from statistics import mode
from typing import NamedTuple

from ttt.board import made_lines
from ttt.errors import ReadingError
from ttt.lab import refusals
from ttt.lab.reading.characters import BLANK, CELLS
from ttt.rules import MIN_SIZE, default_k

LARGEST_GIVEN = 999
_STANDARD = str.maketrans("0-" + BLANK, "O..")


class Given(NamedTuple):
    """What is known besides the text."""

    size: int | None = None
    k: int | None = None


class Row(NamedTuple):
    """Cells, one character each, or none in a title. In a whole board, / parts the rows."""

    line: int
    cells: str = ""
    name: str = ""
    typo: str = ""
    fields: Sequence[str] = ()  # as a spreadsheet saved them
    resumes: bool = False  # it begins a board, in a block too long to read at once

    @property
    def is_marked(self) -> bool:
        return bool(self.cells.strip(BLANK))


class WrittenBoard(NamedTuple):
    """A board's rows in standard form, and the line where they start; or why there are none."""

    line: int
    rows: list[str]
    name: str = ""
    error: ReadingError | None = None


def square(rows: Sequence[Row], given: Given) -> WrittenBoard:
    """A mistake in a row is the board's own error. ReadingError if the rows are no board at all."""
    line, name = rows[0].line, next((row.name for row in rows if row.name), "")
    widths = [len(row.cells) for row in rows]
    width = len(rows) if len(rows) in widths else mode(widths)
    if error := _mistake(rows, width, given.k):
        return WrittenBoard(line, [], name, error)
    if width != len(rows) or width < MIN_SIZE:
        raise ReadingError(refusals.NOT_SQUARE, line, width=width, height=len(rows))
    if given.size not in (None, width):
        raise ReadingError(refusals.OTHER_SIZE, line, width=width)
    return WrittenBoard(line, [row.cells.translate(_STANDARD) for row in rows], name)


def folded(row: Row) -> list[Row]:
    """The rows of a board that is written in one line. Nothing, if this line is not one."""
    parts = row.cells.split("/")
    if len(parts) == 1:
        side = isqrt(len(row.cells))
        if side < MIN_SIZE or side * side != len(row.cells):
            return []
        parts = [row.cells[at : at + side] for at in range(0, side * side, side)]
    return [Row(row.line, part, row.name, row.typo) for part in parts]


def winners(rows: list[str], k: int | None) -> frozenset[str]:
    length = max(MIN_SIZE, min(k or default_k(len(rows)), len(rows)))
    return frozenset(mark for mark, _ in made_lines(rows, length))


def _mistake(rows: Sequence[Row], width: int, k: int | None) -> ReadingError | None:
    for number, row in enumerate(rows, start=1):
        if typo := row.typo or row.cells.strip(CELLS + BLANK)[:1]:
            return ReadingError(refusals.NOT_A_CELL, row.line, text=typo)
        if len(row.cells) != width:
            length = len(row.cells)
            return ReadingError(refusals.RAGGED, row.line, row=number, length=length, width=width)
    # A 0 may be the empty cell where nothing else is, and a score in a sheet that has the letter.
    written = set("".join(row.cells for row in rows))
    if "0" in written and (written.isdisjoint(".-" + BLANK) or written >= {"O", BLANK}):
        either = {winners([row.cells.replace("0", cell) for row in rows], k) for cell in "O."}
        if len(either) > 1:
            return ReadingError(refusals.ZERO, next(row.line for row in rows if "0" in row.cells))
    return None
