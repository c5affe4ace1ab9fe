"""From JSON and Python lists to rows. `json` and `ast` would lose the line of each row."""

import re
from collections.abc import Iterator

from ttt.lab.reading.rows import BLANK, FOREIGN, Row, mistyped, split_rows
from ttt.lab.reading.text import plain

OPENING = re.compile(r"""\s*[\[(]\s*(?:[\[("'\]#]|$|(?:[xo._-]+|null|none)[\s,\]])""", re.I)
_TOKEN = re.compile(r"""#.*|"[^"]*"|'[^']*'|[\[\]()"']|[^\s,;\[\]()"']+""")


def list_rows(line: int, text: str, rest: Iterator[tuple[int, str]]) -> Iterator[Row | None]:
    """The rows of the list that opens in `text` and may run on in `rest`; None ends a board."""
    first, depth, previous = line, 0, "["
    items: list[Row] = []
    while line:
        for token in (found[0] for found in _TOKEN.finditer(plain(text)) if found[0][0] != "#"):
            if token in "[(" and not items:
                depth += 1
            elif depth and token in "])" and previous not in "[(":
                yield from _innermost(items) if items else [None]
                depth, items = depth - 1, []
            elif depth and token not in "[]()\"'" and previous not in "])":
                cells = token.strip("\"'").replace("\\/", "/").replace("\\n", "/")
                items.append(Row(line, BLANK if token in ("null", "None") else cells or BLANK))
            else:
                yield from (None, Row(line, fault=_fault(token, depth)), None)
                return
            previous = token
        if depth == 0:
            return
        line, text = next(rest, (0, ""))
    yield from (None, Row(first, fault="this list is never closed"))


def _fault(token: str, depth: int) -> str:
    if depth == 0:
        return f"{token[:20]!r} follows the end of the list"
    if token in "\"'":
        return "a quotation mark is never closed"
    return "this list is empty" if token in "])" else "this list mixes rows with other lists"


def _innermost(items: list[Row]) -> Iterator[Row | None]:
    """A list of strings holds the cells of a row, the rows of a board, or whole boards."""
    if is_row := all(len(item.cells) == 1 for item in items):
        items = [Row(items[0].line, "".join(item.cells for item in items))]
    # Quotes show exactly where a row begins and ends, so a space can be an empty cell.
    exact = is_row or all(re.fullmatch(f"[^/|;,\t]{{{len(items)}}}", each.cells) for each in items)
    yield from () if is_row else [None]
    for line, text, *_ in items:
        text = text.replace(BLANK, ".") if exact else text
        rows = [mistyped(line, text)] if FOREIGN.search(text) else split_rows(line, text)
        yield from [None, *rows, None] if len(rows) > 1 or "/" in text else rows
    yield from () if is_row else [None]
