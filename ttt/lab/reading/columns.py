"""Finds the columns that hold a spreadsheet's boards, and so its names, titles and remarks."""

import re
from itertools import pairwise

from ttt.errors import ReadingError
from ttt.lab import refusals
from ttt.lab.reading.characters import BLANK, CELLS, NUMBER, ODD, WORD
from ttt.lab.reading.rows import name_in
from ttt.lab.reading.squares import Row, folded

_MARKS = re.compile(f"[{CELLS}](?:.*[{CELLS}])?")
_NOTED = re.compile(r"[xo] +[^\w ]|[xo]  ", re.I)  # a mark, and a remark in the same field
_SLIP = re.compile(r"[xo0]*+\D?[xo0]*+", re.I)  # possessive, since a field may be very long


def cropped(rows: list[Row], size: int) -> list[Row]:
    """The rows without their margins. ReadingError if boards could lie in other columns."""
    if not any(row.fields for row in rows):
        return rows
    if any(row.fields and WORD not in row.cells for row in rows):  # so bare dashes are a rule
        rows = [row for row in rows if row.fields or row.name or row.cells.strip("-")]
    spans = [(row, _span(row)) for row in rows]
    marked = [row for row, span in spans if span]
    left = min((span.start for _, span in spans if span), default=0)
    right = max(span.stop for _, span in spans)
    if right - left == size and _could_be_answers(marked, left, right):
        raise ReadingError(refusals.SIDE_BY_SIDE, marked[0].line)
    if right - left <= size:
        numbered = [row for row in rows if row.cells[:left].strip(BLANK) == NUMBER]
        telling = marked + numbered or [row for row in rows if row.fields]
        columns = _around(telling, left, right, size)
        has_blanks = any(BLANK in row.cells[columns.start : columns.stop] for row in marked)
        return [_within(row, columns, has_blanks=has_blanks) for row in rows]
    is_solid = not any(BLANK in row.cells[span.start : span.stop] for row, span in spans)
    if is_solid and all(one == two for (_, one), (_, two) in pairwise(spans) if one and two):
        return [_within(row, span or range(left, right)) for row, span in spans]
    start = max(len(row.cells[:left].rstrip(BLANK)) for row in marked)
    columns = range(start, start + size * size)
    if right <= columns.stop and _are_boards(marked, columns):
        return [_within(row, columns, blank=".") for row in rows]
    line = next(row.line for row, span in spans if span.stop > left + size)
    width = right - left
    raise ReadingError(refusals.TOO_WIDE, line, first=left + 1, last=right, size=size, width=width)


def _span(row: Row) -> range:
    found = _MARKS.search(row.cells) if row.fields else None
    return range(*found.span()) if found else range(0)


def _could_be_answers(rows: list[Row], left: int, right: int) -> bool:
    """Whether the boards could lie one column to the left, with a mark beside each name."""
    below = [row for row in rows if WORD not in row.cells[:left]]
    below += [row for above, row in pairwise(rows) if row.fields[:left] == above.fields[:left]]
    has_room = left > 1 and all(row.cells[left - 1] == BLANK for row in rows)
    return has_room and bool(below) and all(_span(row).stop < right for row in below)


def _around(rows: list[Row], left: int, right: int, size: int) -> range:
    """Marks may leave an edge empty. That edge is where a typo could be, and where no word is."""

    def text_inside(start: int) -> int:
        signs = "".join(row.cells[start : start + size] for row in rows)
        return signs.count(WORD) + signs.count(NUMBER) - signs.count(ODD)

    spare = max(0, max(len(row.cells) for row in rows) - size)
    start = min(range(max(0, right - size), min(left if right else 1, spare) + 1), key=text_inside)
    return range(start, start + size)


def _are_boards(rows: list[Row], columns: range) -> bool:
    """Whether each row is a whole board in these columns: it is alone, or has a name of its own."""
    boards = [_within(row, columns) for row in rows]
    is_padded = all(row.cells[columns.stop :].startswith(BLANK) for row in rows)
    have_names = all(one.name and two.name not in ("", one.name) for one, two in pairwise(boards))
    return have_names and not is_padded and all(map(folded, boards))


def _within(row: Row, columns: range, blank: str = BLANK, has_blanks: bool = False) -> Row:
    if not row.fields:
        return row
    cells = row.cells[columns.start : columns.stop]
    name = " ".join(filter(None, map(name_in, row.fields[: columns.start])))
    texts = [
        row.fields[at] for at, sign in enumerate(cells, columns.start) if sign not in CELLS + BLANK
    ]
    is_label = len(texts) == 1 and not cells.startswith(BLANK) and texts[0].isalnum()
    if is_label and has_blanks and (name or _SLIP.fullmatch(texts[0])):
        is_label = False  # a row may well hold one mark, and this may be that one, mistyped
    if _MARKS.search(cells) or (has_blanks and any(map(_NOTED.match, texts))):
        if WORD in cells:  # it may be a name, so the rows around it are in doubt too
            word = row.fields[columns.start + cells.index(WORD)]
            raise ReadingError(refusals.NOT_A_CELL, row.line, text=word)
        cells = cells.replace(BLANK, blank)
    elif WORD in cells or is_label:
        return Row(row.line, name=name_in(" ".join([name, *texts])) or texts[0])
    else:
        cells = cells.ljust(len(columns))
    return Row(row.line, cells, name, texts[0] if texts else "", row.fields, row.resumes)
