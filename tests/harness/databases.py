"""Fresh databases: SQLite files, or PostgreSQL ones where TEST_POSTGRES_URL names a server."""

import os
import secrets
import shutil
from contextlib import contextmanager

import pytest
from sqlalchemy import NullPool, create_engine, make_url

from ttt_app.store.connecting import locate

POSTGRES = os.environ.get("TEST_POSTGRES_URL")
REDIS = os.environ.get("TEST_REDIS_URL")

needs_services = pytest.mark.skipif(
    not (POSTGRES and REDIS), reason="needs TEST_POSTGRES_URL and TEST_REDIS_URL"
)


@contextmanager
def fresh_database(folder, like=None):
    """Empty, or a copy of another that nobody has open."""
    if not POSTGRES:
        path = folder / f"{_new_name()}.sqlite3"
        yield str(shutil.copy(like, path) if like else path)
        return
    template = make_url(like).database if like else "DEFAULT"
    with postgres_database(f"TEMPLATE {template}") as location:
        yield location


@contextmanager
def postgres_database(options):
    name = _new_name()
    sql(POSTGRES, f"CREATE DATABASE {name} {options}")
    try:
        yield make_url(POSTGRES).set(database=name).render_as_string(hide_password=False)
    finally:
        sql(POSTGRES, f"DROP DATABASE {name} WITH (FORCE)")


def _new_name():
    return f"ttt_test_{secrets.token_hex(8)}"


def connect(location):
    engine = create_engine(locate(str(location)), poolclass=NullPool, isolation_level="AUTOCOMMIT")
    return engine.connect()


def sql(location, statement):
    """Run one statement behind the server's back, and return its rows."""
    with connect(location) as connection:
        result = connection.exec_driver_sql(statement)
        return [tuple(row) for row in result] if result.returns_rows else None


@contextmanager
def locked(database):
    with connect(database) as connection:
        if connection.dialect.name == "sqlite":
            connection.exec_driver_sql("BEGIN IMMEDIATE")
        else:
            connection.exec_driver_sql("BEGIN; LOCK uptime, games IN EXCLUSIVE MODE")
        yield
        connection.exec_driver_sql("ROLLBACK")
