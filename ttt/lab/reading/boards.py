"""From runs of rows to square boards."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby
from math import isqrt

from ttt.lab.reading.decoding import plain_lines
from ttt.lab.reading.layout import rows_and_breaks
from ttt.lab.reading.rows import BLANK, Row, refusal
from ttt.rules import MIN_SIZE

_STANDARD = str.maketrans("xo-_" + BLANK, "XO...")


@dataclass(frozen=True)
class WrittenBoard:
    """A board's rows in standard form, and the number of the line on which they start."""

    rows: list[str]
    line: int


def read_boards(text: str) -> Iterator[WrittenBoard]:
    """Each board in a text, in order. ValueError names the line and the cause."""
    lines = plain_lines(text)
    runs = groupby(rows_and_breaks(lines), lambda row: row is None)
    blocks = (list(filter(None, rows)) for is_break, rows in runs if not is_break)
    found = False
    for block in blocks:
        try:
            boards = _boards(block)
        except ValueError:
            if not (board := _rejoined(block, blocks, lines)):
                raise
            boards = [board]
        found = found or bool(boards)
        yield from boards
    if not found:
        raise refusal(1, "there is no board here; write one like X.O/XX./XOO")


def _boards(block: list[Row]) -> list[WrittenBoard]:
    """A line such as `---` or `,,` is a row, a rule or a gap: whichever makes squares."""
    widths = Counter(len(row.cells) for row in block if not row.is_filler)
    rows = [row for row in block if row.cells and (not widths or len(row.cells) in widths)]
    if board := _square(rows):
        return [board]
    for rules, between in ((rows[1::2], rows[::2]), (rows[::2], rows[1::2])):
        if len(rows) % 2 and all(row.is_filler for row in rules) and (board := _square(between)):
            return [board]
    parts = [list(part) for filler, part in groupby(block, lambda row: row.is_filler) if not filler]
    boards = [board for part in parts if (board := _square(part))]
    if len(boards) < len(parts) or (not parts and sum(bool(r.cells.strip()) for r in rows) > 1):
        raise _not_square(rows)
    return boards


def _rejoined(block: list[Row], rest: Iterator[list[Row]], lines: list[str]) -> WrittenBoard | None:
    """The board whose rows stray blank lines have split, if there is no other way to read them."""
    rows = [row for row in block if row.cells.strip()]
    while not (board := _square(rows)):
        if not rows or len(rows) >= len(rows[0].cells) or not (more := next(rest, None)):
            return None
        block += more
        rows += (row for row in more if row.cells.strip())
    size, written = len(rows), {row.line for row in block}
    between = set(range(block[0].line, block[-1].line)) - written
    if len(written) < len(block) or any(lines[line - 1].strip() for line in between):
        return None
    # A line of nine cells may be a whole board, and a gap among blank cells may be an empty row.
    may_be_boards = isqrt(size) ** 2 == size >= MIN_SIZE**2
    has_gap = any(row.cells.isspace() for row in block)
    return None if may_be_boards or (has_gap and any(BLANK in row.cells for row in rows)) else board


def _square(rows: list[Row]) -> WrittenBoard | None:
    size, cells = len(rows), [row.cells for row in rows]
    if size < MIN_SIZE:
        return None
    # Blanks beyond the square are a border on both sides, an indent, or padding on the right.
    if all(len(row) > size and row[0] == BLANK for row in cells) and any(
        len(row) > size + 1 or row[-1] != BLANK for row in cells
    ):
        cells = [row[1:] for row in cells]
    if any(len(row) < size or row[size:].strip(BLANK) for row in cells):
        return None
    return WrittenBoard([row[:size].translate(_STANDARD) for row in cells], rows[0].line)


def _not_square(rows: list[Row]) -> ValueError:
    widths = Counter(len(row.cells) for row in rows)
    width = len(rows) if len(rows) in widths else widths.most_common(1)[0][0]
    for number, (line, cells) in enumerate(rows, start=1):
        if len(cells) != width:
            hint = "; write . for an empty cell" if len(cells) < width else ""
            return refusal(
                line, f"row {number} has {_count(len(cells), 'cell')}, not {width}{hint}"
            )
    shape = f"{_count(len(rows), 'row')} of {_count(width, 'cell')}"
    if width < MIN_SIZE:
        hint = f"the smallest is {MIN_SIZE} by {MIN_SIZE}"
    elif len(rows) > width and (gaps := [row.line for row in rows if row.is_filler]):
        hint = f"line {gaps[0]} could be an empty row or a gap"
    elif len(rows) > width:
        hint = "put a blank line between boards"
    elif len(rows) == 1:
        hint = "put its rows on adjacent lines, or / between them"
    else:
        hint = "a row is missing, or holds something other than X, O and ."
    return refusal(rows[0].line, f"a board is square, but this has {shape}; {hint}")


def _count(number: int, thing: str) -> str:
    return f"{number} {thing}{'' if number == 1 else 's'}"
