"""From a block of lines to the rows under each title, without numbers, names or remarks."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import NamedTuple

from ttt.lab.reading.rows import BLANK, MARGIN, MARK, NUMBER, TEXT, Row
from ttt.rules import MIN_SIZE

_DOT = re.compile("[._-]")  # an empty cell that is written out


class Section(NamedTuple):
    titles: list[Row]
    rows: list[Row]
    shape: str  # for each row, x if it has marks, o if it is empty and - if it is a rule
    width: int

    @property
    def height(self) -> int:
        return len(self.shape) - self.shape.count("-")


def sections(block: list[Row]) -> Iterator[Section]:
    used = columns(row for row in block if TEXT not in row.cells)
    titles = {at for at, row in enumerate(block) if row.text and _is_title(block, at, used)}
    remarks = (row.cells.find(TEXT, used.stop) for at, row in enumerate(block) if at not in titles)
    edge = min((at for at in remarks if at >= MIN_SIZE), default=None)
    has_dots = any(_DOT.search(row.cells) for row in block if row.is_marked)
    above: list[Row] = []
    width = 0
    for is_title, lines in groupby(enumerate(block), lambda each: each[0] in titles):
        rows = [row for _, row in lines]
        if not is_title:
            yield (section := _section(above, list(_without_margins(rows, edge)), width, has_dots))
            width = section.width
        above = rows if is_title else []
    yield from [Section(above, [], "", width)] if above else ()


def columns(rows: Iterable[Row]) -> range:
    """The columns from the first to the last in which a cell is written out."""
    written = [row.cells for row in rows if row.cells.strip(MARGIN)]
    written = [cells for cells in written if cells.strip("-_" + MARGIN)] or written
    first = min((len(cells) - len(cells.lstrip(MARGIN)) for cells in written), default=0)
    return range(first, max((len(cells.rstrip(MARGIN)) for cells in written), default=0))


def is_square(rows: list[Row]) -> bool:
    return len(rows) >= MIN_SIZE and all(len(row.cells) == len(rows) for row in rows)


def _is_title(block: list[Row], index: int, used: range) -> bool:
    """Words in the boards' own columns make a title. Beside them, they belong to a row."""
    row, around = block[index], block[max(index - 1, 0) : index] + block[index + 1 : index + 2]
    if (at := row.cells.find(TEXT)) < 0:  # a number: a row's if it counts on from its neighbour's
        steps = {(each.number - row.number, each.line > row.line) for each in around if each.number}
        return not row.cells.strip(MARGIN) and not steps & {(-1, False), (1, True)}
    if MARK.search(row.cells) and len(re.sub("[1# ]", "", row.cells)) >= 2 * MIN_SIZE:
        return False
    if at in used or not re.search("[^1#/]{3}", row.cells):
        return True
    if row.is_in_sheet:
        return not row.is_marked and at < max(used.stop, MIN_SIZE)
    has_company = any(each.cells.find(TEXT) == at >= MIN_SIZE for each in around)
    return not (row.is_marked and has_company)


def _without_margins(rows: list[Row], edge: int | None) -> Iterator[Row]:
    """Where every row has a number, an empty row that has none is a gap."""
    start = max(max(map(row.cells[:2].rfind, NUMBER + TEXT)) + 1 for row in rows)
    are_numbered = start and all(row.number for row in rows if row.is_marked)
    for row in rows:
        cells = row.cells if row.cells[edge:].strip(MARGIN) else row.cells[:edge]
        cells = cells if cells[:start].strip(MARGIN) else cells[start:]
        remark = cells.find(TEXT, len(cells.rstrip(MARGIN)))
        cells = "" if are_numbered and row.cells.isspace() else cells
        yield row._replace(cells=cells[:remark] if remark >= 0 else cells)


def _section(titles: list[Row], rows: list[Row], usual_width: int, has_dots: bool) -> Section:
    """An empty row is as wide as the rest and, unless it completes a square, written like them."""
    marked, used = [row.cells for row in rows if row.is_marked and not row.fault], columns(rows)
    inner = "".join(cells[used.start : used.stop] for cells in marked)
    is_whole = bool(marked) and len(marked[0]) == len(rows)
    bare = [row._replace(cells=row.cells.strip()) for row in rows]
    is_written_out = (BLANK not in inner and not is_whole) or _are_full_squares(bare)
    if is_written_out and has_dots:  # so blanks are only padding
        rows, marked = bare, [cells.strip() for cells in marked]
    written = marked or [row.cells for row in rows if row.cells]
    sign = BLANK if not is_whole and any(BLANK in cells for cells in written) else ""
    widths = Counter(len(cells) for cells in written if marked or sign in cells)
    empty = {row.cells for row in rows if len(row.cells) in widths and sign in row.cells}
    stretches = ([*run] for is_marked, run in groupby(rows, lambda r: r.is_marked) if is_marked)
    if len(widths) > 1 and all(map(is_square, stretches)):  # of several sizes, and none padded
        empty = set()
    shape = "".join("x" if row.is_marked else "o" if row.cells in empty else "-" for row in rows)
    return Section(titles, rows, shape, max(widths, key=widths.__getitem__, default=usual_width))


def _are_full_squares(rows: list[Row]) -> bool:
    """Whether the rows between gaps make squares, of any sizes, with every cell written."""
    runs = (list(run) for has_cells, run in groupby(rows, lambda row: bool(row.cells)) if has_cells)
    return not any(BLANK in row.cells for row in rows) and all(map(is_square, runs))
