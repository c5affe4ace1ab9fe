"""Judges a board by its lines alone, without asking whether a game could reach it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ttt.board import made_lines
from ttt.lab.reading import read_boards
from ttt.rules import EMPTY, MIN_SIZE, default_k, require_number

DRAW = "D"


@dataclass(frozen=True)
class Judgement:
    """A board as it was read, its result, and the cells of the winning line."""

    rows: list[str]
    result: str
    line: tuple[int, ...]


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


def judge_all(text: str, k: int | None = None) -> Iterator[Judgement]:
    """Judge each board written in a text. ValueError names the line and the cause."""
    for board in read_boards(text):
        try:
            result, line = judge(board.rows, k)
        except ValueError as error:
            raise ValueError(f"line {board.line}: {error}") from None
        yield Judgement(board.rows, result, line)


def _check_square(rows: Sequence[str]) -> None:
    if (
        not isinstance(rows, Sequence)
        or len(rows) < MIN_SIZE
        or any(not isinstance(row, str) or len(row) != len(rows) for row in rows)
    ):
        raise ValueError(f"rows must be strings that make a square, {MIN_SIZE} or more a side")
    if foreign := set("".join(rows)) - {"X", "O", EMPTY}:
        raise ValueError(f"a cell holds {min(foreign)!r}, not X, O or '.'")
