"""Judges a board by its lines alone, without asking whether a game could reach it."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from ttt.board import made_lines
from ttt.errors import ReadingError
from ttt.lab import refusals
from ttt.lab.reading import Given, WrittenBoard, read_boards
from ttt.rules import EMPTY, K_NAME, MIN_SIZE, default_k, require_number

DRAW = "D"


class Judgement(NamedTuple):
    """A board as it was read, with its result and the cells of the winning line, or its error."""

    name: str | None
    rows: list[str]
    k: int | None = None
    result: str | None = None
    line: tuple[int, ...] = ()
    error: ReadingError | None = None


def referee(rows: Sequence[str], k: int | None = None) -> str:
    """The side with `k` in a row, or "D". ValueError if both have, or the rows are no board."""
    _check_square(rows)
    k = default_k(len(rows)) if k is None else k
    require_number(K_NAME, k, MIN_SIZE, len(rows))
    return _winning_line(rows, k)[0]


def judge_all(lines: Iterable[str], given: Given) -> Iterator[Judgement]:
    """Judge each board in the lines of a text, as they are read."""
    return (_judged(board, given.k) for board in read_boards(lines, given))


def _judged(board: WrittenBoard, k: int | None) -> Judgement:
    name, size = board.name or None, len(board.rows)
    if board.error:
        return Judgement(name, [], error=board.error)
    k = default_k(size) if k is None else k
    if not MIN_SIZE <= k <= size:
        template = refusals.K_NOT_THREE if size == MIN_SIZE else refusals.K_OUT_OF_RANGE
        error = ReadingError(template, board.line, size=size, k=k)
        return Judgement(name, board.rows, k, error=error)
    try:
        return Judgement(name, board.rows, k, *_winning_line(board.rows, k))
    except ValueError:
        return Judgement(name, board.rows, k, error=ReadingError(refusals.BOTH_WIN, board.line))


def _winning_line(rows: Sequence[str], k: int) -> tuple[str, tuple[int, ...]]:
    runs = list(made_lines(rows, k))
    if len({mark for mark, _ in runs}) > 1:
        raise ValueError("both X and O have a line")
    return max(runs, key=lambda run: len(run[1]), default=(DRAW, ()))


def _check_square(rows: Sequence[str]) -> None:
    if (
        not isinstance(rows, Sequence)
        or len(rows) < MIN_SIZE
        or any(not isinstance(row, str) or len(row) != len(rows) for row in rows)
    ):
        raise ValueError(f"rows must be strings that make a square, {MIN_SIZE} or more a side")
    if foreign := set("".join(rows)) - {"X", "O", EMPTY}:
        raise ValueError(f"a cell holds {min(foreign)!r}, not X, O or '.'")
