"""Finding a SQLite or PostgreSQL database, and connecting to it."""

import logging
import sqlite3
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Engine, create_engine, event, exc, make_url

from ttt_app.settings import SetupError
from ttt_app.store.migrations import migrate

PATIENCE = 2  # seconds to wait for a lock or a connection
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


def open_engine(location: str, create: bool) -> Engine:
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
    return engine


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
    # A pooler such as PgBouncer would lose a prepared statement between transactions.
    options = {"connect_timeout": PATIENCE, "prepare_threshold": None}
    # A broken connection fails its rollback too, and the pool would log a traceback for it.
    logging.getLogger("sqlalchemy.pool").setLevel(logging.CRITICAL)
    return create_engine(url, connect_args=options, pool_size=CONNECTIONS, max_overflow=0)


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
