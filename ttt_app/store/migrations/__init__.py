"""Brings a database up to this release's schema, with Alembic."""

from pathlib import Path
from typing import Literal

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, Engine, inspect

from ttt_app.settings import SetupError

Age = Literal["empty", "older", "current"]


def age_of(engine: Engine) -> Age:
    """It changes nothing, and refuses a database that is not ours to change."""
    with engine.connect() as connection:
        return _age(connection)


def migrate(engine: Engine) -> None:
    """All in one transaction. Servers that start together take turns."""
    is_sqlite = engine.name == "sqlite"
    with engine.connect() as connection:
        if is_sqlite:
            connection.exec_driver_sql("BEGIN IMMEDIATE")
        else:
            connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
            connection.exec_driver_sql("SELECT pg_advisory_xact_lock(333)")
        if _age(connection) != "current":
            command.upgrade(_config(connection), "head")
        connection.commit()
        if is_sqlite:
            connection.exec_driver_sql("PRAGMA journal_mode=WAL")


def _age(connection: Connection) -> Age:
    found = MigrationContext.configure(connection).get_current_heads()
    if not found:
        if connection.dialect.name == "sqlite" and inspect(connection).get_table_names():
            raise SetupError("it belongs to another program")
        return "empty"
    scripts = ScriptDirectory.from_config(_config(connection))
    known = [script.revision for script in scripts.walk_revisions()]  # the latest first
    if not set(known).issuperset(found):
        raise SetupError("a newer version of ttt wrote it; upgrade ttt")
    return "current" if known[0] in found else "older"


def _config(connection: Connection) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(Path(__file__).parent).replace("%", "%%"))
    return config
