"""`ttt backup`, which copies a SQLite database that is in use."""

import shutil

import pytest
from click.testing import CliRunner

from tests.harness.client import Client
from tests.harness.databases import sql
from tests.harness.traffic import Traffic
from ttt_app.cli import main
from ttt_app.store.opening import open_to_serve


def backup(database, target):
    return CliRunner().invoke(main, ["backup", str(target), "--database", str(database)])


def test_a_copy_made_during_play_is_whole_and_can_be_served(serve, tmp_path):
    live, copy = serve("--no-rate-limits", database=tmp_path / "live.db"), tmp_path / "copy.db"
    with Traffic(live.url) as traffic:
        for _ in range(3):
            traffic.wait_for_moves()
            promised = traffic.acknowledged.copy()
            assert backup(live.database, copy).exit_code == 0
            assert [path.name for path in tmp_path.glob("copy*")] == ["copy.db"]
            assert sql(copy, "PRAGMA integrity_check") == [("ok",)]
            assert sql(copy, "PRAGMA foreign_key_check") == []
    visitor = Client(serve(database=copy).url)
    for game, count in promised.items():
        assert visitor.read({"id": game})["moves"][:count] == list(range(count))


@pytest.mark.parametrize(
    ("database", "target", "cause"),
    [
        ("missing.db", "old.db", "there is no database"),
        ("notes.txt", "old.db", "notes.txt is not a ttt database"),
        ("empty.db", "old.db", "empty.db is not a ttt database"),
        ("other.db", "old.db", "other.db is not a ttt database"),
        ("live.db", "notes.txt", "notes.txt is not a ttt database"),
        ("live.db", "other.db", "other.db is not a ttt database"),
        ("live.db", "live.db", "is the database itself"),
        ("live.db", "served.db", "is a database in use"),
        ("live.db", "nowhere/copy.db", "cannot copy"),
        ("postgresql://127.0.0.1/ttt", "old.db", "pg_dump"),
    ],
)
def test_a_failure_says_why_and_spoils_no_file(tmp_path, monkeypatch, database, target, cause):
    def files():
        return {path.name: path.read_bytes() for path in tmp_path.iterdir()}

    monkeypatch.chdir(tmp_path)
    open_to_serve("live.db").close()
    shutil.copy("live.db", "old.db")
    sql("other.db", "CREATE TABLE games (name TEXT)")
    (tmp_path / "empty.db").touch()
    for name in ("notes.txt", "served.db", "served.db-wal"):
        (tmp_path / name).write_text("Keep me.\n" * 100)
    before = files()
    result = backup(database, target)
    [line] = result.stderr.splitlines()
    assert (result.exit_code, cause in line) == (2, True)
    assert files() == before
