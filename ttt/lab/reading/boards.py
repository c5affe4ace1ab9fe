"""From lines to a stream of named boards. Only one block of rows is held at a time."""

from collections.abc import Iterable, Iterator

from ttt.errors import ReadingError
from ttt.lab import refusals
from ttt.lab.reading.characters import BLANK, is_word
from ttt.lab.reading.columns import cropped
from ttt.lab.reading.cuts import End, cut
from ttt.lab.reading.lines import read_lines
from ttt.lab.reading.squares import Given, Row, WrittenBoard, folded, square
from ttt.rules import MIN_SIZE

MOST_HELD = 10_000  # rows that wait to be cut, and boards that wait for the end of the text
# Its first row, its boards, and whether its block is typed with no names
Section = tuple[Row, list[WrittenBoard], bool]


def read_boards(lines: Iterable[str], given: Given) -> Iterator[WrittenBoard]:
    """Each board in a text, in order. One that cannot be read carries its `error`.

    Later lines can show that a name or a blank cell meant something else, so boards wait from the
    first of those on. An error in the whole layout then comes in their place, and last.
    """
    held: list[WrittenBoard] = []
    title, subtitle, must_wait, is_empty = None, None, False, True
    try:
        for first, boards, is_plain in _sections(_blocks(read_lines(lines)), given):
            if first.name and title and not any(map(is_word, f"{title.name} {first.name}".split())):
                raise ReadingError(refusals.NOT_A_CELL, title.line, text=title.name)
            if first.name and title and not first.cells:
                if first.name == subtitle:  # twice the same, so the names must be those above it
                    raise ReadingError(refusals.LAST_TITLE, title.line, text=title.name)
                subtitle = first.name
            title = first if first.name else title
            must_wait = must_wait or not is_plain
            for board in boards:
                held.append(board._replace(name=board.name or title.name) if title else board)
                title, is_empty = None, False
            if not must_wait or len(held) > MOST_HELD:
                yield from held
                held = []
        if title:
            raise ReadingError(refusals.LAST_TITLE, title.line, text=title.name)
        if is_empty:
            raise ReadingError(refusals.NO_BOARD, 1)
    except ReadingError as error:
        held = [WrittenBoard(error.line, [], error=error)]
    yield from held


def _blocks(rows: Iterable[Row | None]) -> Iterator[tuple[list[Row], End]]:
    """The rows between blank lines. Lone lines with one blank line between are double-spaced."""
    block: list[Row] = []
    adjacent, has_ended = 0, False
    for row in rows:
        has_ended = has_ended or bool(block and not row and adjacent != 1)
        # Whether a spreadsheet's rows are the last of the text shows only at the next row.
        if has_ended and (row or not block[-1].fields):
            yield block, End.WHOLE
            block, has_ended = [], False
        adjacent = adjacent + 1 if row else 0
        if adjacent == 2 and len(block) > 1:
            yield block[:-1], End.WHOLE
            block = block[-1:]
        block += [row] if row else []
        if len(block) == MOST_HELD:
            yield block, End.OPEN
            block = []
    yield block, End.TRIMMED


def _sections(blocks: Iterable[tuple[list[Row], End]], given: Given) -> Iterator[Section]:
    """An open block's last section, or failing that its last board, is read with the next."""
    size, rest = given.size or MIN_SIZE, list[Row]()
    for number, (more, end) in enumerate(blocks):
        if not (block := [row for row in rest + more if row.cells or row.name]):
            continue
        is_plain = not any(row.name or row.fields for row in block)
        if is_plain and not rest and (rows := _one_board(block, given)):  # as in most long files
            yield block[0], [square(rows, given)], True
            continue
        rows = cropped(block, size)
        if not number and [(row.name, row.cells) for row in rows] == [("", BLANK * size)] * size:
            yield rows[0], [square(rows, given)], False
            continue
        parts = _divided(rows, size)
        if not rest:
            _check_names(parts, size)
        rest = []
        if end is End.OPEN and len(parts) > 1:
            start, end = parts.pop()[0].line, End.WHOLE
            rest = [row for row in block if row.line >= start]
        for part in parts:
            boards = _boards(part, parts, given, end)
            if end is End.OPEN and boards:
                start = boards.pop().line
                first, *others = [row for row in block if row.line >= start]
                rest = [first._replace(resumes=True), *others[: MOST_HELD // 2]]
            yield part[0], boards, is_plain


def _one_board(block: list[Row], given: Given) -> list[Row]:
    rows = folded(block[0]) if "/" in block[0].cells else block
    is_square = all(len(row.cells) == len(rows) == (given.size or MIN_SIZE) for row in rows)
    return rows if is_square else []


def _divided(rows: list[Row], size: int) -> list[list[Row]]:
    """A title begins a section. So does a new name on the left, but not in a list of boards."""
    parts = [rows[:1]]
    for row in rows[1:]:
        is_renamed = row.name not in ("", parts[-1][0].name)
        if not row.cells or (is_renamed and (len(row.cells) == size or not folded(row))):
            parts.append([])
        parts[-1].append(row)
    return parts


def _check_names(parts: list[list[Row]], size: int) -> None:
    """Refuse a first name that could be a heading, and names that could be beside a second row."""
    cells = [row.cells for row in parts[0] if row.cells]
    could_be_blank = len(cells) >= size and "".join(cells).isspace()
    if could_be_blank and (parts[0][0].name or len(parts) == 1):
        raise ReadingError(refusals.NO_MARKS, parts[0][0].line)
    first = next((at for at, part in enumerate(parts) if any(row.is_marked for row in part)), 0)
    top, *below = parts[first:]
    if below and below[0][0].cells and not any(row.is_marked for row in top[:-1]):
        raise ReadingError(refusals.LATE_NAME, below[0][0].line)
    has_room = first and parts[first - 1][-1].cells and _is_beside(top)
    would_move = any(part[-1].is_marked and not part[-1].name for part in parts[:-1])
    if has_room and would_move and not any(row.is_marked for row in parts[-1][size - 1 :]):
        raise ReadingError(refusals.LATE_NAME, top[0].line)


def _boards(part: list[Row], parts: list[list[Row]], given: Given, end: End) -> list[WrittenBoard]:
    size, rows = given.size or MIN_SIZE, [row for row in part if row.cells]
    end = end if part is parts[-1] else End.WHOLE
    if not any(row.is_marked for row in rows):
        # Empty rows at the end may be only padding, after names that stand below their boards.
        is_padding = end is End.TRIMMED and not (len(rows) == size and any(map(_is_beside, parts)))
        is_board = part[0].name and len(rows) >= size and not is_padding
        return [square(rows[:size], given)] if is_board else []
    try:
        return cut(rows, given, end)
    except ReadingError as error:
        if end is End.OPEN or any(map(_is_beside, parts)):
            raise  # other sections may be out of step too
        return [WrittenBoard(error.line, [], error=error)]


def _is_beside(part: list[Row]) -> bool:
    return bool(part[0].name) and part[0].is_marked
