"""A few child processes for searches, so that no game waits while a bot thinks."""

import logging
import os
import pickle
import subprocess
import sys
import threading
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import dataclass, field
from enum import IntEnum
from pathlib import Path
from typing import Any, TypeVar

from ttt_app.refusal import RefusedError
from ttt_app.transport.runtime import spawn

T = TypeVar("T")
log = logging.getLogger(__name__)

SIZE = min(4, max(2, (os.cpu_count() or 1) - 1))
LEAST_SECONDS = 0.02


class Lane(IntEnum):
    """Who is waiting for a search, the most urgent first."""

    PERSON = 0
    COACH = 1
    BOTS = 2


@dataclass
class _Job:
    function: Callable[..., Any]
    arguments: tuple[object, ...]
    seconds: float
    may_hurry: bool
    result: Future[Any] = field(default_factory=Future)


class Searches:
    """Each child starts when it is first needed, and again if it dies."""

    def __init__(self) -> None:
        self._lanes: list[deque[_Job]] = [deque() for _ in Lane]
        self._arrival = threading.Condition()
        self._children: dict[int, subprocess.Popen[bytes]] = {}
        self._closed = False

    def start(self) -> None:
        for slot in range(SIZE):
            spawn(self._serve, slot)

    def submit(
        self,
        lane: Lane,
        function: Callable[..., T],
        *arguments: object,
        seconds: float,
        may_hurry: bool = True,
    ) -> Future[T]:
        """Queue `function(*arguments, seconds)`, which gets fewer seconds if others wait too."""
        job = _Job(function, arguments, seconds, may_hurry)
        with self._arrival:
            self._lanes[lane].append(job)
            self._arrival.notify_all()
        return job.result

    def run(self, lane: Lane, function: Callable[..., T], *arguments: object, **timing: Any) -> T:
        """Submit a search, and wait for its result."""
        return self.submit(lane, function, *arguments, **timing).result()

    def close(self) -> None:
        self._closed = True
        children = list(self._children.values())
        for child in children:
            child.kill()
        # On a busy machine, a child of low priority can be slow even to die.
        with suppress(subprocess.TimeoutExpired):
            for child in children:
                child.wait(0.2)

    def _serve(self, slot: int) -> None:
        # The first child never takes a game between bots, so a person never queues behind one.
        lanes = self._lanes if slot else self._lanes[: Lane.BOTS]
        while not self._closed:
            with self._arrival:
                self._arrival.wait_for(lambda: any(lanes))
                lane = next(lane for lane in lanes if lane)
                job = lane.popleft()
            seconds = job.seconds / (1 + len(lane)) if job.may_hurry else job.seconds
            self._do(slot, job, max(seconds, LEAST_SECONDS))

    def _do(self, slot: int, job: _Job, seconds: float) -> None:
        request = pickle.dumps((job.function, (*job.arguments, seconds)))
        for _attempt in range(2):
            try:
                child = self._child(slot)
                assert child.stdin
                assert child.stdout
                child.stdin.write(request)
                child.stdin.flush()
                job.result.set_result(pickle.load(child.stdout))
                return
            except (OSError, EOFError, pickle.UnpicklingError) as error:
                if self._closed:
                    return
                log.warning("A search process ended (%r) and will be replaced", error)
                self._end(slot)
        job.result.set_exception(RefusedError("unavailable", "The search failed. Try again."))

    def _child(self, slot: int) -> "subprocess.Popen[bytes]":
        if self._closed:
            raise EOFError
        if slot not in self._children:
            self._children[slot] = subprocess.Popen(
                [sys.executable, "-m", "ttt_app.background.child"],
                bufsize=-1,  # eventlet's default is unbuffered, and pickle fails on a short read
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                cwd=Path(__file__).parents[2],  # finds this copy, installed or not
                # Ctrl-C is the server's to handle. A new session would do that too, but Linux
                # shares the CPU equally among sessions, which would undo the child's `nice`.
                process_group=0,
            )
        return self._children[slot]

    def _end(self, slot: int) -> None:
        if child := self._children.pop(slot, None):
            with suppress(OSError), child:  # which closes its pipes, and waits for it
                child.kill()
