"""Cuts a section, which is the rows under one name, into boards."""

from bisect import bisect_left
from enum import Enum
from itertools import groupby, pairwise

from ttt.errors import ReadingError
from ttt.lab import refusals
from ttt.lab.reading.characters import BLANK
from ttt.lab.reading.squares import Given, Row, WrittenBoard, folded, square, winners
from ttt.rules import MIN_SIZE


class End(Enum):
    WHOLE = "a blank line or a name follows"
    TRIMMED = "the text ends, and a spreadsheet does not save its last empty rows"
    OPEN = "more rows follow"


def cut(rows: list[Row], given: Given, end: End) -> list[WrittenBoard]:
    size = given.size or MIN_SIZE
    rules = [row for row in rows[:2] if row.fields == ["", *"-" * size, ""]]
    if rules and len(rows) == size + 1 and rows[-1].is_marked:  # a Markdown table's, of one dash
        rows = [row for row in rows if row is not rules[0]]
    runs = [list(run) for is_marked, run in groupby(rows, lambda row: row.is_marked) if is_marked]
    written = "".join(row.cells for run in runs for row in run)
    are_uneven = any(len(run) % size for run in runs if len(run[0].cells) == size)
    if BLANK in written or (are_uneven and rows[0].fields and "." not in written):
        return _left_blank(rows, given, end)
    stacks = filter(None, (_unruled(run, end is End.OPEN) for run in runs))
    return [board for stack in stacks for board in _written_out(stack, given, end is End.OPEN)]


def _unruled(rows: list[Row], is_open: bool) -> list[Row]:
    """Dashes are a rule if they differ in length from the rows, or part every row or board."""
    widths = (len(row.cells) for row in rows if row.cells.strip("-"))
    width = next(widths, max(len(rows), MIN_SIZE))
    rows = [row for row in rows if row.cells.strip("-") or len(row.cells) == width]
    for first, step in ((0, 2), (1, 2), (0, width + 1), (width, width + 1)):
        rules = rows[first::step]
        is_even = is_open or (len(rows) - len(rules)) % width == 0
        if is_even and rules and not any(row.cells.strip("-") for row in rules):
            return [row for at, row in enumerate(rows) if at % step != first]
    return rows


def _written_out(rows: list[Row], given: Given, is_open: bool) -> list[WrittenBoard]:
    """Boards with every cell written, which have the size that they show."""
    first, width = rows[0], len(rows[0].cells)
    are_rows = len(rows) % width == 0 and all(len(row.cells) == width for row in rows)
    if given.size == width or not all(map(folded, rows)):
        step = width if are_rows or is_open else len(rows)
        starts = range(0, len(rows) - is_open * (len(rows) % step), step)
        return [square(rows[at : at + step], given) for at in starts]
    if are_rows and not (given.size or is_open or first.resumes):
        raise ReadingError(refusals.TWO_SIZES, first.line, side=len(folded(first)), width=width)
    return [square(folded(row), given) for row in rows]


def _left_blank(rows: list[Row], given: Given, end: End) -> list[WrittenBoard]:
    size, is_open = given.size or MIN_SIZE, end is End.OPEN
    marked = [at for at, row in enumerate(rows) if row.is_marked]
    lacking = {End.WHOLE: 0, End.TRIMMED: (size - 1) // 2, End.OPEN: size}[end]
    firsts = [0] if rows[0].resumes else range(max(0, marked[0] - size + 1), marked[0] + 1)

    def cuts(gap: int) -> list[list[int]]:
        """Where boards could start, so that every mark is in one and none is blank."""
        height = len(rows) + (lacking if gap or is_open else 0)
        return [
            list(starts)
            for starts in (range(first, marked[-1] + 1, size + gap) for first in firsts)
            if starts[-1] + size <= height
            and all((at - starts.start) % starts.step < size for at in marked)
            and len({(at - starts.start) // starts.step for at in marked}) == len(starts)
        ]

    found = cuts(1) + cuts(2)
    # A cut that needs rows which were not saved does not rule out one with no gaps.
    is_certain = any(is_open or starts[-1] + size <= len(rows) for starts in found)
    if not is_certain and (gapless := cuts(0)):
        found += gapless + _with_uneven_gaps(marked, size, len(rows))
    is_double_spaced = all(below - above > 1 for above, below in pairwise(marked))
    if not found or found[0][0] > size or (is_double_spaced and len(found[0]) > 1):
        raise ReadingError(refusals.NO_CUT, rows[marked[0]].line, size=size)
    # A verdict depends only on which marks belong together, so one such cut stands for all.
    distinct = {tuple(bisect_left(marked, at) for at in starts): starts for starts in found[::-1]}
    padded = rows + [Row(rows[-1].line, BLANK * size)] * size
    readings = [
        [square(padded[at : at + size], given) for at in each] for each in distinct.values()
    ]
    if len(readings) > 1:
        verdicts = {tuple(winners(board.rows, given.k) for board in each) for each in readings}
        if len(verdicts) > 1:
            raise ReadingError(refusals.TWO_CUTS, rows[marked[0]].line)
    return readings[-1]


def _with_uneven_gaps(marked: list[int], size: int, height: int) -> list[list[int]]:
    """The rival of a cut with no gaps, if gaps would stand between most of its boards."""
    starts, votes = [marked[0]], 0
    for above, at in pairwise(marked):
        if at >= starts[-1] + size:
            starts.append(at)
            votes += 1 if at - above > 1 else -1
    return [starts] if votes >= (starts[-1] + size > height) else []
