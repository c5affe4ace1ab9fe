"""Who can read the files, what stays in them, and the copy that an upgrade keeps."""

import os
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from random import Random

import pytest
from click.testing import CliRunner

from tests.harness.client import Client
from tests.harness.databases import sql
from tests.harness.server import until
from tests.harness.world import World
from ttt_app.activity import leaving
from ttt_app.cli import main
from ttt_app.players import identity
from ttt_app.refusal import RefusedError
from ttt_app.settings import SetupError
from ttt_app.store.files import claim
from ttt_app.store.log import Log
from ttt_app.store.opening import back_up, open_to_serve

RELEASE = Path(__file__).parents[1] / "databases" / "1.1.0.sql"
NAME = "Rumpelstiltskin"


@pytest.fixture
def old(tmp_path):
    """A database of the last release, in a folder of its own."""
    (tmp_path / "data").mkdir()
    path = tmp_path / "data" / "ttt.sqlite3"
    with closing(sqlite3.connect(path, isolation_level=None)) as store:
        store.executescript(RELEASE.read_text(encoding="utf-8"))
        store.execute("UPDATE players SET name = ? WHERE name = 'Ada'", [NAME])
        store.execute("PRAGMA journal_mode=WAL")
    path.chmod(0o644)
    return path


def everything_in(folder):
    return b"".join(path.read_bytes() for path in folder.iterdir())


def erase(database):
    with database.transaction(write=True) as tx:
        tx.owe_erasing()
    database.erase()


def revision(path):
    return sql(path, "SELECT version_num FROM alembic_version")[0][0]


def test_only_their_owner_can_read_new_files_and_folders(serve, tmp_path):
    top = tmp_path / "new"
    server = serve(database=top / "ttt" / "ttt.sqlite3")
    back_up(server.database, top / "backup.sqlite3")
    modes = {path.name: path.stat().st_mode & 0o077 for path in (top, *top.rglob("*"))}
    assert len(modes) == 7
    assert not any(modes.values()), modes


def test_an_upgrade_keeps_a_private_copy_and_says_so(serve, old):
    before = sql(old, "SELECT * FROM games ORDER BY id")
    server, copy = serve(database=old), Path(f"{old}.before-upgrade")
    assert f"A copy stays for 30 days, as {copy}" in server.log
    assert revision(copy) == "0005" != revision(old)
    assert sql(copy, "SELECT * FROM games ORDER BY id") == before
    assert not any(path.stat().st_mode & 0o077 for path in old.parent.iterdir())


def test_the_copy_goes_after_30_days_however_lately_it_forgot_someone(old):
    copy, day = Path(f"{old}.before-upgrade"), 86_400
    with closing(open_to_serve(str(old))) as database:
        os.utime(copy, (0, time.time() - 29 * day))
        erase(database)
        database.tend(time.time())
        assert copy.exists()
        database.tend(time.time() + day + 60)
        assert not copy.exists()


def test_only_a_server_that_has_it_to_itself_upgrades_a_database(old, tmp_path):
    def run(*command):
        return CliRunner().invoke(main, [*command, "--database", str(old)])

    assert "upgrade it with `ttt serve`" in run("reset-name", NAME).stderr
    assert run("backup", str(tmp_path / "backup")).exit_code == 0
    with closing(claim(old, alone=False)), pytest.raises(SetupError, match="another ttt"):
        open_to_serve(str(old), alone=False)
    assert revision(old) == revision(tmp_path / "backup") == "0005"
    assert not Path(f"{old}.before-upgrade").exists()


def test_a_forgotten_name_is_in_no_file_when_the_reply_comes(serve, old):
    Path(f"{old}.before-upgrade1234.partial").write_text(NAME)  # from a start that was killed
    server = serve(database=old)
    ada, bob = Client(server.url, "player-1"), Client(server.url, "player-2")
    assert ada.request("PATCH", "/api/me", {"name": "Marmaduke", "listed": True}).status == 200
    seats = sql(old, "SELECT count(*) FROM seats WHERE ended IS NOT NULL")[0][0]
    assert all(name in everything_in(old.parent) for name in (NAME.encode(), b"Marmaduke"))
    assert ada.request("DELETE", "/api/me").status == 200
    back_up(server.database, old.parent / "backup")
    assert not any(part in everything_in(old.parent) for part in (b"Rumpel", b"stilt", b"Marma"))
    for path in (old, f"{old}.before-upgrade"):
        assert (bob.get("/api/me").json["name"],) in sql(path, "SELECT name FROM players")
        assert sql(path, "SELECT count(*) FROM seats WHERE ended IS NOT NULL")[0][0] >= seats


def test_erasing_that_a_stop_cut_short_is_done_after_it_and_only_once(old, monkeypatch):
    def erase_while_tended(log, erase=Log.erase):
        rounds.append(threads.submit(database.tend, 0))
        erase(log)

    rounds, [(ada,)] = [], sql(old, f"SELECT id FROM players WHERE name = '{NAME}'")
    monkeypatch.setattr(Log, "erase", erase_while_tended)
    with closing(open_to_serve(str(old))) as database:
        identity.forget(database, ada)
    assert b"Rumpel" in everything_in(old.parent)
    for _start in range(2):
        with closing(open_to_serve(str(old))) as database, ThreadPoolExecutor() as threads:
            database.tend(0)
        assert b"Rumpel" not in everything_in(old.parent)
    assert [each.result() for each in rounds] == [None]


def test_no_trace_stays_where_rows_have_moved_between_pages(tmp_path):
    path, chance = tmp_path / "ttt.sqlite3", Random(1)
    with closing(open_to_serve(str(path))) as database, closing(sqlite3.connect(path)) as store:
        store.execute("PRAGMA secure_delete=ON")
        with store:
            for number in range(3000):
                row = number, f"{'Gone' if number % 2 else 'Kept'} {number}"
                store.execute("INSERT INTO players (id, name, career) VALUES (?, ?, '')", row)
                for _ in range(5):
                    longer = " " * chance.randrange(80), chance.randint(0, number)
                    store.execute("UPDATE players SET career = career || ? WHERE id = ?", longer)
            store.execute("UPDATE players SET name = NULL WHERE name LIKE 'Gone%'")
        store.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        assert b"Gone" in path.read_bytes()
        erase(database)
        assert b"Gone" not in everything_in(tmp_path)
        assert store.execute("SELECT count(name) FROM players").fetchone() == (1500,)


def test_games_go_on_while_a_reader_keeps_the_log_from_being_emptied(serve, old):
    server = serve(database=old)
    ada, bob = Client(server.url, "player-1"), Client(server.url, "player-2")
    with ThreadPoolExecutor() as threads, closing(sqlite3.connect(old)) as reader:
        reader.executescript("BEGIN; SELECT * FROM players")
        forgetting = threads.submit(ada.request, "DELETE", "/api/me")
        until(lambda: ada.get("/api/me").error)
        assert bob.move(bob.new_game("me", "me"), 4)["moves"] == [4]
        assert not forgetting.done()
    assert forgetting.result().status == 200
    assert b"Rumpel" not in everything_in(old.parent)


def test_a_reader_that_stays_fills_no_disk_and_the_forgotten_are_told_the_truth(old, monkeypatch):
    monkeypatch.setattr("ttt_app.store.log.ERASING_SECONDS", 0)
    monkeypatch.setattr("ttt_app.store.log.MOST_REST", 0)
    world, log = World(str(old)), Path(f"{old}-wal")
    with closing(world.site.database) as database:
        with closing(sqlite3.connect(old)) as reader:
            reader.executescript("BEGIN; SELECT * FROM players")
            with pytest.raises(RefusedError, match="You are forgotten"):
                leaving.forget(world.site, world.person("Marmaduke").id)
            size = log.stat().st_size
            with pytest.raises(RefusedError):
                database.tend(0)
            assert log.stat().st_size == size
        database.tend(0)
        assert b"Marma" not in everything_in(old.parent)
