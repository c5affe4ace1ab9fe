"""Tells titles, rules, lists and rows apart, and finds where each board ends."""

import re
from collections.abc import Iterator

from ttt.lab.reading.lists import list_rows, starts_list
from ttt.lab.reading.rows import (
    Row,
    check_characters,
    foreign_characters,
    is_rule,
    leading_cells,
    refusal,
    split_rows,
)
from ttt.rules import MIN_SIZE

_IGNORED = re.compile(r"\s*(?:```|#(?![#.]*[xXoO][xXoO#.]*\s*$))")  # a code fence or a comment
_ROW_NUMBER = re.compile(r"[\s|]*[1-9][0-9]*[.:)]? *[|;,\t ]")
_LABEL = re.compile(r"[^:=\[]*[:=]")
_COLUMN_LETTERS = re.compile(r"\W*a\W*b\W*c", re.IGNORECASE)
_WORD = re.compile(r"[^\W\d_xXoO][xXoO]*[^\W\d_xXoO]|\b[A-NP-WYZ][a-z]")
_MARK = re.compile("[xXoO]")
_CELL_RUN = re.compile(r"(?<![\w.-])[xXoO0._-]+(?![\w.-])")


def rows_and_breaks(lines: list[str]) -> Iterator[Row | None]:
    """Every row and rule in the text, with None wherever a board must end."""
    numbered = enumerate(lines, start=1)
    title: list[tuple[int, str]] = []  # the text met since the latest row
    for line, written in numbered:
        text = _without_label(written)
        if not text.strip(" ") or _IGNORED.match(text):
            yield None
        elif is_rule(text):
            yield Row(line, "")
        elif starts_list(text):
            title.clear()
            yield from list_rows(line, text, numbered)
        elif _is_title(text):
            title.append((line, text.strip()))
            _refuse_foreign_board(title)
            yield None
        else:
            rows = split_rows(line, text)
            if not all(row.is_filler for row in rows):
                title.clear()
            yield from [None, *rows, None] if len(rows) > 1 else rows
    if title:
        line, text = title[0]
        raise refusal(line, f"{text[:30]!r} is not a row of X, O and . or a title above a board")


def _without_label(text: str) -> str:
    """Drops a row's number, or a name such as `Game 1:` from before a whole board."""
    if not foreign_characters(text):
        return text
    if number := _ROW_NUMBER.match(text):
        rest = text[number.end() :]
        if starts_list(rest) or (rest.strip() and not foreign_characters(rest)):
            return rest
    if label := _LABEL.match(text):
        rest = text[label.end() :]
        if starts_list(rest) or (not foreign_characters(rest) and _holds_board(rest)):
            return rest
    return text


def _is_title(text: str) -> bool:
    """Errs towards no: a mistyped board must be refused, not skipped as a title."""
    foreign = foreign_characters(text)
    if not foreign or set(foreign) == {"0"} or _holds_board(text):
        return False
    return bool(_WORD.search(text) or _COLUMN_LETTERS.match(text)) or not _MARK.search(text)


def _holds_board(text: str) -> bool:
    """Whether a line has the shape of a whole board, or the cells for most of one."""
    parts = text.strip().split("/")
    if len(parts) >= MIN_SIZE and all(len(part.strip()) == len(parts) for part in parts):
        return True
    cells = "".join(_CELL_RUN.findall(text))
    return len(cells) >= 2 * MIN_SIZE and bool(cells.strip("-_"))


def _refuse_foreign_board(title: list[tuple[int, str]]) -> None:
    """Rows with notes beside them, or a square of other characters, are no long title."""
    starts = [leading_cells(text) for _, text in title[-MIN_SIZE:]]
    rows = [start for start in starts if len(start) >= MIN_SIZE]
    if len(rows) == MIN_SIZE and any(map(_MARK.search, rows)):
        line, text = title[-MIN_SIZE]
        raise refusal(line, f"{text[:30]!r} has text beside its cells; put notes above the board")
    size = _width(title[-1][1])
    if MIN_SIZE <= size <= len(title) and all(_width(text) == size for _, text in title[-size:]):
        check_characters(*title[-size])


def _width(text: str) -> int:
    return len(re.sub(r"[\s|;,]", "", text))
