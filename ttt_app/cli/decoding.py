"""From a file or a pipe to lines of text."""

import io
from collections.abc import Iterator
from typing import Any

import chardet

from ttt.lab.reading import LONGEST_LINE

ENCODINGS = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
SUPERSETS = {"ascii": "utf-8"}  # a start in ASCII says nothing about the rest
SAMPLE_BYTES = 200_000  # as much as chardet looks at


def lines_of(raw: Any) -> Iterator[str]:
    """Each line as it arrives. Of one that is too long, only enough to show that."""
    stream = io.BufferedReader(raw, SAMPLE_BYTES)
    found = chardet.detect(stream.peek(), include_encodings=ENCODINGS)["encoding"] or "utf-8"
    # A byte that cannot be decoded does no harm in a title, and is refused in a row.
    with io.TextIOWrapper(stream, SUPERSETS.get(found, found), errors="replace") as text:
        yield from iter(lambda: text.readline(LONGEST_LINE + 1), "")
