"""A SQLite database as a file, which another server may want, or someone may take away."""

import os
import sqlite3
import sys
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
        self._found = {each: each.stat() for each in (path, beside(path, "-wal"))}

    def missing(self) -> Path | None:
        """Its own path or its log's, if that now leads to nothing, or to another file."""
        for path, found in self._found.items():
            try:
                if not os.path.samestat(found, path.stat()):
                    return path
            except OSError:
                return path
        return None

    def is_overwritten(self) -> bool:
        """`cp` keeps the file, but an older copy turns its count of changes back."""
        self._handle.seek(_CHANGE_COUNTER)
        changes = int.from_bytes(self._handle.read(4))
        self._changes = max(changes, self._changes)
        return changes < self._changes

    def close(self) -> None:
        self._handle.close()


def claim(database: Path, alone: bool) -> sqlite3.Connection:
    """Keep out any server that would not hear of this one's moves, until the result is closed."""
    # SQLite's own locks work on every system, and a killed process leaves none behind.
    lock = beside(database, "-lock")
    try:
        held = sqlite3.connect(lock, timeout=1, isolation_level=None)
        held.execute("PRAGMA journal_mode=OFF")
        held.execute("BEGIN EXCLUSIVE" if alone else "BEGIN")
        held.execute("PRAGMA schema_version")  # reading takes the shared lock
    except sqlite3.Error as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise SetupError(f"{lock}: {error}") from None
        raise SetupError(
            "another ttt is serving it, and its players would not see moves made here. Stop it,"
            " choose another --database, or give both --redis and the same version."
        ) from None
    return held


def beside(database: Path, suffix: str) -> Path:
    return Path(f"{database.resolve()}{suffix}")


def make_private(database: Path) -> None:
    for suffix in ("", "-wal", "-shm", "-lock"):
        with suppress(OSError):  # it is not there, or the disk knows no owners
            path = beside(database, suffix)
            path.chmod(path.stat().st_mode & 0o600)


def sync(handle: int) -> None:
    if sys.platform == "darwin":
        import fcntl

        fcntl.fcntl(handle, fcntl.F_FULLFSYNC)  # there, fsync stops at the drive's cache
    elif sys.platform == "linux":
        os.fdatasync(handle)
    else:
        os.fsync(handle)


def sync_folder(folder: Path) -> None:
    """A new file outlasts a power cut only once its name does."""
    with suppress(OSError):  # Windows has no way to, and no need
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)
