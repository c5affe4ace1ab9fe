"""Copies of a SQLite database: a backup, and the one that is kept for a while after an upgrade."""

import glob
import os
import sqlite3
import tempfile
from contextlib import closing, suppress
from pathlib import Path

from ttt_app.settings import SetupError
from ttt_app.store import files

BEFORE_UPGRADE = ".before-upgrade"
KEPT_DAYS = 30
_PERSONAL = {"name", "hidden_name", "puzzles"}  # of which an older format has only some

_REWRITE = """
    CREATE TEMP TABLE kept AS SELECT * FROM main.{0};
    DELETE FROM main.{0};
    INSERT INTO main.{0} SELECT * FROM kept;
    DROP TABLE kept;
"""
_SETTINGS = """
    PRAGMA synchronous=NORMAL; PRAGMA checkpoint_fullfsync=ON; PRAGMA wal_autocheckpoint=0;
    PRAGMA secure_delete=ON; PRAGMA temp_store=MEMORY;
"""


def connect(database: Path, timeout: float = 5) -> sqlite3.Connection:
    """For upkeep, from any thread."""
    connection = sqlite3.connect(
        database.as_uri(), timeout=timeout, isolation_level=None, check_same_thread=False, uri=True
    )
    connection.executescript(_SETTINGS)
    return connection


def rewriting(*tables: str) -> str:
    """A row that moves between pages leaves a trace, even with secure_delete. Only a freed page is
    sure to be wiped, so free them all. With foreign keys on, this would delete everyone's seats.
    """
    rewrites = "".join(map(_REWRITE.format, tables))
    return f"PRAGMA foreign_keys=OFF; BEGIN IMMEDIATE; {rewrites} COMMIT;"


def back_up(source: Path, target: Path) -> None:
    """Games may go on meanwhile. The only thing that it replaces is an idle ttt database."""
    if not source.is_file():
        raise SetupError(f"there is no database at {source}")
    if not _is_ours(source, "mode=rw"):
        raise SetupError(f"{source} is not a ttt database, so nothing was copied")
    if target.exists() and target.samefile(source):
        raise SetupError(f"{target} is the database itself; name another file")
    if files.beside(target, "-wal").exists():
        raise SetupError(f"{target} is a database in use, since it has a -wal; name another file")
    if target.exists() and not _is_ours(target, "immutable=1"):
        raise SetupError(f"{target} is not a ttt database, so it stays; name another file")
    try:
        _copy(source, target)
    except (sqlite3.Error, OSError) as error:
        raise SetupError(f"cannot copy {source} to {target}: {error}") from None


def keep_before_upgrade(database: Path) -> Path:
    kept = files.beside(database, BEFORE_UPGRADE)
    for unfinished in kept.parent.glob(f"{glob.escape(kept.name)}*.partial*"):
        unfinished.unlink()  # a start that was killed left it, and it would keep every name
    _copy(database, kept)
    with closing(sqlite3.connect(database, isolation_level=None)) as live:
        live.execute("VACUUM")  # free pages may hold names that were erased less thoroughly
    return kept


def clear_old_copy(database: Path, wall: float) -> None:
    kept = files.beside(database, BEFORE_UPGRADE)
    with suppress(FileNotFoundError):
        if kept.stat().st_mtime < wall - KEPT_DAYS * 86_400:
            kept.unlink()


def forget_in_copy(database: Path) -> None:
    """Whoever the database has forgotten, the copy from before the upgrade forgets too."""
    kept = files.beside(database, BEFORE_UPGRADE)
    if not kept.exists():
        return
    made = kept.stat()
    forgotten = "(SELECT id FROM live.players WHERE name IS NULL)"
    with closing(connect(kept)) as copy:
        copy.execute("PRAGMA synchronous=EXTRA")  # or a power cut could bring its journal back
        copy.execute("ATTACH ? AS live", [f"{database.as_uri()}?mode=ro"])
        columns = {name for _, name, *_ in copy.execute("PRAGMA main.table_info(players)")}
        erased = ", ".join(f"{name} = NULL" for name in columns & _PERSONAL)
        ended = ""
        if copy.execute("PRAGMA main.table_info(subscriptions)").fetchall():
            ended = f"DELETE FROM main.subscriptions WHERE player IN {forgotten};"
            ended += rewriting("subscriptions")
        copy.executescript(f"""
            {ended}
            BEGIN;
            UPDATE main.players SET {erased} WHERE id IN {forgotten};
            DELETE FROM main.tokens WHERE player IN {forgotten};
            COMMIT;
            DETACH live;
            {rewriting("players")}
        """)
    os.utime(kept, (made.st_atime, made.st_mtime))  # from which its days are counted


def _is_ours(path: Path, access: str) -> bool:
    try:
        with closing(sqlite3.connect(f"{path.absolute().as_uri()}?{access}", uri=True)) as found:
            found.execute("SELECT 1 FROM alembic_version, games, seats, uptime LIMIT 0")
    except sqlite3.Error as error:
        if error.sqlite_errorcode in (sqlite3.SQLITE_ERROR, sqlite3.SQLITE_NOTADB):
            return False
        raise SetupError(f"cannot read {path}: {error}") from None
    return True


def _copy(source: Path, target: Path) -> None:
    """It is written beside `target` first, so that a failure never spoils an older copy."""
    handle, partial = tempfile.mkstemp(".partial", target.name, target.parent)
    try:
        with os.fdopen(handle), closing(sqlite3.connect(source)) as live:
            live.execute("VACUUM INTO ?", [partial])
            files.sync(handle)
        Path(partial).replace(target)
        files.sync_folder(target.parent)
    finally:
        Path(partial).unlink(missing_ok=True)
