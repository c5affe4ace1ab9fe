"""From one line of text to the cells on it."""

import re
from typing import NamedTuple

from ttt.rules import MIN_SIZE

BLANK = " "  # nothing between two separators: an empty cell, a border or padding
_SEPARATORS = "|;,\t"
_QUOTES = "\"'"
_FOREIGN = re.compile(r"""[^xXoO._\-\s|;,/"']""")
_RULE = re.compile(r"(?=.*[+=~*])[-_+=~*|:\s]+|(?=.*\|)(?=.*(?:--|__|:-))[-_|:\s]+")
_UNDERLINED = re.compile(r"\|?_[XO_]_(?:\|_[XO_]_)+\|?", re.IGNORECASE)


class Row(NamedTuple):
    """Cells as written, one character each. A rule line has none."""

    line: int
    cells: str

    @property
    def is_filler(self) -> bool:
        """Whether this could be a rule or a gap, and not a row of empty cells."""
        return not self.cells.strip("-_" + BLANK)


def refusal(line: int, cause: str) -> ValueError:
    return ValueError(f"line {line}: {cause}")


def is_rule(text: str) -> bool:
    """Whether a line can only be a rule, such as `--+--`."""
    return bool(_RULE.fullmatch(text))


def foreign_characters(text: str) -> list[str]:
    """What in the text is neither a cell nor a separator."""
    return _FOREIGN.findall(text)


def leading_cells(text: str) -> str:
    """The cells and separators with which a line begins."""
    return _FOREIGN.split(text, maxsplit=1)[0].strip(" ")


def check_characters(line: int, text: str) -> None:
    if foreign := foreign_characters(text):
        hint = "the letter O, or . for an empty cell" if foreign[0] == "0" else "only X, O and ."
        raise refusal(line, f"{foreign[0]!r} is not a cell; use {hint}")


def split_rows(line: int, text: str) -> list[Row]:
    """The one row on a line, or all of them where the line holds a whole board."""
    if not text.strip("xXoO._-"):  # bare cells, as in most long files
        return [Row(line, text)]
    check_characters(line, text)
    if _UNDERLINED.fullmatch(text.strip()):
        raise refusal(line, "_ could be an empty cell or an underline here; use . for empty")
    if "/" in text:
        return [Row(line, _cells(part)) for part in text.strip().strip("/").split("/")]
    fields = _fields(text)
    if sum(len(field) > 1 for field in fields) >= MIN_SIZE:
        return [Row(line, _cells(field)) for field in fields if field]
    return [Row(line, _cells(text))]


def _fields(text: str) -> list[str]:
    separator = next((each for each in _SEPARATORS if each in text), None)
    return [field.strip().strip(_QUOTES).strip() for field in text.split(separator)]


def _cells(text: str) -> str:
    fields = _fields(text)
    if all(len(field) <= 1 for field in fields):
        return "".join(field or BLANK for field in fields)
    if fields == [text]:
        return text
    return "".join(_cells(field) for field in fields if field)
