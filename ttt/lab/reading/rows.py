"""From one line to the cells on it."""

import csv
import re
from typing import NamedTuple

from ttt.rules import MIN_SIZE

BLANK = " "  # nothing between two separators: an empty cell, a border or padding
NUMBER, TEXT = "1", "#"  # stand in for a row's number and for words, to keep the columns in line
ODD = "?"  # too short for a word: a remark beside a board, or a mistyped cell in it
MARGIN = BLANK + NUMBER + TEXT + ODD
MARK = re.compile("[xXoO]")
FOREIGN = re.compile(r"""[^xXoO0._\-\s|;,/"']""")
COLUMN_LETTERS = re.compile(r"\ba\W+b\W+c\b.*|^\W*abc[d-s]*\W*$", re.IGNORECASE)
_RULE = re.compile(r"(?=.*[+=~*])[-_+=~*|:\s]+|(?=.*\|)(?=.*(?:--|__|:-))[-_|:\s]+")
_UNDERLINED = re.compile(r"\s*\|?_[XO_]_(?:\|_[XO_]_)+\|?\s*", re.IGNORECASE)
_RUN = re.compile("[xXoO0._-]{2,}")
_WORD = re.compile(r"[^\W\d_xXoO][xXoO]*[^\W\d_xXoO]|\b[A-NP-WYZ][a-z]|\b[XO][a-np-wyz]\b")


class Row(NamedTuple):
    """Cells as written, one character each; a rule has none. With `text`, it may be a title."""

    line: int
    cells: str = ""
    text: str = ""
    fault: str = ""
    number: int = 0
    words: tuple[str, ...] = ()  # what each TEXT and ODD stands for

    @property
    def is_marked(self) -> bool:
        return bool(self.fault or self.cells.strip("-_" + MARGIN))

    @property
    def is_in_sheet(self) -> bool:
        return any(self.text.count(each) > 1 for each in "|;,\t")

    def words_from(self, column: int) -> tuple[str, ...]:
        return self.words[sum(each in TEXT + ODD for each in self.cells[:column]) :]


BLANK_LINE = Row(0)


def split_rows(line: int, text: str) -> list[Row]:
    """The one row on a line, or all of them where the line holds a whole board."""
    if not text.strip("xXoO0._-"):  # bare cells, as in most long files
        return [Row(line, text)]
    if _RULE.fullmatch(text):
        return [Row(line)]
    if _UNDERLINED.fullmatch(text):
        return [Row(line, fault="_ could be an empty cell or an underline; use . for empty")]
    if FOREIGN.search(text):
        return _beside_text(line, text)
    if "/" in text:
        return [Row(line, _cells(part)) for part in text.strip().strip("/").split("/")]
    parts = fields(text)
    if sum(len(part) > 1 for part in parts) >= MIN_SIZE:
        return [Row(line, _cells(part)) for part in parts if part]
    run = next(filter(_RUN.fullmatch, parts), "") if Row(line, text=text).is_in_sheet else ""
    if run and MARK.search(text) and (len(run) < MIN_SIZE or any(len(p) == 1 for p in parts)):
        return [Row(line, fault=not_a_cell(run))]
    return [Row(line, _cells(text))]


def mistyped(line: int, text: str) -> Row:
    parts = fields(text)
    cells = parts if sum(len(part) <= 1 for part in parts) > 1 else text
    return Row(line, fault=not_a_cell(next(filter(FOREIGN.search, cells))))


def not_a_cell(written: str) -> str:
    return f"{written[:30]!r} is not a cell; use only X, O and ."


def fields(text: str) -> list[str]:
    """A remark may hold another separator, so the one that parts the most cells is taken."""
    quoted = '"' in text and len(text) < csv.field_size_limit()
    splits = [
        next(csv.reader([text], delimiter=each)) if quoted else text.split(each)
        for each in "|;,\t"
        if each in text
    ]
    bare = ([part.strip().strip("\"'").strip() for part in s] for s in splits or [text.split()])
    return max(bare, key=lambda parts: sum(len(part) <= 1 for part in parts))


def _beside_text(line: int, text: str) -> list[Row]:
    """Errs towards a fault: a mistyped board must be refused, not skipped as a title."""
    parts, rows = fields(text), text.strip().split("/")
    if sum(part.lower() in ("x", "o", "b") for part in parts) >= MIN_SIZE**2:
        parts = ["." if part.lower() == "b" else part for part in parts]
    if len(whole := [p for p in parts if p.count("/") > 1 and not FOREIGN.search(p)]) == 1:
        return split_rows(line, whole[0])
    is_row = Row(line, text=text).is_in_sheet and any(map(MARK.fullmatch, parts))
    may_be_typo = is_row or (MARK.search(text) and not _WORD.search(text))
    sign = ODD if may_be_typo and not COLUMN_LETTERS.search(text) else TEXT
    words = {part: TEXT if _WORD.search(part) else sign for part in parts if FOREIGN.search(part)}
    cells = "".join(words.get(part) or _cells(part) for part in parts)
    is_square = len(rows) >= MIN_SIZE and all(len(row.strip()) == len(rows) for row in rows)
    is_typo = ODD in cells and not re.search("#|[^?]{3}", cells)
    if is_square or is_typo or re.search("(?:[xXoO._-]{3,}/.*){2}", text[:999]):
        return [mistyped(line, text)]
    return [Row(line, cells, text, words=tuple(part for part in parts if part in words))]


def _cells(text: str) -> str:
    parts = fields(text) or [""]
    if all(len(part) <= 1 for part in parts):
        return "".join(part or BLANK for part in parts)
    return text if parts == [text] else "".join(_cells(part) for part in parts if part)
