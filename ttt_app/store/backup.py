"""A consistent copy of a SQLite database that is in use."""

import sqlite3
from contextlib import closing
from pathlib import Path

from ttt_app.settings import SetupError
from ttt_app.store.connecting import locate
from ttt_app.store.files import log_of


def copy_database(location: str, target: Path) -> None:
    """Write the copy beside `target` first, so that a failure never spoils an older backup."""
    url = locate(location)
    if url.get_backend_name() != "sqlite":
        raise SetupError("this command copies SQLite; for PostgreSQL use pg_dump")
    source = Path(url.database or "")
    if not source.is_file():
        raise SetupError(f"there is no database at {source}")
    if target.exists() and target.samefile(source):
        raise SetupError(f"{target} is the database itself; name another file")
    if log_of(target).exists():
        raise SetupError(f"{target} is a database in use, since it has a -wal; name another file")
    partial = target.with_name(f"{target.name}.partial")
    try:
        with closing(sqlite3.connect(source)) as live, closing(sqlite3.connect(partial)) as copy:
            live.backup(copy)
        partial.replace(target)
    except (sqlite3.Error, OSError) as error:
        if partial.is_file():
            partial.unlink()
        raise SetupError(f"cannot copy {source} to {target}: {error}") from None
