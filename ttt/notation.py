"""Cells as people write them: a column letter and a row number, with a1 at the top left."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import pairwise
from string import ascii_lowercase

from ttt.words import t, terse

_CELL = re.compile(r"(?:([a-z])[\s,-]*)?([0-9]{1,9})")
_MOVE_NUMBER = re.compile(r"(?<![\w,(.])[0-9]+[.)]+(?![0-9.]|\s*$|\s*[0-9]+[.)])")
_NAME = re.compile(r"([a-z]-?[0-9]+)[.-]?", re.IGNORECASE)
_PAIRINGS = {  # what may stand within a pair, and what then parts it from the next
    ",": r"[\s,;_]*[\s;_]",
    ", ?": r"[\s;_]+",
    " ": r"\s*[;_]\s*",
    "[;_]": r",\s*|\s+",
}
_PAIRS = re.compile("|".join(rf"\d+{a}\d+(?:(?:{b})\d+{a}\d+)+" for a, b in _PAIRINGS.items()))
_SYMBOLS = {"T": "△", "S": "□"}


def mark_symbol(mark: str) -> str:
    """A mark as people see it."""
    return _SYMBOLS.get(mark, mark)


def cell_name(cell: int, size: int = 3) -> str:
    """The name of a cell: on 3×3, 4 is "b2"."""
    row, column = divmod(cell, size)
    return f"{ascii_lowercase[column]}{row + 1}"


def parse_cell(text: str, size: int = 3) -> int:
    """The cell that a name ("b2", "B 2") or an index ("4") stands for, or ValueError."""
    last = size * size - 1
    choices = {"corner": cell_name(last, size), "last": last}
    found = _CELL.fullmatch(unicodedata.normalize("NFKC", text).strip().lower())
    if not found:
        why = t("{text} is not a cell: use a1 to {corner}, or 0 to {last}.", **choices)
        raise ValueError(terse(why.given(text=repr(text.strip()))))
    letter, number = found[1], int(found[2])
    row, column = (number - 1, ascii_lowercase.index(letter)) if letter else divmod(number, size)
    if not (0 <= row < size and column < size):
        why = t("{cell} is off the board: use a1 to {corner}, or 0 to {last}.", **choices)
        raise ValueError(terse(why.given(cell=found[0])))
    return row * size + column


def parse_moves(text: str, size: int = 3) -> Iterator[int]:
    """The cells in a list such as "1. h8 i9 2. h9" or "h8i9h9". ValueError at the first bad one."""
    text = _MOVE_NUMBER.sub(" ", unicodedata.normalize("NFKC", text))
    _refuse_coordinates(re.sub(r"[()]", "", text).strip(" ,;\t\r\n"), size)
    words = re.findall(r"[^\s,;_]+", text)
    _refuse_bare_move_numbers(words, size)
    for word in words:
        for move in [word] if _NAME.sub("", word) else _NAME.findall(word):
            yield parse_cell(move, size)


def _refuse_bare_move_numbers(words: list[str], size: int) -> None:
    """In "1 h8 2 i9", the numbers could count the moves or be cells themselves."""
    numbers = [word for word in words if word.isdecimal()]
    is_counting = len(numbers) > 1 and numbers == [str(n + 1) for n in range(len(numbers))]
    named = [after for word, after in pairwise(words) if word.isdecimal() and _NAME.match(after)]
    if is_counting and words[0] == "1" and len(named) == len(numbers) - words[-1].isdecimal() > 1:
        why = t(
            "1 and 2 could be move numbers or indexes: write move numbers with a dot, such as "
            "{numbered}, or those cells by name, such as {named}.",
            numbered=f"1. {named[0]} 2. {named[1]}",
            named=f"{cell_name(1, size)} {named[0]} {cell_name(2, size)} {named[1]}",
        )
        raise ValueError(terse(why))


def _refuse_coordinates(text: str, size: int) -> None:
    """Pairs that fit the board, counting from 0 or from 1, may not be the indexes they seem."""
    if not _PAIRS.fullmatch(text):
        return
    numbers = re.findall(r"\d+", text)
    if any(set(numbers) <= {str(first + at) for at in range(size)} for first in (0, 1)):
        why = t(
            "{pair} could be one cell's coordinates or two indexes: write a cell as a letter and "
            "a number, such as {cell}, or indexes without commas, such as {indexes}.",
            pair=",".join(numbers[:2]),
            cell=cell_name(size // 2 * (size + 1), size),
            indexes=" ".join(numbers[:4]),
        )
        raise ValueError(terse(why))
