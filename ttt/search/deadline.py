"""The time and memory that a search may take."""

import math
import time
from collections.abc import Callable
from itertools import count

TABLE_SIZE = 200_000  # of positions, at which a search empties its table


class OutOfTimeError(Exception):
    """Unwinds a search whose deadline has passed."""


class Deadline:
    """A moment `seconds` from now, by `clock`."""

    def __init__(self, seconds: float, clock: Callable[[], float] = time.perf_counter) -> None:
        self._clock = clock
        self._end = clock() + seconds

    @staticmethod
    def of_steps(steps: int) -> "Deadline":
        """One that passes once it has been looked at so many times, however long that takes."""
        return Deadline(steps, count().__next__)

    @staticmethod
    def with_floor(seconds: float, steps: int) -> "Deadline":
        """One that lasts `seconds`, but no fewer than `steps`, and each share of it likewise."""
        longest_step, spent, start = seconds / steps, 0.0, time.perf_counter()

        def clock() -> float:
            nonlocal spent
            spent = min(time.perf_counter() - start, spent + longest_step)
            return spent

        return Deadline(seconds, clock)

    def passed(self) -> bool:
        return self._clock() >= self._end

    def check(self) -> None:
        if self._clock() >= self._end:
            raise OutOfTimeError

    def share(self, fraction: float) -> "Deadline":
        """An earlier deadline, after this fraction of the time that is left."""
        return Deadline((self._end - self._clock()) * fraction, self._clock)


NEVER = Deadline(math.inf)


def require_budget(seconds: object) -> None:
    """ValueError unless `seconds` is a time that a caller may give to a search."""
    if isinstance(seconds, bool) or not (
        isinstance(seconds, int | float) and 0 < seconds < math.inf
    ):
        raise ValueError(f"seconds must be a number above 0, not {seconds!r}")
