"""From some rows to a square board, or to the reason why they make none."""

from collections.abc import Iterator
from statistics import mode
from typing import NamedTuple

from ttt.board import made_lines
from ttt.lab.reading.rows import BLANK, MARGIN, ODD, TEXT, Row, not_a_cell
from ttt.lab.reading.sections import columns
from ttt.rules import MAX_SIZE, MIN_SIZE, default_k

LARGEST_GIVEN = 999
_STANDARD = str.maketrans("xo0-_" + BLANK, "XOO...")


class Given(NamedTuple):
    """What is known besides the text, and what messages are to call it."""

    size: int | None = None
    k: int | None = None
    size_name: str = "--size"
    k_name: str = "k"


class WrittenBoard(NamedTuple):
    """A board's rows in standard form, and the line where they start; or why there are none."""

    line: int
    rows: list[str]
    name: str | None = None
    error: str | None = None
    fits: bool = True  # whether it has the shape of the sheet's boards, whatever is in it


class Note(NamedTuple):
    """Another way in which the text could have been read."""

    line: int
    text: str

    def __str__(self) -> str:
        return f"line {self.line}: {self.text}"


def square(rows: list[Row], size: int, width: int, used: range) -> WrittenBoard | None:
    """The board whose cells are `width` columns of these rows, around the `used` ones."""
    line, sound = rows[0].line, [row.cells for row in rows if not row.fault]
    # Spare columns are a frame on both sides, an indent, or padding on the right.
    is_framed = used.start > 0 and any(len(cells) > width + 1 for cells in sound)
    left = max(used.stop - width, is_framed)
    if size < MIN_SIZE or any(len(cells) < left + width for cells in sound):
        return None
    is_far_short = size > MAX_SIZE and len(rows) * width < size * size  # too large to fill in
    if is_far_short or any((cells[:left] + cells[left + width :]).strip(MARGIN) for cells in sound):
        return None
    for row in rows:
        if row.fault or (row.words and {TEXT, ODD} & {*row.cells[left : left + width]}):
            return refused(line, row.fault or not_a_cell(row.words_from(left)[0]), row.line)
    written = "".join(cells[left : left + width] for cells in sound)
    board = _in_rows(written, size)
    has_no_empty = "0" in written and not any("." in row for row in board)
    if has_no_empty and winners(board) != winners(_in_rows(written.replace("0", "."), size)):
        return refused(line, "0 could be an O or an empty cell; write the letter O, or . for empty")
    return WrittenBoard(line, board)


def odd_one(
    rows: list[Row],
    size: int,
    given: Given,
    cut: WrittenBoard | None = None,
    gap: int | None = None,
) -> Iterator[WrittenBoard | Note]:
    """Rows that are no board of the sheet's size: one of their own, one cut short, or a fault."""
    own = None if given.size else square(rows, len(rows), len(rows), columns(rows))
    if own and len(rows) < size <= len(rows[0].cells):
        doubt = f"read as {len(rows)}×{len(rows)}, but it could be {size}×{size} with rows missing"
        yield Note(own.line, f"{doubt}; for that, use {given.size_name} {size}")
    elif cut and not own:
        yield Note(cut.line, "the text ends inside this board; the rest is read as empty")
    yield (own or cut or _misfit(rows, given.size, gap))._replace(fits=False)


def _misfit(rows: list[Row], size: int | None, gap: int | None) -> WrittenBoard:
    """Why rows with marks make no board. `gap` is the line of an empty row that is in doubt."""
    widths = [len(row.cells) for row in rows]
    line, width = rows[0].line, len(rows) if len(rows) in widths else mode(widths)
    if bad := next((row for row in rows if row.fault), None):
        return refused(line, bad.fault, bad.line)
    for number, row in enumerate(rows, start=1):
        if (cells := len(row.cells)) != width:
            hint = "; write . for an empty cell" if cells < width else ""
            cause = f"row {number} has {counted(cells, 'cell')}, not {width}{hint}"
            return refused(line, cause, row.line)
    is_wide = len(columns(rows)) >= 2 * (size or len(rows)) and len(rows) > 1
    hints = {
        "boards side by side are not read, so put each below the last": is_wide,
        f"line {gap} could be an empty row or a gap; name the boards, or write . for empty": gap,
        f"the smallest is {MIN_SIZE} by {MIN_SIZE}": width < MIN_SIZE,
        f"the size is {size}": size not in (None, width),
        "a row is missing or extra; put a blank line between boards": len(rows) > width,
        "put its rows on adjacent lines, or / between them": len(rows) == 1,
        "a row is missing, or holds something other than X, O and .": True,
    }
    shape = f"{counted(len(rows), 'row')} of {counted(width, 'cell')}"
    hint = next(hint for hint, applies in hints.items() if applies)
    rule = "" if len(rows) == width else "a board is square, but "
    return refused(line, f"{rule}this has {shape}; {hint}")


def refused(line: int, cause: str, at: int | None = None) -> WrittenBoard:
    return WrittenBoard(line, [], error=f"line {at or line}: {cause}")


def winners(rows: list[str], k: int | None = None) -> set[str]:
    return {mark for mark, _ in made_lines(rows, min(k or default_k(len(rows)), len(rows)))}


def counted(number: int, thing: str) -> str:
    return f"{number} {thing}{'' if number == 1 else 's'}"


def _in_rows(cells: str, size: int) -> list[str]:
    cells = cells.ljust(size * size).translate(_STANDARD)
    return [cells[at : at + size] for at in range(0, len(cells), size)]
