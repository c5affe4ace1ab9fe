"""What each line of a text holds."""

import re
from collections.abc import Iterable, Iterator

from ttt.errors import ReadingError
from ttt.lab import refusals
from ttt.lab.reading.characters import CELLS, as_cells, plain
from ttt.lab.reading.lists import listed
from ttt.lab.reading.rows import name_in, read_row
from ttt.lab.reading.squares import Row

LONGEST_LINE = 1_000_000  # holds the largest board that can be given a size
_BREAK = (None, None)  # two blank lines, which end a board even in double spacing

_COMMENT = re.compile(r"\s*(?:```|#\s|#+\s*$|sep=.$)")
_HEADING = re.compile(r"\s*##+\s(.*)")
_COUNT = re.compile(r"\s*[1-9]\d*\s*")
_RULE = re.compile(r"(?=.*(?:[+=~*]|:-|--[| ]+-|__[| ]+_))[-_+=~*|:\s]+")
_COLUMNS = re.compile(  # their letters or numbers, and any headings after those
    r"""(?:\b(?:a\W+b\W+c|0\W+1\W+2|1\W+2\W+3)(?:\W+(?:[d-w]|\d+)\b)*+"""
    r"""(?:\W+\w\w.*)?|^\s*abc[d-s]*)[\s|;,"]*$""",
    re.I,
)
_LIST = re.compile(
    r"""([^\[(]*[:=]|\s*\d+[.)]?)?\s*(?=[\[(]\s*(?:[\[("'\]#]|$|(?:[xo._-]+|null|none)[,\]]))""",
    re.I,
)


def read_lines(text: Iterable[str]) -> Iterator[Row | None]:
    """None for a blank line, and a row with nothing in it for one that is skipped."""
    lines = _numbered(text)
    for line, written in lines:
        if not written.strip(" "):
            yield None
        elif not (cells := as_cells(written)).strip(CELLS):  # as in most long files
            yield Row(line, cells)
        elif _COMMENT.match(written):
            yield from _BREAK
        elif heading := _HEADING.match(written):
            yield from (*_BREAK, Row(line, name=heading[1].strip()))
        else:
            for row in _rows(line, written, lines):
                yield from (*_BREAK, row, *_BREAK) if "/" in row.cells else [row]


def _numbered(text: Iterable[str]) -> Iterator[tuple[int, str]]:
    for line, ended in enumerate(text, start=1):
        written = ended.removesuffix("\n")
        if len(written) > LONGEST_LINE:
            raise ReadingError(refusals.TOO_LONG, line, limit=f"{LONGEST_LINE:,}")
        if "\0" in written:
            raise ReadingError(refusals.NOT_TEXT, line)
        yield line, plain(written)


def _rows(line: int, text: str, rest: Iterator[tuple[int, str]]) -> list[Row]:
    if not (cells := as_cells(text)).strip(CELLS + "/"):
        return [Row(line, cells.strip("/"))]
    if opening := _LIST.match(text):
        first, *others = listed(line, _whole_list(line, text[opening.end() :], rest))
        name = name_in(opening[0].rpartition(":")[0])
        return [Row(line, first, name), *(Row(line, other) for other in others)]
    if text.count('"') % 2 and re.search('(?:^|[;,\t])"[^"]*$', text):
        raise ReadingError(refusals.OPEN_QUOTE, line)
    bare, has_columns = _COLUMNS.subn("", text)
    is_count = line == 1 and _COUNT.fullmatch(text)
    if is_count or _RULE.fullmatch(text) or (has_columns and not name_in(bare)):
        return [Row(line)]
    return [read_row(line, bare)]


def _whole_list(line: int, text: str, rest: Iterator[tuple[int, str]]) -> str:
    depth = _opened(text)
    while depth > 0 and (following := next(rest, None)):
        depth += _opened(following[1])
        text += "\n" + following[1]
        if len(text) > LONGEST_LINE:
            raise ReadingError(refusals.TOO_LONG, line, limit=f"{LONGEST_LINE:,}")
    return text


def _opened(text: str) -> int:
    code = text.partition("#")[0]
    return sum(map(code.count, "[(")) - sum(map(code.count, "])"))
