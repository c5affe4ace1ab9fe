"""Finding a SQLite or PostgreSQL database, and connecting to it."""

import logging
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Engine, create_engine, event, exc, make_url

from ttt_app.settings import SetupError

PATIENCE = 2  # seconds to wait for a lock
SILENT_SECONDS = 5  # after which PostgreSQL and a server give each other up
CONNECTIONS = 15  # to PostgreSQL, from each server


def locate(location: str) -> URL:
    """The URL for a file path or a SQLAlchemy URL."""
    try:
        url = make_url(location) if "://" in location else URL.create("sqlite", database=location)
    except (exc.ArgumentError, ValueError):
        raise SetupError("the database URL is malformed") from None
    if url.drivername == "postgres":  # as hosting services write it
        url = url.set(drivername="postgresql")
    if url.get_backend_name() == "postgresql":
        return url
    if url.get_backend_name() != "sqlite" or url.database in (None, "", ":memory:"):
        raise SetupError("the database must be a SQLite file or PostgreSQL")
    return url.set(database=str(Path(url.database or "").expanduser().absolute()))


def file_of(url: URL) -> Path | None:
    """None for PostgreSQL."""
    return Path(url.database or "") if url.get_backend_name() == "sqlite" else None


def describe(url: URL) -> str:
    """With no password, which may be in the query too."""
    return str(file_of(url) or url.set(query={}).render_as_string())


@contextmanager
def connecting(url: URL) -> Iterator[Engine]:
    """The engine is patient until the block ends. A failure in it becomes a one-line SetupError."""
    try:
        engine = _sqlite_engine(url) if file_of(url) else _postgres_engine(url)
        try:
            yield engine
        finally:
            engine.dispose()
    except ImportError:
        raise SetupError('PostgreSQL needs its extra: pip install ".[postgres]"') from None
    except (OSError, sqlite3.Error, exc.SQLAlchemyError, SetupError) as error:
        cause = str(getattr(error, "orig", error)).splitlines()[0]
        raise SetupError(f"cannot use the database {describe(url)}: {cause}") from None


def stop_waiting(engine: Engine) -> None:
    """For a server's own connections, which would hold up its games."""
    event.listen(engine, "connect", _leave_to_log if engine.name == "sqlite" else _limit_waiting)


def _sqlite_engine(url: URL) -> Engine:
    options = {"isolation_level": None, "timeout": 3}
    engine = create_engine(url, connect_args=options, paramstyle="named", pool_use_lifo=True)

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _record: object) -> None:
        connection.executescript("PRAGMA foreign_keys=ON; PRAGMA secure_delete=ON")

    return engine


def _leave_to_log(connection: sqlite3.Connection, _record: object) -> None:
    """SQLite would sync, checkpoint and wait for locks in C, stopping every green thread."""
    connection.executescript(
        "PRAGMA synchronous=NORMAL; PRAGMA wal_autocheckpoint=0; PRAGMA busy_timeout=2"
    )


def _postgres_engine(url: URL) -> Engine:
    # A pooler such as PgBouncer would lose a prepared statement between transactions.
    options: dict[str, object] = {"prepare_threshold": None, "client_encoding": "utf8"}
    options["connect_timeout"] = SILENT_SECONDS
    # A broken connection fails its rollback too, and the pool would log a traceback for it.
    logging.getLogger("sqlalchemy.pool").setLevel(logging.CRITICAL)
    engine = create_engine(url, connect_args=options, pool_size=CONNECTIONS, max_overflow=0)
    with engine.connect() as connection:
        encoding = connection.exec_driver_sql("SHOW server_encoding").scalar()
    if encoding not in ("UTF8", "SQL_ASCII"):  # the second keeps whatever bytes it is given
        engine.dispose()
        raise SetupError(
            f"its encoding, {encoding}, cannot hold every name. Create one with ENCODING 'UTF8',"
            " and bring any games over with pg_dump."
        )
    return engine


def _limit_waiting(connection: Any, _record: object) -> None:
    """An unreachable database gives `unavailable`: psycopg would wait on it for ever."""
    wait, failure = connection.wait, connection.OperationalError

    def limited(*arguments: Any, **options: Any) -> Any:
        try:
            return wait(*arguments, **options, timeout=SILENT_SECONDS)
        except failure:
            if connection.info.transaction_status.name == "ACTIVE":
                connection.close()
            raise

    connection.wait = limited
