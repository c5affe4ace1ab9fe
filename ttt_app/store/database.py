"""Opening the database, and transactions on it."""

import logging
import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Self

from sqlalchemy import URL, ClauseElement, Engine, create_engine, event, exc, make_url
from sqlalchemy.engine.interfaces import DBAPICursor
from sqlalchemy.pool import PoolProxiedConnection

from ttt_app.refusal import RefusedError
from ttt_app.settings import SetupError
from ttt_app.store.migrations import migrate

log = logging.getLogger(__name__)

PATIENCE = 2  # seconds to wait for a lock or a connection
SILENT_SECONDS = 5  # after which PostgreSQL and a server give each other up

Compiled = dict[tuple[object, ...], tuple[str, dict[str, Any]]]


def locate(location: str) -> URL:
    """The URL for a file path or a SQLAlchemy URL."""
    try:
        url = make_url(location) if "://" in location else URL.create("sqlite", database=location)
    except (exc.ArgumentError, ValueError):
        raise SetupError("the database URL is malformed") from None
    if url.get_backend_name() == "postgresql":
        return url
    if url.get_backend_name() != "sqlite" or url.database in (None, "", ":memory:"):
        raise SetupError("the database must be a SQLite file or PostgreSQL")
    return url.set(database=str(Path(url.database or "").expanduser().absolute()))


class Transaction:
    """Runs statements on the driver's own cursor, compiling each only once.

    SQLAlchemy's execution layer would cost a move more than the database does. Every column
    has a type that both drivers take as it is, so nothing is lost by going round it.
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
        self._is_sqlite = engine.name == "sqlite"
        self._failures = (engine.dialect.loaded_dbapi.Error, exc.DBAPIError, exc.TimeoutError)
        self._compiled: Compiled = {}
        self._complained = 0.0
        # SQLite's connection stays out of the pool, which costs more than most queries do.
        self._kept: list[PoolProxiedConnection] = []

    @classmethod
    def open(cls, location: str, create: bool = True) -> Self:
        """Connect and migrate, or raise a SetupError that names the cause."""
        url = locate(location)
        is_sqlite = url.get_backend_name() == "sqlite"
        try:
            engine = _sqlite_engine(url, create) if is_sqlite else _postgres_engine(url)
            migrate(engine)
        except ImportError:
            raise SetupError('PostgreSQL needs its extra: pip install ".[postgres]"') from None
        except (OSError, exc.SQLAlchemyError, SetupError) as error:
            where = url.database if is_sqlite else url.set(query={}).render_as_string()
            cause = str(getattr(error, "orig", error)).splitlines()[0]
            raise SetupError(f"cannot use the database {where}: {cause}") from None
        if not is_sqlite:  # only now, since a migration may take as long as it needs
            engine.dispose()
            event.listen(engine, "connect", _limit_waiting)
        return cls(engine)

    @contextmanager
    def transaction(self, write: bool = False) -> Iterator[Transaction]:
        """Commits if the block ends well. Never sleep or use the network inside one."""
        try:
            connection = self._begin(write)
            try:
                yield Transaction(self._engine, self._compiled, connection.cursor())
                connection.commit()
            except BaseException:
                connection.close()  # which rolls back
                raise
            if self._is_sqlite and not self._kept:
                self._kept.append(connection)
            else:
                connection.close()
        except self._failures as error:
            if not self._is_sqlite and not isinstance(error, exc.TimeoutError):
                self._engine.dispose()  # if one connection broke, so did the idle ones
            if time.time() - self._complained > 10:
                self._complained = time.time()
                log.error("The database is unavailable: %s", str(error).partition("\n")[0])
            message = "The server cannot reach its games just now. Nothing is lost; try again."
            raise RefusedError("unavailable", message) from error

    def close(self) -> None:
        while self._kept:
            self._kept.pop().close()
        self._engine.dispose()

    def _begin(self, write: bool) -> PoolProxiedConnection:
        # SQLite would wait for a lock in C, stopping every green thread; so we do the waiting.
        deadline = time.monotonic() + PATIENCE
        while True:
            connection = self._kept.pop() if self._kept else self._engine.raw_connection()
            try:
                if write and self._is_sqlite:
                    connection.cursor().execute("BEGIN IMMEDIATE")
                return connection
            except sqlite3.Error as error:
                connection.close()
                if "locked" not in str(error) or time.monotonic() > deadline:
                    raise
            time.sleep(0.02)


def _sqlite_engine(url: URL, create: bool) -> Engine:
    path = Path(url.database or "")
    if create:
        path.parent.mkdir(parents=True, exist_ok=True)
    elif not path.exists():
        raise SetupError("there is no such file")
    options = {"isolation_level": None, "timeout": 0.002}
    engine = create_engine(url, connect_args=options, paramstyle="named", pool_use_lifo=True)

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _record: object) -> None:
        # With WAL, NORMAL survives any crash of the server; a power cut may drop the last moves.
        for pragma in ("synchronous=NORMAL", "foreign_keys=ON", "secure_delete=FAST"):
            connection.execute(f"PRAGMA {pragma}")

    return engine


def _postgres_engine(url: URL) -> Engine:
    options = {
        "connect_timeout": PATIENCE,
        # The second frees the locks of a server that froze, or was cut off, in mid-change.
        "options": f"{url.query.get('options', '')} -c lock_timeout={PATIENCE}s"
        f" -c idle_in_transaction_session_timeout={SILENT_SECONDS}s",
    }
    # A broken connection fails its rollback too, and the pool would log a traceback for it.
    logging.getLogger("sqlalchemy.pool").setLevel(logging.CRITICAL)
    return create_engine(url, connect_args=options, pool_size=10, max_overflow=5, pool_timeout=5)


def _limit_waiting(connection: Any, _record: object) -> None:
    """psycopg would wait for ever on a database that has stopped answering."""
    wait, failure = connection.wait, connection.OperationalError

    def limited(*arguments: Any, **options: Any) -> Any:
        try:
            return wait(*arguments, **options, timeout=SILENT_SECONDS)
        except failure:
            if connection.info.transaction_status.name == "ACTIVE":
                connection.close()
            raise

    connection.wait = limited
