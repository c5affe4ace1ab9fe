"""From what a client sent to a typed value, or to a refusal that names the fault."""

import re
from itertools import accumulate
from typing import Any, TypeVar

import msgspec
from flask import request

from ttt_app.refusal import RefusedError

T = TypeVar("T")

MOST_BYTES = 16 * 1024
MOST_DEPTH = 100
_TEXT_OR_BRACKET = re.compile(rb'"(?:[^"\\]|\\.)*"?|[][{}]', re.DOTALL)
_STEPS = {b"[": 1, b"{": 1, b"]": -1, b"}": -1}


def too_large() -> RefusedError:
    return RefusedError("too_large", f"A message can be {MOST_BYTES // 1024} KB at most.")


def read_json(data: bytes) -> Any:
    if len(data) > MOST_BYTES:
        raise too_large()
    if _is_too_deep(data):
        raise RefusedError("bad_request", "That JSON is nested too deeply.")
    try:
        return msgspec.json.decode(data.removeprefix(b"\xef\xbb\xbf"))
    except (ValueError, msgspec.DecodeError) as error:
        raise RefusedError("bad_request", f"That is not usable JSON ({error}).") from None


def parse(kind: type[T], value: object) -> T:
    """Types are strict, and a field that is null counts as left out."""
    try:
        return msgspec.convert(_without_nulls(value, depth=2), kind)
    except msgspec.ValidationError as error:
        raise RefusedError("bad_request", f"{error}.".replace("$.", "")) from None


def sent() -> object:
    """The JSON of the current HTTP request. No body at all counts as an empty object."""
    data = request.get_data()
    return read_json(data) if data.strip() else {}


def body(kind: type[T]) -> T:
    return parse(kind, sent())


def _is_too_deep(data: bytes) -> bool:
    """Parsing up to Python's own limit would leave no stack for a finalizer that runs just then."""
    if data.count(b"[") + data.count(b"{") <= MOST_DEPTH:
        return False
    steps = (_STEPS.get(token, 0) for token in _TEXT_OR_BRACKET.findall(data))
    return max(accumulate(steps)) > MOST_DEPTH


def _without_nulls(value: object, depth: int) -> object:
    if not depth or not isinstance(value, dict):
        return value
    return {key: _without_nulls(item, depth - 1) for key, item in value.items() if item is not None}
