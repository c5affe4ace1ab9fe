"""Brings a database up to this release's schema, with Alembic."""

from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Engine, inspect

from ttt_app.settings import SetupError


def migrate(engine: Engine) -> None:
    """All in one transaction. A database that isn't ours to change is left untouched."""
    is_sqlite = engine.name == "sqlite"
    config = Config()
    config.set_main_option("script_location", str(Path(__file__).parent).replace("%", "%%"))
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}

    with engine.connect() as connection:
        # Servers that start together take turns.
        if is_sqlite:
            patience = connection.exec_driver_sql("PRAGMA busy_timeout").scalar()
            connection.exec_driver_sql("PRAGMA busy_timeout=3000")
            connection.exec_driver_sql("BEGIN IMMEDIATE")
        else:
            connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
            connection.exec_driver_sql("SELECT pg_advisory_xact_lock(333)")
        found = MigrationContext.configure(connection).get_current_heads()
        if not known.issuperset(found):
            raise SetupError("a newer version of ttt wrote it; upgrade ttt")
        if is_sqlite and not found and inspect(connection).get_table_names():
            raise SetupError("it belongs to another program")
        config.attributes["connection"] = connection
        command.upgrade(config, "head")
        connection.commit()
        if is_sqlite:
            connection.exec_driver_sql("PRAGMA journal_mode=WAL")
            connection.exec_driver_sql(f"PRAGMA busy_timeout={patience}")
