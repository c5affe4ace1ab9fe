"""A SQLite database as a file, which another server may want, or someone may take away."""

import os
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from ttt_app.settings import SetupError

_CHANGE_COUNTER = 24  # its place in the header, as SQLite's file format documents it


class DatabaseFile:
    """Close it only after the connections: closing any handle on a file drops all locks on it."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._handle = path.open("rb", buffering=0)
        self._changes = 0
        self._claim: sqlite3.Connection | None = None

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
        with suppress(sqlite3.Error), closing(sqlite3.connect(self.path, timeout=1)) as database:
            database.executescript("PRAGMA user_version=0; PRAGMA wal_checkpoint")

    def has_left(self) -> bool:
        """Whether its path leads to nothing, or to another file."""
        with suppress(OSError):
            return not os.path.samestat(os.fstat(self._handle.fileno()), self.path.stat())
        return True

    def is_overwritten(self) -> bool:
        """`cp` keeps the file, but an older copy turns its count of changes back."""
        self._handle.seek(_CHANGE_COUNTER)
        changes = int.from_bytes(self._handle.read(4))
        self._changes = max(changes, self._changes)
        return changes < self._changes

    def close(self) -> None:
        self._handle.close()
