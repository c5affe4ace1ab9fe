"""Transactions on the database."""

import logging
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, nullcontext, suppress
from pathlib import Path
from typing import Any, Self

from sqlalchemy import ClauseElement, Engine, exc
from sqlalchemy.engine.interfaces import DBAPICursor
from sqlalchemy.pool import PoolProxiedConnection

from ttt_app.refusal import RefusedError
from ttt_app.store.connecting import CONNECTIONS, PATIENCE, SILENT_SECONDS, open_engine
from ttt_app.store.files import DatabaseFile
from ttt_app.store.line import Line

log = logging.getLogger(__name__)

Compiled = dict[tuple[object, ...], tuple[str, dict[str, Any]]]

# The second frees the locks of a server that froze, or was cut off, in mid-change. They are set
# in each transaction, since a pooler such as PgBouncer may give each another connection.
_POSTGRES_LIMITS = (
    f"SET LOCAL lock_timeout = '{PATIENCE}s';"
    f" SET LOCAL idle_in_transaction_session_timeout = '{SILENT_SECONDS}s'"
)


class Transaction:
    """Runs statements on the driver's own cursor, compiling each only once.

    This keeps the CPU a move that docs/benchmarks.md promises: SQLAlchemy's execution layer would
    cost more than the database does. Every column has a type that both drivers take as it is, so
    nothing is lost by going round it.
    """

    def __init__(self, engine: Engine, compiled: Compiled, cursor: DBAPICursor) -> None:
        self._dialect = engine.dialect
        self._compiled = compiled
        self._cursor = cursor

    def run(self, statement: ClauseElement, /, **values: object) -> int:
        """The number of rows changed. An insert or update writes the columns named in `values`."""
        key = (statement, *values)
        if key not in self._compiled:
            columns = getattr(getattr(statement, "table", None), "c", ())
            written = [name for name in values if name in columns]
            compiled = statement.compile(dialect=self._dialect, column_keys=written)
            self._compiled[key] = compiled.string, dict(compiled.params or {})
        sql, constants = self._compiled[key]
        self._cursor.execute(sql, constants | values)
        return self._cursor.rowcount

    def rows(self, statement: ClauseElement, /, **values: object) -> list[Any]:
        self.run(statement, **values)
        return list(self._cursor.fetchall())

    def row(self, statement: ClauseElement, /, **values: object) -> Any:
        """The first row, or None."""
        return next(iter(self.rows(statement, **values)), None)

    def value(self, statement: ClauseElement, /, **values: object) -> Any:
        """The first column of the first row, or None."""
        row = self.row(statement, **values)
        return row[0] if row else None


class Database:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        is_sqlite = engine.name == "sqlite"
        self._file = DatabaseFile(Path(engine.url.database or "")) if is_sqlite else None
        self._turn = nullcontext if is_sqlite else Line(CONNECTIONS, SILENT_SECONDS).turn
        self._failures = (engine.dialect.loaded_dbapi.Error, exc.DBAPIError, exc.TimeoutError)
        self._compiled: Compiled = {}
        self._complained = 0.0

    @classmethod
    def open(cls, location: str, create: bool = True) -> Self:
        return cls(open_engine(location, create))

    def claim(self, alone: bool) -> None:
        """For a server. PostgreSQL is open to all, since a host may overlap two in an upgrade."""
        if self._file:
            self._file.claim(alone)

    @contextmanager
    def transaction(self, write: bool = False) -> Iterator[Transaction]:
        """Commits if the block ends well. Never sleep or use the network inside one."""
        try:
            # Closing rolls back whatever was not committed.
            with self._turn(), closing(self._begin(write)) as connection:
                yield Transaction(self._engine, self._compiled, connection.cursor())
                connection.commit()
        except self._failures as error:
            if not self._file and not isinstance(error, exc.TimeoutError):
                self._engine.dispose()  # if one connection broke, so did the idle ones
            if time.time() - self._complained > 10:
                self._complained = time.time()
                log.error("The database is unavailable: %s", str(error).partition("\n")[0])
            message = "The server cannot reach its games just now. Try again in a moment."
            raise RefusedError("unavailable", message) from error

    def close(self) -> None:
        if self._file and self._file.missing():
            with suppress(RefusedError), self.transaction():
                pass  # for the check that each begins with
        self._engine.dispose()
        if self._file:
            self._file.close()

    def _begin(self, write: bool) -> PoolProxiedConnection:
        # SQLite would wait for a lock in C, stopping every green thread; so we do the waiting.
        deadline = time.monotonic() + PATIENCE
        while True:
            connection = self._engine.raw_connection()
            try:
                if self._file:
                    _check(self._file, connection)
                if write:
                    opening = "BEGIN IMMEDIATE" if self._file else _POSTGRES_LIMITS
                    connection.cursor().execute(opening)
                return connection
            except self._failures as error:
                connection.close()
                if "database is locked" not in str(error) or time.monotonic() > deadline:
                    raise
            time.sleep(0.02)


def _check(file: DatabaseFile, connection: PoolProxiedConnection) -> None:
    """SQLite would go on writing to a file that nobody will open again."""
    if path := file.missing():
        # Alone, the log would spoil whatever file is put beside it, and the file would lack moves.
        connection.cursor().execute("PRAGMA wal_checkpoint(TRUNCATE)")
        raise sqlite3.Error(f"{path} was deleted or replaced. Restart the server.")
    if file.is_overwritten():
        raise sqlite3.Error(
            f"{file.path} was replaced while in use. Stop the server, delete that file with"
            " its -wal and -shm files, and put the copy in its place again."
        )
