"""From what a client sent to a typed value, or to a refusal that names the fault."""

from typing import TypeVar

import msgspec
from flask import request

from ttt_app.refusal import malformed
from ttt_app.transport.json_limits import read_json

T = TypeVar("T")


def parse(kind: type[T], value: object) -> T:
    """Types are strict, and a field that is null counts as left out."""
    try:
        return msgspec.convert(_without_nulls(value, depth=2), kind)
    except msgspec.ValidationError as error:
        raise malformed(str(error).replace("$.", "")) from None


def sent() -> object:
    """The JSON of the current HTTP request. No body at all counts as an empty object."""
    data = request.get_data()
    return read_json(data) if data.strip() else {}


def body(kind: type[T]) -> T:
    return parse(kind, sent())


def _without_nulls(value: object, depth: int) -> object:
    if not depth or not isinstance(value, dict):
        return value
    return {key: _without_nulls(item, depth - 1) for key, item in value.items() if item is not None}
