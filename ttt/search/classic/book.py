"""Results of openings that take the solver too long, as `python -m bench.make_books` found them."""

import json
from functools import lru_cache

from ttt.search.classic.position import Position
from ttt.search.verdict import Value

BOOKS = {(5, 4): "5x5k4.json", (6, 4): "6x6k4.json"}


def look_up(position: Position) -> Value | None:
    """The result for the mover of two sides, if a book has it."""
    name = BOOKS.get((position.grid.size, position.grid.k))
    return _load(name).get(key(position)) if name else None


def key(position: Position) -> int:
    """The same number for a position and for each of its rotations and reflections."""
    return min(position.images())


@lru_cache(maxsize=len(BOOKS))
def _load(name: str) -> dict[int, Value]:
    from importlib.resources import files  # takes longer to import than all of ttt

    book: dict[Value, list[int]] = json.loads((files(__package__) / "books" / name).read_bytes())
    return {key: result for result, keys in book.items() for key in keys}
