"""From a file or a pipe to lines of text."""

import io
from collections.abc import Iterator
from typing import Any

from chardet import EncodingEra

# chardet.detect goes on to name the language, and takes 45 MB to do it.
from chardet.pipeline.orchestrator import _run_pipeline_core as detect

from ttt.lab.reading import LONGEST_LINE

ENCODINGS = frozenset(
    {"utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"}
)
SAMPLE_BYTES = 1024 * 1024


def lines_of(raw: Any) -> Iterator[str]:
    """Each line as it arrives. Of one that is too long, only enough to show that."""
    stream = io.BufferedReader(raw, SAMPLE_BYTES)
    # Four more bytes make ASCII count as UTF-8, and keep UTF-16 and UTF-32 in step.
    sample = stream.peek().replace(b"\n", "\n🙂".encode(), 1)
    found = detect(sample, EncodingEra.ALL, len(sample), include_encodings=ENCODINGS)
    # A byte that cannot be decoded does no harm in a title, and is refused in a row.
    with io.TextIOWrapper(stream, found[0].encoding, errors="replace") as text:
        yield from iter(lambda: text.readline(LONGEST_LINE + 1), "")
