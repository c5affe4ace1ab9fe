"""Transactions on the database."""

import logging
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, nullcontext
from typing import Any

from sqlalchemy import ClauseElement, Engine, Text, bindparam, exc, func, select, text
from sqlalchemy.engine.interfaces import DBAPICursor
from sqlalchemy.pool import PoolProxiedConnection

from ttt.words import t
from ttt_app.refusal import RefusedError
from ttt_app.store.connecting import CONNECTIONS, PATIENCE, SILENT_SECONDS
from ttt_app.store.connection_queue import ConnectionQueue
from ttt_app.store.ids import new_id
from ttt_app.store.log import Log
from ttt_app.store.shared import Shared
from ttt_app.store.tables import erasures

logger = logging.getLogger(__name__)

Compiled = dict[tuple[object, ...], tuple[str, dict[str, Any]]]

# The second frees the locks of a server that froze, or was cut off, in mid-change. They are set
# in each transaction, since a pooler such as PgBouncer may give each another connection.
_POSTGRES_LIMITS = (
    f"SET LOCAL lock_timeout = '{PATIENCE}s';"
    f" SET LOCAL idle_in_transaction_session_timeout = '{SILENT_SECONDS}s'"
)
_POSTGRES_QUEUE = select(func.pg_advisory_xact_lock(func.hashtext(bindparam("name", type_=Text))))
_POSTGRES_TIME = text("SELECT extract(epoch FROM clock_timestamp())")
_OWE = erasures.insert()
_OWED = erasures.select()
_ERASED = erasures.delete().where(erasures.c.id == bindparam("key"))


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
        self.afterwards: list[Callable[[], object]] = []

    def then(self, work: Callable[[], object]) -> None:
        """Do this once the transaction is on the disk, and not if it fails."""
        self.afterwards.append(work)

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

    def queue_on(self, name: str) -> None:
        """Wait for any other writer that has named this. SQLite has one writer at a time."""
        if self._dialect.name != "sqlite":
            self.run(_POSTGRES_QUEUE, name=name)

    def owe_erasing(self) -> None:
        """What this has forgotten is to leave the files too, even if the server is killed first."""
        self.run(_OWE, id=new_id())

    def wall(self) -> float:
        """The time on the database's machine, which is the same for every server."""
        return time.time() if self._dialect.name == "sqlite" else float(self.value(_POSTGRES_TIME))


class Database:
    """Only a server on SQLite has a `Log`. Otherwise a commit itself waits for the disk."""

    def __init__(self, engine: Engine, log: Log | None) -> None:
        self._engine = engine
        self._log = log
        self._is_sqlite = engine.name == "sqlite"
        self._queue = ConnectionQueue(CONNECTIONS, SILENT_SECONDS, lambda: self._is_failing)
        self._errors = (engine.dialect.loaded_dbapi.Error, exc.DBAPIError, OSError)
        self._compiled: Compiled = {}
        self._complained = 0.0
        self._is_failing = False  # since the last commit
        self.failures = 0  # any of which may have come between a commit and its push
        self.erase = Shared(self._erase)

    @contextmanager
    def transaction(self, write: bool = False, sync: bool = True) -> Iterator[Transaction]:
        """Commits if the block ends well. Never sleep or use the network inside one.

        What was written is then on the disk. Without `sync`, a power cut may still take it back.
        """
        try:
            turn = nullcontext() if self._is_sqlite else self._queue.turn()
            # Closing rolls back whatever was not committed.
            with turn, closing(self._begin(write)) as connection:
                yield (tx := Transaction(self._engine, self._compiled, connection.cursor()))
                connection.commit()
            self._is_failing = False
            if write and sync and self._log:
                self._log.sync()
        except self._errors as error:
            raise self._unavailable(error) from error
        for work in tx.afterwards:
            work()

    def settle(self) -> None:
        """Wait until whatever has been read is on the disk, so that it may be pushed."""
        self._with_log(Log.settle)

    def tend(self, wall: float) -> None:
        """A server calls this every second."""
        self._with_log(lambda log: log.tend(wall))
        self.erase()

    def close(self) -> None:
        self._engine.dispose()
        if self._log:
            self._log.close()

    def _erase(self) -> None:
        """Whatever is owed. PostgreSQL's files are not ours to clean."""
        with self.transaction() as tx:
            owed = tx.rows(_OWED)
        if owed:
            self._with_log(Log.erase)
            with self.transaction(write=True, sync=False) as tx:
                for (key,) in owed:
                    tx.run(_ERASED, key=key)

    def _with_log(self, work: Callable[[Log], None]) -> None:
        try:
            if self._log:
                work(self._log)
        except self._errors as error:
            raise self._unavailable(error) from error

    def _begin(self, write: bool) -> PoolProxiedConnection:
        if not write:
            return self._engine.raw_connection()
        deadline = time.monotonic() + PATIENCE
        while True:
            if self._log:
                self._log.admit()
            connection = self._engine.raw_connection()
            try:
                # SQLite ignores FOR UPDATE, so its lock is taken at the start.
                opening = "BEGIN IMMEDIATE" if self._is_sqlite else _POSTGRES_LIMITS
                connection.cursor().execute(opening)
                return connection
            except self._errors as error:
                connection.close()
                if "database is locked" not in str(error) or time.monotonic() > deadline:
                    raise
            time.sleep(0.02)

    def _unavailable(self, error: BaseException) -> RefusedError:
        self.failures += 1
        self._is_failing = True
        if not self._is_sqlite and not isinstance(error, TimeoutError):
            self._engine.dispose()  # if one connection broke, so did the idle ones
        if time.time() - self._complained > 10:
            self._complained = time.time()
            logger.error("The database is unavailable: %s", str(error).partition("\n")[0])
        message = t("The server cannot reach its games just now. Try again in a moment.")
        return RefusedError("unavailable", message)
