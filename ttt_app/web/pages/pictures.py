"""What a small picture of a board shows."""

from collections.abc import Sequence

WHOLE_UP_TO = 9  # on a larger board, the marks would be specks
LEAST_SIDE = 5


def crop(rows: Sequence[str]) -> tuple[int, int, int]:
    """The left, top and side of a square that holds every mark."""
    size = len(rows)
    marks = [(x, y) for y, row in enumerate(rows) for x, held in enumerate(row) if held != "."]
    if size <= WHOLE_UP_TO or not marks:
        return 0, 0, size
    spans = [(min(axis), max(axis) + 1) for axis in zip(*marks, strict=True)]
    side = max(LEAST_SIDE, *(end - start for start, end in spans))
    left, top = (min(max((start + end - side) // 2, 0), size - side) for start, end in spans)
    return left, top, side
