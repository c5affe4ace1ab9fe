"""Searches, which share a few child processes fairly among all who wait for one."""

import os
import threading
from collections import Counter, deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from enum import IntEnum
from typing import TypeVar

from ttt_app.site.processes import Processes

T = TypeVar("T")

SIZE = min(4, max(3, os.cpu_count() or 1))  # three lets one player have a bot beside a review
LEAST_SECONDS = 0.02


class Lane(IntEnum):
    """What a search is for, the most urgent first."""

    PERSON = 0
    COACH = 1
    BOTS = 2


@dataclass(eq=False)
class Turn:
    """A claim on a process. `owner` is whose share it comes from."""

    owner: str
    lane: Lane
    crowd: int = 1  # once it is given: itself, and those that it keeps waiting
    given: threading.Event = field(default_factory=threading.Event)


class Shares:
    """Whose turn comes next.

    A search cannot be interrupted, so no owner may hold every process: whatever one of them asks
    for, a second finds a process free. Beyond that, lanes share the processes equally, and the
    owners in a lane go in rotation.
    """

    def __init__(self, size: int) -> None:
        self._size = size
        self._waiting: dict[Lane, dict[str, deque[Turn]]] = {lane: {} for lane in Lane}
        self._running: list[Turn] = []
        self._lock = threading.Lock()

    def ask(self, owner: str, lane: Lane) -> Turn:
        turn = Turn(owner, lane)
        with self._lock:
            self._waiting[lane].setdefault(owner, deque()).append(turn)
            self._give_next()
        return turn

    def finish(self, turn: Turn) -> None:
        with self._lock:
            self._running.remove(turn)
            self._give_next()

    def _give_next(self) -> None:
        while len(self._running) < self._size and (choice := next(self._choices(), None)):
            lane, owners = choice
            queue = self._waiting[lane].pop(owners[0])
            turn = queue.popleft()
            if queue:
                self._waiting[lane][turn.owner] = queue  # at the back
            # Another owner counts once, so that their long queue hurries only their own searches.
            turn.crowd = len(queue) + len(owners)
            self._running.append(turn)
            turn.given.set()

    def _choices(self) -> Iterator[tuple[Lane, list[str]]]:
        """The lanes in which someone may begin, each with those owners; the best comes first."""
        by_lane = Counter(turn.lane for turn in self._running)
        by_owner = Counter(turn.owner for turn in self._running)
        for lane in sorted(Lane, key=by_lane.__getitem__):
            owners = [owner for owner in self._waiting[lane] if by_owner[owner] < self._size - 1]
            if owners:
                yield lane, sorted(owners, key=by_owner.__getitem__)


class Searches:
    def __init__(self) -> None:
        self._shares = Shares(SIZE)
        self._processes = Processes()

    def run(
        self,
        lane: Lane,
        function: Callable[..., T],
        *arguments: object,
        owner: str,
        seconds: float,
        may_hurry: bool = True,
    ) -> T:
        """Wait for `function(*arguments, seconds)`, with fewer seconds if others wait too."""
        with self._turn(owner, lane) as turn:
            if may_hurry:
                seconds /= turn.crowd
            return self._processes.call(function, *arguments, max(seconds, LEAST_SECONDS))

    def run_counted(
        self, function: Callable[..., T], *arguments: object, owner: str, steps: int
    ) -> T:
        """Wait for the coach's `function(*arguments, steps)`, which no crowd can change."""
        with self._turn(owner, Lane.COACH):
            return self._processes.call(function, *arguments, steps)

    @contextmanager
    def _turn(self, owner: str, lane: Lane) -> Iterator[Turn]:
        turn = self._shares.ask(owner, lane)
        turn.given.wait()
        try:
            yield turn
        finally:
            self._shares.finish(turn)

    def close(self) -> None:
        self._processes.close()
