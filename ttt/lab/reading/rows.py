"""From one line to its cells, and the name on their left."""

import csv
import re

from ttt.errors import ReadingError
from ttt.lab import refusals
from ttt.lab.reading.characters import CELLS, as_cells, is_word, sign
from ttt.lab.reading.squares import Row, folded
from ttt.rules import MIN_SIZE

_PADDING = " \t|;,:=\"'"
_ROW_END = re.compile(r"[-XO.]/|/[-XO.]")
_CELL = re.compile(f"[{CELLS}]")
_MISTYPED = re.compile(r"(?<!\w)(?=[-.]{0,8}[XO])(?:[-XO.].?){6}")
_ROW_NUMBER = re.compile(r"^\s*[1-9]\d*[.)]?\s(?=[^|]*\|)")
_BULLET = re.compile(r"(?<!\S)[-–—] (?=[-XOxo0._]{3})(?!-+(?!\S))")
_STRETCH = re.compile(rf"""(?<![^\s|;,:="'])[{CELLS}]+(?:[\s;,"']+[{CELLS}]+)*(?![^\s|;,"'])""")
_EVENLY_SPACED = re.compile(rf"[{CELLS}]([^{CELLS}]*)(?:[{CELLS}]\1)*[{CELLS}]")
_LABEL = re.compile(r"(?!.*[XO].)[#(]?[^\W0]\S*(?: \S+)?")  # a title with no word, such as 4B
_CAPTION = re.compile(r".*[:=]|\s*[1-9]\d*[.)]?\s|\w\w[^/,;\t]*+[,;\t]|")
_RECORD = re.compile(
    r"""\b([xob]([\s|;,"']{0,3})(?:[xob]\2){7,}[xob])\b(\W+(?:posi|nega)tive)?""", re.I
)


def read_row(line: int, text: str) -> Row:
    """A whole board, a spreadsheet's row, a typed row or a title."""
    text = _BULLET.sub("", _ROW_NUMBER.sub("", text), count=1)
    if whole := _slashed(line, text) or _record(line, text):
        return whole
    fields = _split(text)
    saved = Row(line, "".join(map(sign, fields)), fields=fields)
    if _CELL.search(saved.cells):
        return saved
    has_words = any(map(is_word, text.split()))
    if row := _typed(line, text, has_words):
        return row
    if has_words and (found := _MISTYPED.search(as_cells(text))):  # it must not pass for a title
        raise ReadingError(refusals.NOT_A_CELL, line, text=text[found.start() :].strip(_PADDING))
    if fields:
        return saved
    if has_words or _LABEL.fullmatch(as_cells(text).strip()):
        return Row(line, name=text.strip(_PADDING))
    return Row(line, cells_in(text))


def cells_in(text: str) -> str:
    """The cells of some text that holds nothing else, with / between its rows."""
    if not (cells := as_cells(text)).strip(CELLS):
        return cells
    rows = text.strip("\n").replace("\n", "/").strip(" /").split("/")
    spaced = ("".join(cell or "." for cell in _split(row)) or row.replace(" ", "") for row in rows)
    return as_cells("/".join(spaced))


def name_in(text: str) -> str:
    """What stands on the left of some cells is their name, unless it only numbers them."""
    name = text.strip(_PADDING + "-")
    return "" if name.rstrip(".)").isdecimal() else name


def _split(text: str) -> list[str]:
    """The fields, if any. A remark may hold another separator, so the one with most cells wins."""
    is_quoted = '"' in text and len(text) < csv.field_size_limit()
    splits = (
        next(csv.reader([text], delimiter=each)) if is_quoted else text.split(each)
        for each in "|;,\t"
        if each in text
    )
    bare = ([field.strip(" \t\"'") for field in fields] for fields in splits)
    return max(bare, key=lambda fields: sum(len(field) <= 1 for field in fields), default=[])


def _slashed(line: int, text: str) -> Row | None:
    """A mistyped board counts, since it must not pass for a title. A date does not."""
    if text.count("/") < 2:
        return None
    pieces = re.split(f"[{_PADDING}]", text)
    boards = [each for each in pieces if each.count("/") > 1 and _ROW_END.search(as_cells(each))]
    if len(boards) > 1:
        raise ReadingError(refusals.SIDE_BY_SIDE, line)
    rest = _CAPTION.sub("", text, count=1)
    if not boards and "/" in rest and not as_cells(rest).strip(CELLS + _PADDING + "/"):
        boards = [rest]
    return Row(line, cells_in(boards[0]), name_in(text.partition(boards[0])[0])) if boards else None


def _record(line: int, text: str) -> Row | None:
    """A line of the UCI endgame data, where b is an empty cell."""
    found = _RECORD.search(text)
    if not found or not (found[3] or "B" in found[1].upper()):
        return None
    rows = folded(Row(line, re.sub(r"\W", "", found[1].upper()).replace("B", ".")))
    cells = "/".join(row.cells for row in rows)
    return Row(line, cells, name_in(text[: found.start()])) if cells else None


def _typed(line: int, text: str, has_words: bool) -> Row | None:
    """Cells with the same space between them all, or none."""
    stretches = [
        found
        for found in _STRETCH.finditer(as_cells(text))
        if len(_CELL.findall(found[0])) >= MIN_SIZE and (found[0].strip("- ") or not has_words)
    ]
    if not stretches:
        return None
    found, *others = stretches
    if others or not _EVENLY_SPACED.fullmatch(found[0]):
        raise ReadingError(refusals.SIDE_BY_SIDE, line)
    return Row(line, "".join(_CELL.findall(found[0])), name_in(text[: found.start()]))
