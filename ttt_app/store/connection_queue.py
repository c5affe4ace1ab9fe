"""Waiting for a connection in the order of arrival."""

import threading
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager


class ConnectionQueue:
    """Serves the first few who came, while the others wait behind them.

    SQLAlchemy's pool, like a semaphore, gives a free connection to whoever asks next. In a crowd
    that is always a newcomer. A long queue is no outage, so nobody gives up, after `seconds`,
    unless the database `is_failing` those who are served.
    """

    def __init__(self, places: int, seconds: float, is_failing: Callable[[], bool]) -> None:
        self._places = places
        self._seconds = seconds
        self._is_failing = is_failing
        self._lock = threading.Lock()
        self._calls: deque[threading.Event] = deque()

    def __len__(self) -> int:
        return len(self._calls)

    @contextmanager
    def turn(self) -> Iterator[None]:
        call = threading.Event()
        with self._lock:
            self._calls.append(call)
            has_place = len(self) <= self._places
        try:
            while not has_place and not call.wait(self._seconds):
                if self._is_failing():
                    raise TimeoutError(f"no connection came free in {self._seconds} seconds")
            yield
        finally:
            with self._lock:
                self._calls.remove(call)
                if len(self) >= self._places:
                    self._calls[self._places - 1].set()
