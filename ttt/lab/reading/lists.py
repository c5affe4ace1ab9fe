"""From JSON and Python lists to rows. `json` and `ast` would lose the line of each row."""

import re
from collections.abc import Iterator

from ttt.lab.reading.rows import BLANK, Row, check_characters, refusal, split_rows

_OPENING = re.compile(r"""\s*[\[(]\s*(?:[\[("'\]#]|$|(?:[xo._-]+|null|none)[\s,\]])""", re.I)
_TOKEN = re.compile(r"""#.*|"[^"]*"|'[^']*'|[\[\]()"']|[^\s,;\[\]()"']+""")


def starts_list(text: str) -> bool:
    return bool(_OPENING.match(text))


def list_rows(first: int, text: str, rest: Iterator[tuple[int, str]]) -> Iterator[Row | None]:
    """The rows of the list that opens in `text`, with None between boards.

    Takes as many numbered lines from `rest` as the list runs over.
    """
    line, depth, previous = first, 0, ""
    items: list[Row] = []
    while True:
        for token in _TOKEN.findall(text):
            if token.startswith("#"):
                continue
            if token in ("[", "("):
                if items:
                    raise refusal(line, "this list mixes rows with other lists")
                depth += 1
            elif depth == 0:
                raise refusal(line, f"{token[:20]!r} follows the end of the list")
            elif token in ("]", ")"):
                if previous in ("[", "("):
                    raise refusal(line, "this list is empty")
                yield from _innermost(items) if items else [None]
                depth, items = depth - 1, []
            elif previous in ("]", ")"):
                raise refusal(line, "this list mixes rows with other lists")
            else:
                items.append(Row(line, _unquote(line, token)))
            previous = token
        if depth == 0:
            return
        line, text = next(rest, (0, ""))
        if not line:
            raise refusal(first, "this list is never closed")


def _unquote(line: int, token: str) -> str:
    if token in ('"', "'"):
        raise refusal(line, "a quotation mark is never closed")
    if token in ("null", "None"):
        return BLANK
    text = token.strip("\"'").replace("\\/", "/").replace("\\n", "/")
    check_characters(line, text)
    return text or BLANK


def _innermost(items: list[Row]) -> Iterator[Row | None]:
    """A list of strings holds the cells of a row, the rows of a board, or whole boards."""
    if all(len(item.cells) == 1 for item in items):
        yield Row(items[0].line, "".join(item.cells for item in items).replace(BLANK, "."))
        return
    yield None
    # Quotes show exactly where a row begins and ends, so a space can be an empty cell.
    if all(re.fullmatch(r"[xXoO._ -]+", text) and len(text) == len(items) for _, text in items):
        yield from (Row(line, text.replace(" ", ".")) for line, text in items)
    else:
        for item in items:
            rows = split_rows(*item)
            yield from [None, *rows, None] if len(rows) > 1 else rows
    yield None
