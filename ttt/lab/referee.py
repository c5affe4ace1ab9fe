"""Judges a board by its lines alone, without asking whether a game could reach it."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from ttt.board import made_lines
from ttt.lab.reading import Given, Note, WrittenBoard, read_boards
from ttt.rules import EMPTY, MIN_SIZE, default_k, require_number

DRAW = "D"


class Judgement(NamedTuple):
    """A board as it was read, with its result and the cells of the winning line, or its error."""

    name: str | None
    rows: list[str]
    k: int | None = None
    result: str | None = None
    line: tuple[int, ...] = ()
    error: str | None = None


def referee(rows: Sequence[str], k: int | None = None) -> str:
    """The side with `k` in a row, or "D". ValueError if both have, or the rows are no board."""
    return judge(rows, k)[0]


def judge(rows: Sequence[str], k: int | None = None) -> tuple[str, tuple[int, ...]]:
    """The referee's result, and the cells of the winner's longest run."""
    _check_square(rows)
    k = default_k(len(rows)) if k is None else k
    require_number("k", k, MIN_SIZE, len(rows))
    runs = list(made_lines(rows, k))
    if len({mark for mark, _ in runs}) > 1:
        raise ValueError("both X and O have a line")
    return max(runs, key=lambda run: len(run[1]), default=(DRAW, ()))


def judge_all(pieces: Iterable[str], given: Given) -> Iterator[Judgement | Note]:
    """Judge each board in a text, which may come in pieces of any length, as it is read."""
    for found in read_boards(pieces, given):
        yield found if isinstance(found, Note) else _judged(found, given)


def _judged(board: WrittenBoard, given: Given) -> Judgement:
    if board.error:
        return Judgement(board.name, board.rows, error=board.error)
    k = default_k(len(board.rows)) if given.k is None else given.k
    try:
        require_number(given.k_name, k, MIN_SIZE, len(board.rows))
        return Judgement(board.name, board.rows, k, *judge(board.rows, k))
    except ValueError as error:
        return Judgement(board.name, board.rows, k, error=f"line {board.line}: {error}")


def _check_square(rows: Sequence[str]) -> None:
    if (
        not isinstance(rows, Sequence)
        or len(rows) < MIN_SIZE
        or any(not isinstance(row, str) or len(row) != len(rows) for row in rows)
    ):
        raise ValueError(f"rows must be strings that make a square, {MIN_SIZE} or more a side")
    if foreign := set("".join(rows)) - {"X", "O", EMPTY}:
        raise ValueError(f"a cell holds {min(foreign)!r}, not X, O or '.'")
