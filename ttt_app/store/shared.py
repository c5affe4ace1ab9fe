"""Work that is done once for all who asked before it began."""

import threading
import time
from collections.abc import Callable
from dataclasses import dataclass, field

GATHER_SECONDS = 0.01  # in a crowd, a round waits for more to share it, which saves CPU


@dataclass
class _Round:
    done: threading.Event = field(default_factory=threading.Event)
    error: Exception | None = None


class Shared:
    def __init__(self, work: Callable[[], None]) -> None:
        self._work = work
        self._busy = threading.Lock()
        self._next: _Round | None = None
        self._is_crowded = False

    @property
    def is_busy(self) -> bool:
        return self._busy.locked() or self._next is not None

    def __call__(self) -> None:
        if coming := self._next:
            self._is_crowded = True
            coming.done.wait()
        else:
            coming = self._next = _Round()
            self._lead(coming)
        if coming.error:
            raise coming.error

    def _lead(self, coming: _Round) -> None:
        is_crowded, self._is_crowded = self._is_crowded or self._busy.locked(), False
        if is_crowded:
            time.sleep(GATHER_SECONDS)
        with self._busy:
            self._next = None
            try:
                self._work()
            except Exception as error:
                coming.error = error
        coming.done.set()
