"""From a block of lines to the rows under each title, without numbers, names or remarks."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import NamedTuple

from ttt.lab.reading.rows import BLANK, MARGIN, MARK, NUMBER, ODD, TEXT, Row, not_a_cell
from ttt.rules import MIN_SIZE

_DOT = re.compile("[._-]")  # an empty cell that is written out
_NAME = re.compile("[1 ]*?([1#?])[#?]*[^#]{3}")  # then the cells of a row


class Section(NamedTuple):
    titles: list[Row]
    rows: list[Row]
    shape: str  # for each row, x if it has marks, o if it is empty and - if it is a rule
    width: int

    @property
    def height(self) -> int:
        return len(self.shape) - self.shape.count("-")


def names_beside(block: list[Row]) -> dict[int, Row]:
    """By the index of its row, each name or lone number left of the boards' columns, as a title."""
    used, names = own_columns(block), {}
    for at, row in enumerate(block):
        found = row.is_in_sheet and _NAME.match(row.cells)
        if found and (found.start(1) < used.start or not used):
            if found[1] != NUMBER:
                names[at] = Row(row.line, found[1], row.words[0])
            elif not any(each.number for each in _around(block, at)):
                names[at] = Row(row.line, TEXT, str(row.number))
    return names


def sections(block: list[Row], names: dict[int, Row], forced: Iterable[int]) -> Iterator[Section]:
    """`names` are titles that share a line with their first row; `forced` are titles outright."""
    used = own_columns(block)
    titles = {at for at, row in enumerate(block) if row.text and _is_title(block, at, used)}
    titles = titles.union(forced) - names.keys()
    wordy = (row.cells for at, row in enumerate(block) if row.words and at not in titles)
    odd = Counter(at for cells in wordy for at, cell in enumerate(cells) if cell in TEXT + ODD)
    block = [row if at in titles else _settled(row, used, odd) for at, row in enumerate(block)]
    remarks = (row.cells.find(TEXT, used.stop) for at, row in enumerate(block) if at not in titles)
    edge = min((at for at in remarks if at >= MIN_SIZE), default=None)
    has_dots = any(_DOT.search(row.cells) for row in block if row.is_marked)
    above: list[Row] = []
    width = 0
    lines = (
        each
        for at, row in enumerate(block)
        for each in ([(True, names[at]), (False, row)] if at in names else [(at in titles, row)])
    )
    for is_title, run in groupby(lines, lambda each: each[0]):
        rows = [row for _, row in run]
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


def own_columns(block: list[Row]) -> range:
    """The boards' columns, by the lines that cannot be titles."""
    return columns(row for row in block if TEXT not in row.cells)


def _around(block: list[Row], index: int) -> list[Row]:
    return block[max(index - 1, 0) : index] + block[index + 1 : index + 2]


def _settled(row: Row, used: range, odd: Counter[int]) -> Row:
    """Short text is a fault among the cells, and words if it has company. Else the size decides."""
    for at in (at for at, cell in enumerate(row.cells if row.words else "") if cell == ODD):
        has_company = odd[at] > 1 or TEXT in row.cells
        if at in used or not (used or has_company):
            return Row(row.line, fault=not_a_cell(row.words_from(at)[0]), number=row.number)
        if has_company:
            row = row._replace(cells=row.cells[:at] + TEXT + row.cells[at + 1 :])
    return row


def _is_title(block: list[Row], index: int, used: range) -> bool:
    """Words in the boards' own columns make a title. Beside them, they belong to a row."""
    row, around = block[index], _around(block, index)
    if (at := row.cells.find(TEXT)) < 0:  # a number: a row's if it counts on from its neighbour's
        steps = {(each.number - row.number, each.line > row.line) for each in around if each.number}
        return not row.cells.strip(BLANK + NUMBER) and not steps & {(-1, False), (1, True)}
    if MARK.search(row.cells) and len(re.sub("[1#? ]", "", row.cells)) >= 2 * MIN_SIZE:
        return False
    if at in used or not re.search("[^1#?/]{3}", row.cells):
        return True
    if row.is_in_sheet:
        return not row.is_marked and at < max(used.stop, MIN_SIZE)
    has_company = at >= MIN_SIZE and any(each.cells[at:][:1] in (TEXT, ODD) for each in around)
    return not (row.is_marked and has_company)


def _without_margins(rows: list[Row], edge: int | None) -> Iterator[Row]:
    """Where every row has a number, an empty row that has none is a gap."""
    start = max(max(map(row.cells[:2].rfind, NUMBER + TEXT)) + 1 for row in rows)
    numbered = [row.number for row in rows if row.is_marked or row.number]
    are_numbered = len(numbered) > 1 and all(numbered)
    for row in rows:
        cells = row.cells if row.cells[edge:].strip(MARGIN) else row.cells[:edge]
        cut = 0 if cells[:start].strip(MARGIN) else start
        cells, words = cells[cut:], row.words and row.words_from(cut)
        remark = cells.find(TEXT, len(cells.rstrip(MARGIN)))
        cells = "" if are_numbered and row.cells.isspace() else cells
        yield row._replace(cells=cells[:remark] if remark >= 0 else cells, words=words)


def _section(titles: list[Row], rows: list[Row], usual_width: int, has_dots: bool) -> Section:
    """An empty row is as wide as the rest and, unless it completes a square, written like them."""
    marked, used = [row.cells for row in rows if row.is_marked and not row.fault], columns(rows)
    inner = "".join(cells[used.start : used.stop] for cells in marked)
    is_whole = bool(marked) and len(marked[0]) == len(rows)
    bare = [row._replace(cells=row.cells.strip(BLANK + ODD)) for row in rows]
    is_written_out = (BLANK not in inner and not is_whole) or _are_full_squares(bare)
    if is_written_out and has_dots:  # so blanks are only padding
        rows, marked = bare, [cells.strip(BLANK + ODD) for cells in marked]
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
