"""From a JSON or Python list to its boards."""

import ast
import json
from collections.abc import Iterator
from contextlib import suppress

from ttt.errors import ReadingError
from ttt.lab import refusals
from ttt.lab.reading.characters import as_cells
from ttt.lab.reading.rows import cells_in


def listed(line: int, text: str) -> list[str]:
    """The cells of each board, with / between its rows; or of one row, if that is all there is."""
    for parse in (json.loads, ast.literal_eval):
        with suppress(ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
            return list(_boards(parse(text.strip().rstrip(",;"))))
    raise ReadingError(refusals.BAD_LIST, line)


def _boards(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield cells_in(value)
    elif not value or not isinstance(value, list | tuple):
        raise TypeError
    elif row := _row(value, len(value)):
        yield row
    elif all(rows := [_row(each, len(value)) for each in value]):
        yield "/".join(rows)
    else:
        yield from (board for each in value for board in _boards(each))


def _row(value: object, width: int) -> str:
    if isinstance(value, list | tuple):
        cells = ["." if each is None else str(each).strip() or "." for each in value]
        return as_cells("".join(cells)) if all(len(cell) == 1 for cell in cells) else ""
    if not isinstance(value, str):
        return ""
    # Quotation marks show where a row begins and ends, so a space in it can be an empty cell.
    row = cells_in(value.replace(" ", ".") if len(value) == width else value)
    return "" if "/" in row else row
