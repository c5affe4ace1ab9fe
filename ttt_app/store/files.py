"""A SQLite database as a file, which another server may want, or someone may take away."""

import os
import sqlite3
from contextlib import suppress
from pathlib import Path

from ttt_app.settings import SetupError

_CHANGE_COUNTER = 24  # its place in the header, as SQLite's file format documents it


class DatabaseFile:
    """Close it only after the connections: closing any handle on a file drops all locks on it."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._handle = path.open("rb", buffering=0)
        self._changes = 0
        self._found = {path: os.fstat(self._handle.fileno())}
        self._claim: sqlite3.Connection | None = None
        self._keeper: sqlite3.Connection | None = None  # while it is open, SQLite keeps the log

    def claim(self, alone: bool) -> None:
        """Keep out any server that would not hear of this one's moves, until the process ends."""
        # SQLite's own locks work on every system, and a killed process leaves none behind.
        lock = f"{self.path.resolve()}-lock"
        try:
            self._claim = sqlite3.connect(lock, timeout=1, isolation_level=None)
            self._claim.execute("PRAGMA journal_mode=OFF")
            self._claim.execute("BEGIN EXCLUSIVE" if alone else "BEGIN")
            self._claim.execute("PRAGMA schema_version")  # reading takes the shared lock
        except sqlite3.Error as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise SetupError(f"cannot use {lock}: {error}") from None
            raise SetupError(
                f"another ttt is serving {self.path}, and its players would not see moves made"
                " here. Stop it, choose another --database, or give both --redis."
            ) from None
        # One change that reaches the file itself puts its count ahead of any backup's. A file that
        # cannot be written is reported by the first transaction.
        with suppress(sqlite3.Error, OSError):
            self._keeper = sqlite3.connect(self.path, timeout=1, check_same_thread=False)
            self._keeper.executescript("PRAGMA user_version=0; PRAGMA wal_checkpoint")
            self._found[log_of(self.path)] = log_of(self.path).stat()

    def missing(self) -> Path | None:
        """Its own path or its log's, if that now leads to nothing, or to another file."""
        return next((path for path, found in self._found.items() if not _is_at(path, found)), None)

    def is_overwritten(self) -> bool:
        """`cp` keeps the file, but an older copy turns its count of changes back."""
        self._handle.seek(_CHANGE_COUNTER)
        changes = int.from_bytes(self._handle.read(4))
        self._changes = max(changes, self._changes)
        return changes < self._changes

    def close(self) -> None:
        if self._keeper:
            self._keeper.close()
        self._handle.close()


def log_of(database: Path) -> Path:
    """Where the latest changes are, until the last connection closes."""
    return Path(f"{database.resolve()}-wal")


def _is_at(path: Path, found: os.stat_result) -> bool:
    with suppress(OSError):
        return os.path.samestat(found, path.stat())
    return False
