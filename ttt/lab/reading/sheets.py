"""From a block of lines to its boards.

An empty row may be part of a board or a gap, and an empty column may be part of it or padding.
So a sheet is laid out in each size that its columns allow, and the readings are compared.
"""

import re
from itertools import groupby
from math import inf, isqrt
from typing import NamedTuple

from ttt.lab.reading.places import Places, cut_up, evenly, places_in
from ttt.lab.reading.rows import BLANK, BLANK_LINE, FOREIGN, Row
from ttt.lab.reading.sections import Section, columns, sections
from ttt.lab.reading.squares import Given, Note, WrittenBoard, counted, refused, square, winners
from ttt.rules import MAX_SIZE, MIN_SIZE

Found = Row | WrittenBoard | Note  # the rows are titles
RECORDS, SQUARES, EVEN, UNEVEN = range(4)  # of the readings that fit, the lowest is taken


class _Reading(NamedTuple):
    size: int
    rank: int
    found: list[Found]

    def boards(self, until: float = inf) -> list[WrittenBoard]:
        return [each for each in self.found if isinstance(each, WrittenBoard) and each.line < until]

    def __str__(self) -> str:
        return f"{counted(len(self.boards()), 'board')} of {self.size}×{self.size}"


def read_block(block: list[Row], given: Given, until: float = inf) -> list[Found]:
    """The titles and boards in a block. From line `until`, what does not fit counts for nothing."""
    size = len(block)
    is_square = all(len(row.cells) == size and not row.text for row in block)
    is_sure = is_square and given.size in (None, size) and not flat_size(size)
    if is_sure and (board := square(block, size, size, range(size))):
        return [board]  # as in most long files
    sheets = groupby(sections(block), lambda section: section.width)
    return [each for width, sheet in sheets for each in _read_sheet([*sheet], width, given, until)]


def flat_size(cells: int) -> int | None:
    """The size of a board with this many cells, if there is one."""
    return size if (size := isqrt(cells)) >= MIN_SIZE and size * size == cells else None


def _read_sheet(sheet: list[Section], width: int, given: Given, until: float) -> list[Found]:
    """The best reading, with a message if another fits and would change a verdict."""

    def order(reading: _Reading) -> tuple[int, int]:
        return sum(not board.fits for board in reading.boards(until)), reading.rank

    def verdicts(reading: _Reading) -> list[set[str]]:
        return [winners(board.rows, given.k) for board in reading.boards() if board.rows]

    rows = [row for section in sheet for row in section.rows]
    used = columns(row for row in rows if len(row.cells) == width)
    is_square = all(section.height in (0, width) for section in sheet)
    least = max(MIN_SIZE, width if is_square else len(used))
    room = len(rows) // max(1, sum("x" in section.shape for section in sheet) - 1)
    sizes = [max(width, MIN_SIZE), *range(min(width - 1, room, MAX_SIZE), least - 1, -1)]
    if all(row.is_marked or row == BLANK_LINE for row in rows):
        sizes += {flat_size(width) or sizes[0]} - {*sizes}
    sizes = [given.size] if given.size else sizes
    readings = (_laid_out(sheet, size, used, given, until < inf) for size in sizes)
    best, *others = sorted(readings, key=order)
    for rival in others if not order(best)[0] else ():
        if all(board.fits for board in rival.boards()) and [] != verdicts(rival) != verdicts(best):
            line, way_out = rival.boards()[0].line, f"{given.size_name} {rival.size}"
            if rival.rank == best.rank:
                choose = f"choose with {given.size_name} {best.size} or {way_out}"
                return [refused(line, f"this could be {best} or {rival}; {choose}")]
            doubt = f"read as {best}, but it could be {rival}; for that, use {way_out}"
            return [Note(line, doubt), *best.found]
    return best.found


def _laid_out(
    sheet: list[Section], size: int, used: range, given: Given, goes_on: bool
) -> _Reading:
    found: list[Found] = []
    ranks = [RECORDS]
    height = sum(section.height for section in sheet)
    is_flat = sheet[0].width == size * size and (len(used) > size or height < size)
    tops = sorted(range(3), key=lambda top: sum(not evenly(s.shape, size, top) for s in sheet))
    for section in sheet:
        titles, rows, shape, _ = section
        if is_flat:  # a board on each line, which is the likelier if each has a label
            places: Places = [[at] for at in range(len(rows)) if shape[at] != "-"]
            ranks += (EVEN for row in rows if row.cells and not FOREIGN.search(row.text[-3:]))
        else:
            places, is_even = places_in(section, size, tops, bool(given.size), goes_on)
            heights = set(map(len, re.findall("x+", shape)))
            is_plain = {size} in (heights, {section.height}) or section.height < MIN_SIZE
            ranks.append(SQUARES if is_plain else EVEN if is_even else UNEVEN)
            if not given.size:  # a blank square is a gap, unless it has a name or stands alone
                marked = [place for place in places if any(shape[at] == "x" for at in place)]
                places = marked or places[: bool(titles) or section.height == size]
        # A spreadsheet does not save the empty rows at its foot.
        is_sized = bool(given.size or len(places) > 1 or len(sheet) > 1)
        may_be_cut = is_sized and section is sheet[-1] and any(BLANK in row.cells for row in rows)
        found += [*titles, *cut_up(section, places, size, used, given, may_be_cut)]
    return _Reading(size, max(ranks), found)
