"""What a player has solved, and their run of days. The days are the player's own."""

from datetime import UTC, date, datetime
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

import msgspec
from sqlalchemy import bindparam, select, update

from ttt.coach.puzzles import puzzles
from ttt_app.players.queries import keep_player
from ttt_app.refusal import Json, malformed
from ttt_app.store.database import Database
from ttt_app.store.documents import encode
from ttt_app.store.tables import players

_zones = cache(available_timezones)

# A solution that arrives just after Forget me must not be stored.
_remembered = players.c.id == bindparam("key"), players.c.name.is_not(None)
_READ = select(players.c.puzzles).where(*_remembered)
_LOCK = _READ.with_for_update(key_share=True)
_SET = update(players).where(*_remembered)


class Progress(msgspec.Struct):
    """Stored as JSON: add fields with defaults, and never rename one."""

    solved: list[str] = []
    last_day: date = date.min  # on which a puzzle was solved
    run: int = 0  # of days, up to that one
    best_run: int = 0
    timezone: str = "UTC"  # of the latest solution that named one

    def add(self, puzzle: str, moment: datetime, zone: str | None) -> None:
        if puzzle not in self.solved:
            self.solved.append(puzzle)
        # By the fewer days of the two zones, so that a journey neither ends a run nor adds to it.
        days = self._days_to(moment)
        self.timezone = zone or self.timezone
        if (days := min(days, self._days_to(moment))) > 0:
            self.run = self.run + 1 if days == 1 else 1
            self.best_run = max(self.best_run, self.run)
        self.last_day = max(self.last_day, self._day_of(moment))

    def view(self, moment: datetime) -> Json:
        """A run stands until a whole day has passed with nothing solved."""
        days = self._days_to(moment)
        return {
            "solved": [puzzle for puzzle in self.solved if puzzle in puzzles()],
            "run": self.run if days <= 1 else 0,
            "best_run": self.best_run,
            "solved_today": days <= 0,
        }

    def _days_to(self, moment: datetime) -> int:
        return (self._day_of(moment) - self.last_day).days

    def _day_of(self, moment: datetime) -> date:
        return moment.astimezone(ZoneInfo(self.timezone)).date()


def now() -> datetime:
    return datetime.now(UTC)


def require_zone(zone: str | None) -> None:
    if zone is not None and zone not in _zones():
        raise malformed("timezone must be an IANA name, such as America/Los_Angeles")


def read(database: Database, player: str | None, moment: datetime) -> Json:
    if player is None:
        return Progress().view(moment)
    with database.transaction() as tx:
        return _decode(tx.value(_READ, key=player)).view(moment)


def record(
    database: Database, player: str, puzzle: str, moment: datetime, zone: str | None = None
) -> Json:
    """Solving a puzzle again counts for the day, and changes nothing else."""
    with database.transaction(write=True) as tx:
        progress = _decode(tx.value(_LOCK, key=player))
        progress.add(puzzle, moment, zone)
        tx.run(_SET, key=player, puzzles=encode(progress))
        keep_player(tx, player)
    return progress.view(moment)


def _decode(stored: str | None) -> Progress:
    return msgspec.json.decode(stored or "{}", type=Progress)
