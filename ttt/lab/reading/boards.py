"""From text to a stream of named boards. Only one block of rows is held at a time."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, islice, pairwise, takewhile
from math import inf

from ttt.lab.reading.lists import OPENING, list_rows
from ttt.lab.reading.rows import (
    BLANK,
    BLANK_LINE,
    COLUMN_LETTERS,
    FOREIGN,
    MARK,
    NUMBER,
    ODD,
    TEXT,
    Row,
    split_rows,
)
from ttt.lab.reading.sections import columns, is_square
from ttt.lab.reading.sheets import Found, flat_size, read_block
from ttt.lab.reading.squares import Given, Note, WrittenBoard, refused
from ttt.lab.reading.text import numbered_lines, plain
from ttt.rules import MAX_SIZE, MIN_SIZE

BLOCK_ROWS = 10_007  # a longer block is read in parts; a prime, so that no part fits by chance
SPACED_LINES = 80  # by which double spacing is known
_COMMENT = re.compile(r"\s*(?:```|#(?![#.]*[xXoO][xXoO#.]*\s*$))")
_NUMBER = re.compile(r"[\s|]*([1-9][0-9]{0,8})[.:)]? *[|;,\t ]")
_LABEL = re.compile(r"[^:=\[]*[:=]")
_PADDING = re.compile(r'^(?:[0-9]+[|;,\t](?=.*\w))?[\s|;,"]*|[\s|;,":=]+$')
_HAS_MARKS = "read as a title, but it has marks; if it is a row, take out the words"


def read_boards(pieces: Iterable[str], given: Given) -> Iterator[WrittenBoard | Note]:
    """Each board in a text, in order. One that cannot be read carries its `error`."""
    titles: list[Row] = []  # those since the latest board
    board = None
    for found in _titles_and_boards(_single_spaced(_rows(numbered_lines(pieces))), given):
        if isinstance(found, Note):
            yield found
        elif isinstance(found, WrittenBoard):
            yield from (Note(each.line, _HAS_MARKS) for each in titles if _could_be_a_row(each))
            board, titles = found._replace(name=_name(titles)) if titles else found, []
            yield board
        elif _spell_a_board(titles := [*titles[-18:], found]):
            cause = f"{titles[-3].text[:30]!r} is not a row of X, O and ."
            board, titles = refused(titles[-3].line, cause), []
            yield board
    if titles:
        cause = f"{titles[0].text[:30]!r} is not a row of X, O and . or a title above a board"
        yield refused(titles[0].line, cause)
    elif not board:
        yield refused(1, "there is no board here; write one like X.O/XX./XOO")


def _rows(lines: Iterator[tuple[int, str]]) -> Iterator[Row | None]:
    """What stands on each line, with None wherever a board must end."""
    for line, written in lines:
        text = plain(written)
        if not text.strip(" ") or _COMMENT.match(text):
            yield None if text.strip() else BLANK_LINE
            continue
        label, number = _LABEL.match(text), _NUMBER.match(text)
        if label and _is_board(line, text[label.end() :]):
            yield from (None, Row(line, TEXT, written[: label.end()]))
            text, number = text[label.end() :], None
        text = text[number.end() :] if number else text
        if OPENING.match(text):
            yield from list_rows(line, text, lines)
        elif len(rows := split_rows(line, text)) > 1 or (rows[0].fault and text.count("/") > 1):
            yield from (None, *rows, None)
        elif number:
            yield rows[0]._replace(
                cells=NUMBER + rows[0].cells, text=written, number=int(number[1])
            )
        else:
            yield rows[0]._replace(text=written) if rows[0].text else rows[0]
    yield None


def _single_spaced(rows: Iterator[Row | None]) -> Iterator[Row | None]:
    """Without the blank line after every row, where titles or empty rows part the boards."""
    start: list[Row | None] = []
    for row in islice(rows, SPACED_LINES):
        start.append(row)
        if not row or flat_size(len(row.cells)) or (len(start) % 2 == 0 and row is not BLANK_LINE):
            break
    lines = [row for row in start[:-1:2] if row]
    is_spaced = len(lines) > MIN_SIZE and any(not row.is_marked for row in lines)
    for before, row in pairwise(chain([BLANK_LINE], start, rows)):
        if not (is_spaced and row is BLANK_LINE and before is not BLANK_LINE):
            yield row


def _is_board(line: int, text: str) -> bool:
    rows = [] if FOREIGN.search(text) else split_rows(line, text)
    cells = sum(len(row.cells.replace(BLANK, "")) for row in rows if row.is_marked)
    return bool(OPENING.match(text)) or cells >= 2 * MIN_SIZE or len(rows) >= MIN_SIZE


def _titles_and_boards(rows: Iterator[Row | None], given: Given) -> Iterator[Found]:
    block: list[Row] = []
    lone = Counter[int]()  # by their width, the blocks of one line; under 0, all others
    for row in rows:
        if row is None or (row is BLANK_LINE and not _is_unfinished(block, given.size)):
            yield from read_block(block, given) if block else ()
            if any(each.cells and not each.text for each in block):
                lone[len(block[0].cells) if len(block) == 1 else 0] += 1
            block = []
        elif not (row is BLANK_LINE and block[-1] is row):
            block.append(row)
        # Rows that share a line, or are this wide, are one board however many they are.
        if len(block) >= BLOCK_ROWS > 10 * len(block[-1].cells) and block[-1].line > block[-2].line:
            # The last board may be cut short, so the last few are read again with what follows.
            until = block[-BLOCK_ROWS // 10].line
            found = read_block(block, given, until)
            starts = (each.line for before, each in pairwise(found) if not isinstance(before, Row))
            is_idle = not any(each.is_marked for each in block if each.line >= until)
            rest = next((line for line in starts if line >= until), until if is_idle else inf)
            yield from (each for each in found if each.line < rest)
            block = [each for each in block if each.line >= rest]
    if len(lone) == 1 and not given.size:
        yield from _as_rows(*lone.popitem(), given)


def _as_rows(width: int, lines: int, given: Given) -> Iterator[Note]:
    """Whole boards with blank lines between them may be the double-spaced rows of a larger one."""
    if (size := flat_size(width)) and lines % width == 0:
        doubt = f"read as {lines} boards of {size}×{size}, but could be rows of {width}×{width}"
        yield Note(1, f"{doubt}; for that, use {given.size_name} {width}")


def _is_unfinished(block: list[Row], size: int | None) -> bool:
    """Whether the latest rows are too few for a board, so that a blank line cannot end it."""
    latest = [*takewhile(lambda row: row.is_marked or TEXT not in row.cells, reversed(block))]
    rows = [row for row in latest if row.cells and TEXT not in row.cells[:MIN_SIZE]]
    if is_square(rows) and BLANK_LINE not in latest:
        return False
    if not any(BLANK in row.cells for row in rows if row.is_marked):
        rows = [row for row in rows if row.cells.strip()]
    width = len(columns(rows))
    if not width or len(rows) >= max(MIN_SIZE, width) or len(latest) > 4 * MAX_SIZE:
        return False
    cells = rows[0].cells.strip(NUMBER + TEXT + ODD)
    is_padded = cells[-1:] == BLANK and (cells[0] == BLANK or width * width <= len(cells))
    return is_padded or size == len(cells) or not flat_size(len(cells))  # or it is a whole board


def _name(titles: list[Row]) -> str | None:
    texts = (_PADDING.sub("", title.text[:200]) for title in reversed(titles))
    names = (COLUMN_LETTERS.sub("", text).rstrip(' \t|;,"') for text in texts)
    return next(filter(None, names), None)


def _could_be_a_row(title: Row) -> bool:
    is_laid_out = title.is_in_sheet or TEXT not in title.cells[:MIN_SIZE]
    return is_laid_out and bool(MARK.search(title.cells)) and not COLUMN_LETTERS.search(title.text)


def _spell_a_board(titles: list[Row]) -> bool:
    """Whether the latest titles are a board in other characters, which must not be skipped."""
    signs = [re.sub(r"[\s|;,]", "", title.text[:200]) for title in titles]
    size = len(signs[-1])
    is_board = MIN_SIZE <= size <= len(signs) and all(len(each) == size for each in signs[-size:])
    singly = [not re.search(r"\w\w|a\W*b\W*c", title.text[:200], re.I) for title in titles[-3:]]
    return is_board or sum(singly) == MIN_SIZE
