"""What is acknowledged is on the disk, and only writers ever wait for it."""

import shutil
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from tests.harness.client import X_WINS, Client, play, start
from tests.harness.databases import sql
from tests.harness.server import Server, until
from ttt_app.players import identity
from ttt_app.store.files import beside
from ttt_app.store.log import MOST_BYTES
from ttt_app.store.opening import open_to_serve
from ttt_app.transport.runtime import RUNTIMES

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="replaces fdatasync")

# A disk that does as the files in its folder say. `synced` is the log that a power cut would leave.
DISK = """
import os, pathlib, signal
real, here = os.fdatasync, pathlib.Path()

def fdatasync(handle):
    log = (here / "ttt.sqlite3-wal").read_bytes()
    with open("syncs", "a") as syncs:
        syncs.write(".")
    while (here / "hold").exists():
        signal.sigtimedwait([], 0.01)  # blocks as a disk does, where a green sleep would yield
    if (here / "fail").exists():
        raise OSError(5, "Input/output error")
    real(handle)
    (here / "synced").write_bytes(log)

os.fdatasync = fdatasync
"""


@pytest.fixture(params=RUNTIMES)
def server(tmp_path, request):
    with Server(tmp_path, "--runtime", request.param, script=DISK) as server:
        yield server


def test_a_power_cut_takes_back_nothing_that_was_acknowledged(server, tmp_path):
    ada, bob, eve = (Client(server.url).sign_up() for _ in range(3))
    assert eve.request("DELETE", "/api/me").status == 200
    game = play(start(ada, bob), [ada, bob], X_WINS)
    server.kill()
    shutil.copy(tmp_path / "synced", tmp_path / "ttt.sqlite3-wal")
    server.start()
    assert bob.read(game) == game
    assert ada.profile()["rating"] == 1216
    assert eve.get("/api/me").error == "unauthorized"


def test_moves_wait_for_one_shared_sync_and_pages_for_none(server, tmp_path):
    def moves_stored():
        return sum(bool(ada.read(game)["moves"]) for game in games)

    ada = Client(server.url).sign_up()
    games = [ada.new_game("me", "me") for _ in range(8)]
    watcher = ada.socket().watch(games[0])
    (tmp_path / "hold").touch()
    (tmp_path / "syncs").write_text("")
    with ThreadPoolExecutor(len(games)) as threads:
        try:
            moves = [threads.submit(ada.move, game, 4) for game in games]
            until(lambda: moves_stored() == len(games))
            assert ada.get("/").status == ada.get("/healthz").status == 200
            assert not any(move.done() for move in moves)
            assert watcher.received("state") == []
        finally:
            (tmp_path / "hold").unlink()
    assert all(move.result()["moves"] == [4] for move in moves)
    assert watcher.expect("state")["moves"] == [4]
    assert (tmp_path / "syncs").read_text() in (".", "..")


def test_a_move_whose_sync_fails_is_refused_and_the_log_is_not_trusted_again(server, tmp_path):
    ada = Client(server.url).sign_up()
    game = ada.new_game("me", "me")
    watcher = ada.socket().watch(game)
    (tmp_path / "fail").touch()
    assert ada.refusal(game, "move", cell=4, version=game["version"]) == "unavailable"
    assert "Input/output error" in server.log
    (tmp_path / "fail").unlink()
    assert ada.move(game, 4)["moves"] == watcher.expect("state")["moves"] == [4]
    server.kill()
    (tmp_path / "ttt.sqlite3-wal").unlink()
    assert "[4," in sql(server.database, "SELECT data FROM games")[0][0]


def test_a_long_log_is_emptied(tmp_path):
    path = tmp_path / "ttt.sqlite3"
    with closing(open_to_serve(str(path))) as database:
        sql(path, f"CREATE TABLE filling AS SELECT zeroblob({MOST_BYTES})")
        sql(path, "PRAGMA wal_checkpoint(TRUNCATE)")
        ada = identity.create(database, "Ada")
        sql(path, "DROP TABLE filling")
        assert beside(path, "-wal").stat().st_size > MOST_BYTES
        until(lambda: database.tend(0) or beside(path, "-wal").stat().st_size < 10_000)
        assert identity.identify(database, ada["token"]) == ada["id"]
