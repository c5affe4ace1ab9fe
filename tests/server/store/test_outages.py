"""A database that fails gives `unavailable`, loses nothing, and heals with no restart."""

import shutil
from contextlib import contextmanager
from pathlib import Path

import psutil
import pytest
from sqlalchemy import make_url

from tests.harness.cable import Cable
from tests.harness.client import Client, at_once, play, start
from tests.harness.databases import locked, needs_services, sql
from tests.harness.server import until
from ttt_app.players import identity
from ttt_app.store.opening import back_up, open_to_serve


def live_through(server, outage):
    """Bob tries to move during the outage, and sends the same move again after it."""
    ada, bob = (Client(server.url).sign_up() for _ in range(2))
    game = play(start(ada, bob), [ada, bob], [4])
    watcher, socket = ada.socket().watch(game), bob.socket()
    move = {"cell": 0, "version": game["version"]}
    attempts = [
        lambda: bob.refusal(game, "move", **move),
        lambda: socket.refusal(game, "move", **move),
        lambda: ada.post("/api/games").error,
        lambda: until(lambda: Client(server.url).get("/healthz").error),
    ]
    with outage:
        assert at_once(lambda attempt: attempt(), attempts) == ["unavailable"] * 4

    until(lambda: Client(server.url).get("/healthz").status == 200)
    until(lambda: ada.read(game) == game)
    until(lambda: socket.act(game, "move", **move)["ok"])
    assert watcher.expect("state", lambda state: state["moves"] != [4])["moves"] == [4, 0]
    assert ada.wait_for(ada.new_game("easy", "me"), lambda state: state["moves"])
    assert "The database is unavailable" in server.log
    assert ada.token not in server.log
    assert bob.token not in server.log


def test_a_locked_database(serve):
    server = serve()
    live_through(server, locked(server.database))


@pytest.mark.skipif(not hasattr(psutil, "RLIMIT_FSIZE"), reason="needs prlimit")
def test_a_full_disk(serve, tmp_path):
    server = serve(database=tmp_path / "full.sqlite3")

    @contextmanager
    def no_room():
        """Every write beyond a file's first page fails, which leaves room for the log."""
        process = server.process
        usual = process.rlimit(psutil.RLIMIT_FSIZE)
        process.rlimit(psutil.RLIMIT_FSIZE, (4096, usual[1]))
        yield
        process.rlimit(psutil.RLIMIT_FSIZE, usual)

    live_through(server, no_room())


def test_a_file_that_is_moved_away_and_back(serve, tmp_path):
    path = tmp_path / "live.sqlite3"

    @contextmanager
    def moved():
        path.rename(tmp_path / "elsewhere")
        yield
        assert not path.exists()
        (tmp_path / "elsewhere").rename(path)

    live_through(serve(database=path), moved())


LOSSES = {"rm": lambda _copy, path: path.unlink(), "mv": Path.replace, "cp": shutil.copyfile}


@pytest.mark.parametrize("how", LOSSES)
def test_no_move_is_acknowledged_once_the_file_is_deleted_or_replaced(serve, tmp_path, how):
    path, copy = tmp_path / "live.sqlite3", tmp_path / "copy.sqlite3"
    open_to_serve(str(copy)).close()
    back_up(str(copy), path)  # a restored file is the hardest to tell from its next backup
    server = serve(database=path)
    ada = Client(server.url).sign_up()
    game = ada.new_game("me", "me")
    back_up(str(path), copy)
    later = ada.move(game, 4)

    LOSSES[how](copy, path)
    assert ada.refusal(game, "move", cell=0, version=later["version"]) == "unavailable"
    until(lambda: ada.get("/healthz").status == 503)
    assert f"{path} was " in server.log
    if how == "mv":
        server.stop()
        server.start()
        assert ada.read(game) == game


def test_the_moves_in_a_deleted_log_are_saved_and_no_more_are_taken(serve, tmp_path):
    server = serve(database=tmp_path / "live.sqlite3")
    ada = Client(server.url).sign_up()
    game = ada.move(ada.new_game("me", "me"), 4)
    for suffix in ("wal", "shm"):
        (tmp_path / f"live.sqlite3-{suffix}").unlink()
    assert ada.refusal(game, "move", cell=0, version=game["version"]) == "unavailable"
    assert "live.sqlite3-wal was deleted" in server.log
    server.kill()
    server.start()
    assert ada.read(game)["moves"] == [4]


def test_a_file_that_is_replaced_just_before_a_stop_takes_nothing_from_the_old_one(tmp_path):
    path, copy = tmp_path / "live.sqlite3", tmp_path / "copy.sqlite3"
    database = open_to_serve(str(path))
    back_up(str(path), copy)
    identity.create(database, "Ada")
    copy.replace(path)
    database.close()
    assert sql(str(path), "SELECT name FROM players") == []


@needs_services
@pytest.mark.parametrize("fault", [Cable.cut, Cable.freeze], ids=["cut", "frozen"])
def test_an_unreachable_database(serve, database, fault):
    url = make_url(database)
    with Cable(url.host, url.port or 5432) as cable:

        @contextmanager
        def unreachable():
            fault(cable)
            yield
            cable.mend()

        through = url.set(host="127.0.0.1", port=cable.port).render_as_string(hide_password=False)
        live_through(serve(database=through), unreachable())
