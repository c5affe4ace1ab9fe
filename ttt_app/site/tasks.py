"""Work that goes on after the request, or the turn of the sweep, that began it."""

from collections.abc import Callable
from operator import countOf

from ttt_app.transport.chores import surviving


class Tasks:
    def __init__(self, spawn: Callable[[Callable[[], None]], None]) -> None:
        self._spawn = spawn
        self._owners: dict[str, str] = {}  # by task

    def __contains__(self, name: str) -> bool:
        return name in self._owners

    def count(self, owner: str) -> int:
        return countOf(self._owners.values(), owner)

    def start(self, name: str, work: Callable[[], object], owner: str = "") -> None:
        """Unless one of that name is under way."""

        def run() -> None:
            with surviving():
                work()
            del self._owners[name]

        if name not in self._owners:
            self._owners[name] = owner
            self._spawn(run)
