"""Opening the database: as its server, which alone may change its format, or for a command."""

from collections.abc import Callable
from operator import call
from pathlib import Path

from ttt_app.settings import SetupError
from ttt_app.store import copies, files
from ttt_app.store.connecting import connecting, file_of, locate, stop_waiting
from ttt_app.store.database import Database
from ttt_app.store.log import Log, OffLoop
from ttt_app.store.migrations import age_of, migrate


def open_to_serve(
    location: str,
    alone: bool = True,
    off_loop: OffLoop = call,
    say: Callable[[str], None] = print,
) -> Database:
    """PostgreSQL is open to any number of servers, since a host may overlap two in a deploy."""
    url = locate(location)
    path, log = file_of(url), None
    with connecting(url) as engine:
        if path is None:
            migrate(engine)
        else:
            path.parent.mkdir(parents=True, exist_ok=True)
            is_older = age_of(engine) == "older"
            claim = files.claim(path, alone or is_older)
            files.make_private(path)
            if is_older:
                kept = copies.keep_before_upgrade(path)
                say(f"Upgrading the database. A copy stays for {copies.KEPT_DAYS} days, as {kept}")
            migrate(engine)
            if is_older and not alone:
                claim.close()
                claim = files.claim(path, alone)
            log = Log(path, claim, off_loop)
    stop_waiting(engine)
    return Database(engine, log)


def open_to_visit(location: str) -> Database:
    """A server may be at it, perhaps of another version."""
    url = locate(location)
    with connecting(url) as engine:
        if (path := file_of(url)) and not path.exists():
            raise SetupError("there is no such file")
        if (age := age_of(engine)) == "empty":
            raise SetupError("it holds no games")
        if age == "older":
            raise SetupError("an older ttt wrote it. Use that, or upgrade it with `ttt serve`.")
    return Database(engine, None)


def back_up(location: str, target: Path) -> None:
    if (path := file_of(locate(location))) is None:
        raise SetupError("this command copies SQLite; for PostgreSQL use pg_dump")
    copies.back_up(path, target)
