"""From a block of lines to its boards.

An empty row may be part of a board or a gap, and an empty column may be part of it or padding.
So a sheet is laid out in each size that its columns allow, and the readings are compared.
"""

import re
from collections.abc import Iterable
from itertools import groupby
from math import inf, isqrt
from typing import NamedTuple

from ttt.lab.reading.places import Places, cut_up, evenly, places_in
from ttt.lab.reading.rows import BLANK, BLANK_LINE, FOREIGN, MARK, ODD, TEXT, Row
from ttt.lab.reading.sections import Section, columns, names_beside, own_columns, sections
from ttt.lab.reading.squares import Given, Note, WrittenBoard, counted, refused, square, winners
from ttt.rules import MAX_SIZE, MIN_SIZE

Found = Row | WrittenBoard | Note  # the rows are titles
RECORDS, WHOLE, SQUARES, EVEN, UNEVEN = range(5)  # of the readings that fit, the lowest is taken


class _Reading(NamedTuple):
    size: int
    rank: int
    found: list[Found]

    def boards(self, until: float = inf) -> list[WrittenBoard]:
        return _boards(self.found, until)

    def __str__(self) -> str:
        return f"{counted(len(self.boards()), 'board')} of {self.size}×{self.size}"


def read_block(block: list[Row], given: Given, until: float = inf) -> list[Found]:
    """The titles and boards in a block. From line `until`, what does not fit counts for nothing."""
    size = len(block)
    is_square = all(len(row.cells) == size and not row.text for row in block)
    is_sure = is_square and given.size in (None, size) and not flat_size(size)
    is_sure = is_sure and (size in (MIN_SIZE, given.size) or len(columns(block)) == size)
    if is_sure and (board := square(block, size, size, range(size))):
        return [board]  # as in most long files
    return _by_names(block, names_beside(block), given, until)


def _by_names(block: list[Row], names: dict[int, Row], given: Given, until: float) -> list[Found]:
    """A name left of a row begins a board where that fits. Or it is a title, or means nothing."""

    def read(beside: dict[int, Row], above: Iterable[int] = ()) -> list[Found]:
        sheets = groupby(sections(block, beside, above), lambda section: section.width)
        return [each for width, run in sheets for each in _read_sheet([*run], width, given, until)]

    def misfits(found: list[Found]) -> list[WrittenBoard]:
        return [board for board in _boards(found, until) if not board.fits]

    marked = [at for at in names if block[at].is_marked]
    plain = read({})
    has_cells = any(ODD not in block[at].cells[1 : MIN_SIZE + 1] for at in marked)
    is_likely = has_cells and (len(names) > 1 or names[marked[0]].cells == TEXT)
    if not (is_likely or (names and misfits(plain))):
        return plain
    boards, others = _boards(beside := read(names), until), _boards(plain, until)
    has_rows = any(len(MARK.findall(block[at].cells)) > 1 for at in marked) and not misfits(beside)
    above = read({}, names) if marked and not has_rows else []
    if not misfits(above) and _are_titles(block, marked, above):  # such as Ann,X,,
        return above
    faults, plain_faults = (sum(not b.rows for b in misfits(each)) for each in (beside, plain))
    are_named = {board.line for board in boards} <= {name.line for name in names.values()}
    is_better = are_named and (faults < plain_faults or not misfits(beside))
    if faults > plain_faults or not (boards and (marked or is_better)):
        return plain
    if boards[0].line == block[0].line and {*"".join(boards[0].rows)} == {"."}:
        doubt = "read as the name of a blank board, but it could be a heading; if so, take it out"
        return [Note(block[0].line, doubt), *beside]
    could_be_inside = not misfits(plain) and any(row.is_marked for row in block[: marked[0]])
    if could_be_inside and _verdicts(others, given) != _verdicts(boards, given):
        doubt = "read as the top of a board, but it could be a later row; if so, take the names out"
        return [Note(block[marked[0]].line, doubt), *beside]
    return beside


def _are_titles(block: list[Row], names: list[int], found: list[Found]) -> bool:
    """Whether most of these lines have a whole board under them, whose last row cannot be a gap."""
    sizes = {board.line - 1: len(board.rows) for board in _boards(found)}
    ends = (at + size for at in names if (size := sizes.get(block[at].line)))
    whole = sum(bool(block[at].cells.strip(BLANK + TEXT + ODD)) for at in ends if at < len(block))
    return 2 * whole > len(names) and own_columns(block).start == 1


def flat_size(cells: int) -> int | None:
    """The size of a board with this many cells, if there is one."""
    return size if (size := isqrt(cells)) >= MIN_SIZE and size * size == cells else None


def _boards(found: list[Found], until: float = inf) -> list[WrittenBoard]:
    return [each for each in found if isinstance(each, WrittenBoard) and each.line < until]


def _verdicts(boards: list[WrittenBoard], given: Given) -> list[str | set[str]]:
    return [board.error or winners(board.rows, given.k) for board in boards]


def _read_sheet(sheet: list[Section], width: int, given: Given, until: float) -> list[Found]:
    """The best reading, with a message if another fits and would change a verdict."""

    def order(reading: _Reading) -> tuple[int, int]:
        return sum(not board.fits for board in reading.boards(until)), reading.rank

    rows = [row for section in sheet for row in section.rows]
    used = columns(row for row in rows if len(row.cells) == width)
    least = max(MIN_SIZE, len(used))
    room = len(rows) // max(1, sum("x" in section.shape for section in sheet) - 1)
    sizes = [max(width, MIN_SIZE), *range(min(width - 1, room, MAX_SIZE), least - 1, -1)]
    if all(row.is_marked or row == BLANK_LINE for row in rows):
        sizes += {flat_size(width) or sizes[0]} - {*sizes}
    sizes = [given.size] if given.size else sizes
    readings = (_laid_out(sheet, size, used, given, until < inf) for size in sizes)
    best, *others = sorted(readings, key=order)
    for rival in others if not order(best)[0] else ():
        theirs, ours = (_verdicts(each.boards(), given) for each in (rival, best))
        if all(board.fits for board in rival.boards()) and [] != theirs != ours:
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
            rank = SQUARES if heights == {size} else EVEN if is_even else UNEVEN
            ranks.append(WHOLE if section.height == size or section.height < MIN_SIZE else rank)
            if not given.size:  # a blank square is a gap, unless it has a name or stands alone
                marked = [place for place in places if any(shape[at] == "x" for at in place)]
                places = marked or places[: bool(titles) or section.height == size]
        # A spreadsheet does not save the empty rows at its foot.
        is_sized = bool(given.size or len(places) > 1 or len(sheet) > 1)
        may_be_cut = is_sized and section is sheet[-1] and any(BLANK in row.cells for row in rows)
        found += [*titles, *cut_up(section, places, size, used, given, may_be_cut)]
    return _Reading(size, max(ranks), found)
