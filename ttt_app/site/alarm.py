"""When the sweep must next wake."""

import math
import threading
from collections.abc import Callable


class Alarm:
    """Wakes the sweep early, when something falls due before it meant to look again."""

    def __init__(self) -> None:
        self._due_at = math.inf
        self._moved = threading.Event()

    def set(self, due_at: float | None) -> None:
        if due_at is not None and due_at < self._due_at:
            self._due_at = due_at
            self._moved.set()

    def wait(self, now: Callable[[], float], most: float) -> None:
        """Sleep until the earliest time that was set, or for `most` seconds."""
        self.set(now() + most)
        while (seconds := self._due_at - now()) > 0:
            self._moved.clear()
            if not self._moved.wait(seconds):
                break
        self._due_at = math.inf
