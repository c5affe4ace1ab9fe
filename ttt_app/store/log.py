"""SQLite's log: getting it onto the disk, and emptying it, with the event loop never waiting.

A commit only appends to the log. All who have committed then share one sync, in a real thread.
"""

import sqlite3
import threading
import time
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path

from ttt_app.store import copies, files
from ttt_app.store.shared import Shared

OffLoop = Callable[[Callable[[], None]], None]  # runs a function in a real thread, and waits for it

MOST_BYTES = 16 * 2**20
MOST_SHARE = 0.1  # of the time, for which emptying may keep writers waiting
MOST_REST = 10  # seconds, so that one stall of the disk does not hold up Forget me for long
ERASING_SECONDS = 20  # for a backup, or any other reader, to let go of the log


class Log:
    def __init__(self, database: Path, claim: sqlite3.Connection, off_loop: OffLoop) -> None:
        self._claim = claim
        self._off_loop = off_loop
        # While this connection is open, SQLite keeps the log.
        self._keeper = copies.connect(database, timeout=0.05)
        # One change that reaches the file itself puts its count ahead of any backup's. A file that
        # cannot be written is reported by the first transaction.
        with suppress(sqlite3.Error):
            self._keeper.executescript("PRAGMA user_version=0; PRAGMA wal_checkpoint")
        self._file = files.DatabaseFile(database)
        self._path = files.beside(database, "-wal")
        self._handle = self._path.open("r+b", buffering=0)
        for folder in self._path.parents[:2]:
            files.sync_folder(folder)
        self._emptying = threading.Lock()
        self._open = threading.Event()
        self._open.set()
        self._rested_at = 0.0
        self._is_spoiled = False
        self._is_held = False  # by a reader, when it was last to be emptied
        self.sync = Shared(self._sync)
        self._mend = Shared(self._empty)

    def admit(self) -> None:
        """Wait until a writer may begin, or raise the reason why none may."""
        if self._is_spoiled:
            self._mend()
        while not self._open.is_set():
            self._open.wait()
        self._check()

    def settle(self) -> None:
        if self.sync.is_busy or self._is_spoiled:
            self.sync()

    def tend(self, wall: float) -> None:
        copies.clear_old_copy(self._file.path, wall)
        if self._path.stat().st_size > MOST_BYTES and time.monotonic() > self._rested_at:
            with suppress(TimeoutError):
                self._empty()

    def erase(self) -> None:
        """Leave no trace of any forgotten name."""
        deadline = time.monotonic() + ERASING_SECONDS
        while True:
            time.sleep(max(self._rested_at - time.monotonic(), 0))
            try:
                if self._is_held:  # until it lets go, each rewrite would only lengthen the log
                    self._empty()
                self._empty(copies.rewriting("players", "subscriptions"))
                break
            except TimeoutError:
                if time.monotonic() > deadline:
                    raise
        self._off_loop(lambda: copies.forget_in_copy(self._file.path))

    def close(self) -> None:
        with self._emptying:
            with suppress(sqlite3.Error):
                self._check()
            self._handle.close()
            self._keeper.close()
            self._file.close()
            self._claim.close()

    def _check(self) -> None:
        """SQLite would go on writing to a file that nobody will open again."""
        if path := self._file.missing():
            # Alone, the log would spoil any file put beside it, and the file would lack moves.
            self._keeper.execute("PRAGMA wal_checkpoint(TRUNCATE)")
            raise sqlite3.Error(f"{path} was deleted or replaced. Restart the server.")
        if self._file.is_overwritten():
            raise sqlite3.Error(
                f"{self._file.path} was replaced while in use. Stop the server, delete that file"
                " with its -wal and -shm files, and put the copy in its place again."
            )

    def _sync(self) -> None:
        """After one failure the log may have a hole, which no later sync would report."""
        if self._is_spoiled:
            self._mend()
        try:
            self._off_loop(lambda: files.sync(self._handle.fileno()))
        except OSError:
            self._is_spoiled = True
            raise

    def _empty(self, script: str = "") -> None:
        with self._emptying:
            self._check()
            self._open.clear()
            began = time.monotonic()
            try:
                self._off_loop(lambda: self._checkpoint(script))
                self._is_spoiled = False
            finally:
                self._open.set()
                ended = time.monotonic()
                self._rested_at = min(began + (ended - began) / MOST_SHARE, ended + MOST_REST)

    def _checkpoint(self, script: str) -> None:
        with self._keeper as keeper, closing(keeper.executescript(script)) as cursor:
            [(is_busy, *_counts)] = cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")
            self._is_held = bool(is_busy)
            if is_busy:
                raise TimeoutError("another program is reading it")
            # Whoever begins a log syncs its header, lest new pages land among the old. A file that
            # was cut to nothing has none, so begin it here, and spare the event loop that sync.
            try:
                cursor.executescript("PRAGMA synchronous=OFF; PRAGMA user_version=0")
            finally:
                cursor.execute("PRAGMA synchronous=NORMAL")
