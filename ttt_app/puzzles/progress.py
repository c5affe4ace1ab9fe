"""What a player has solved, and their run of days. Days are UTC's, so everyone shares them."""

from datetime import UTC, date, datetime, timedelta

import msgspec

from ttt.coach.puzzles import puzzles
from ttt_app.players.guests import keep_player
from ttt_app.puzzles import queries
from ttt_app.refusal import Json
from ttt_app.store.database import Database
from ttt_app.store.documents import encode

DAY = timedelta(days=1)


class Progress(msgspec.Struct):
    """Stored as JSON: add fields with defaults, and never rename one."""

    solved: list[str] = []
    last_day: date = date.min  # on which a puzzle was solved
    run: int = 0  # of days, up to that one
    best_run: int = 0

    def run_on(self, day: date) -> int:
        """A run stands until a whole day has passed with nothing solved."""
        return self.run if day - self.last_day <= DAY else 0

    def add(self, puzzle: str, day: date) -> None:
        if puzzle not in self.solved:
            self.solved.append(puzzle)
        if day > self.last_day:
            self.run, self.last_day = self.run_on(day) + 1, day
            self.best_run = max(self.best_run, self.run)

    def view(self, day: date) -> Json:
        return {
            "solved": [puzzle for puzzle in self.solved if puzzle in puzzles()],
            "run": self.run_on(day),
            "best_run": self.best_run,
            "solved_today": self.last_day >= day,
        }


def today() -> date:
    return datetime.now(UTC).date()


def read(database: Database, player: str | None, day: date) -> Json:
    if player is None:
        return Progress().view(day)
    with database.transaction() as tx:
        return _decode(queries.read_progress(tx, player)).view(day)


def record(database: Database, player: str, puzzle: str, day: date) -> Json:
    """Solving a puzzle again counts for the day, and changes nothing else."""
    with database.transaction(write=True) as tx:
        progress = _decode(queries.read_progress(tx, player, lock=True))
        progress.add(puzzle, day)
        queries.save_progress(tx, player, encode(progress))
        keep_player(tx, player)
    return progress.view(day)


def _decode(stored: str | None) -> Progress:
    return msgspec.json.decode(stored or "{}", type=Progress)
