"""The JSON of a body or a message, read within the bounds that docs/running.md promises."""

import re
from itertools import accumulate
from typing import Any

import msgspec

from ttt.words import t
from ttt_app.refusal import RefusedError, malformed

MOST_BYTES = 16 * 1024
MOST_DEPTH = 100
_TEXT_OR_BRACKET = re.compile(rb'"(?:[^"\\]|\\.)*"?|[][{}]', re.DOTALL)
_STEPS = {b"[": 1, b"{": 1, b"]": -1, b"}": -1}


def too_large() -> RefusedError:
    return RefusedError("too_large", t("A message can be {n} KB at most.", n=MOST_BYTES // 1024))


def read_json(data: bytes) -> Any:
    if len(data) > MOST_BYTES:
        raise too_large()
    if _is_too_deep(data):
        raise malformed("its JSON is nested too deeply")
    try:
        return msgspec.json.decode(data.removeprefix(b"\xef\xbb\xbf"))
    except (ValueError, msgspec.DecodeError) as error:
        raise malformed(f"that is not usable JSON ({error})") from None


def _is_too_deep(data: bytes) -> bool:
    """Parsing up to Python's own limit would leave no stack for a finalizer that runs just then."""
    if data.count(b"[") + data.count(b"{") <= MOST_DEPTH:
        return False
    steps = (_STEPS.get(token, 0) for token in _TEXT_OR_BRACKET.findall(data))
    return max(accumulate(steps)) > MOST_DEPTH
