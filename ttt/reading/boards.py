"""From runs of rows to square boards."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, groupby

from ttt.reading.decoding import plain_lines
from ttt.reading.layout import rows_and_breaks
from ttt.reading.rows import BLANK, Row, refusal
from ttt.rules import MIN_SIZE

_STANDARD = str.maketrans("xo-_" + BLANK, "XO...")


@dataclass(frozen=True)
class WrittenBoard:
    """A board's rows in standard form, and the number of the line on which they start."""

    rows: list[str]
    line: int


def read_boards(data: bytes | str) -> Iterator[WrittenBoard]:
    """Each board in a text, in order. ValueError names the line and the cause."""
    found = False
    block: list[Row] = []
    for row in chain(rows_and_breaks(plain_lines(data)), [None]):
        if row is not None:
            block.append(row)
        elif block:
            for board in _boards(block):
                found = True
                yield board
            block = []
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
    elif len(rows) > width:
        hint = "put a blank line between boards"
    elif len(rows) == 1:
        hint = "put its rows on adjacent lines, or / between them"
    else:
        hint = "a row is missing, or holds something other than X, O and ."
    return refusal(rows[0].line, f"a board is square, but this has {shape}; {hint}")


def _count(number: int, thing: str) -> str:
    return f"{number} {thing}{'' if number == 1 else 's'}"
