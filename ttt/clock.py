"""A game clock as plain data. Every method is told the time, in seconds from any origin."""

from dataclasses import dataclass, replace
from typing import Self


@dataclass(frozen=True)
class Clock:
    """Each seat's time. While `running` names a seat, its time drains from `since` onwards."""

    seconds: int
    increment: int
    remaining_ms: tuple[int, ...]
    running: int | None = None
    since: float = 0.0

    @classmethod
    def full(cls, seconds: int, increment: int, seats: int) -> Self:
        return cls(seconds, increment, (seconds * 1000,) * seats)

    @property
    def falls_at(self) -> float | None:
        """When the running seat's flag falls."""
        if self.running is None:
            return None
        return self.since + self.remaining_ms[self.running] / 1000

    def start(self, seat: int, at: float) -> Self:
        """Run a seat's time from `at`, which may lie ahead."""
        return replace(self, running=seat, since=at)

    def stop(self, now: float, most: float = float("inf")) -> Self:
        """Charge the running seat for its time so far, but for `most` seconds at the most."""
        if self.running is None:
            return self
        spent = min(max(now - self.since, 0), most)
        return replace(self._add(self.running, -round(spent * 1000)), running=None)

    def reward(self, seat: int) -> Self:
        """Add the increment for a move."""
        return self._add(seat, self.increment * 1000)

    def take_reward(self, seat: int) -> Self:
        """Take back the increment for a move, but never the seat's last second."""
        spare = max(self.remaining_ms[seat] - 1000, 0)
        return self._add(seat, -min(self.increment * 1000, spare))

    def allowance(self, seat: int) -> float:
        """The seconds that a seat can spend on every move and never run out."""
        remaining = self.remaining_ms[seat] / 1000
        return min(remaining / 2, remaining / 20 + self.increment / 2)

    def _add(self, seat: int, ms: int) -> Self:
        remaining = list(self.remaining_ms)
        remaining[seat] = max(remaining[seat] + ms, 0)
        return replace(self, remaining_ms=tuple(remaining))
