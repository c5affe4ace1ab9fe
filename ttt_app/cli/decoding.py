"""From a file or a pipe to text, a piece at a time."""

import codecs
import io
from collections.abc import Iterator
from itertools import chain

import chardet

ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
PIECE_BYTES = 64 * 1024


def decoded(stream: io.BufferedIOBase) -> Iterator[str]:
    """The text as it arrives. ValueError if it is not text."""
    pieces = iter(lambda: stream.read1(PIECE_BYTES), b"")
    for piece in pieces:
        if piece.isascii() and b"\0" not in piece:  # says nothing about the encoding of the rest
            yield piece.decode()
        else:
            piece += stream.read(PIECE_BYTES)
            # A byte that cannot be decoded does no harm in a title, and is refused in a row.
            yield from codecs.iterdecode(chain([piece], pieces), _encoding(piece), "replace")


def _encoding(sample: bytes) -> str:
    found = chardet.detect(sample, include_encodings=ENCODINGS, max_bytes=len(sample))["encoding"]
    # Without a BOM, chardet can tell the order of UTF-16's bytes only from its ASCII characters.
    if not found or (found in ("utf-16-le", "utf-16-be") and 4 * sample.count(0) < len(sample)):
        raise ValueError("this is not plain text, or is UTF-16 with no BOM; save it as UTF-8")
    return found
