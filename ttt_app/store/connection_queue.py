"""Waiting for a connection in the order of arrival."""

import threading
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import exc


class ConnectionQueue:
    """Serves the first few who came, while the others wait behind them.

    SQLAlchemy's pool, like a semaphore, gives a free connection to whoever asks next. In a crowd
    that is always a newcomer, and those who already wait are refused by a database that is well.
    """

    def __init__(self, places: int, seconds: float) -> None:
        self._places = places
        self._seconds = seconds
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
            if not has_place and not call.wait(self._seconds):
                raise exc.TimeoutError(f"no connection came free in {self._seconds} seconds")
            yield
        finally:
            with self._lock:
                self._calls.remove(call)
                if len(self) >= self._places:
                    self._calls[self._places - 1].set()
