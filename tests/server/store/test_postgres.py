"""PostgreSQL as hosts provide it: by their kind of address, behind a pooler, and under a crowd."""

import os
import resource
import shutil
import socket
import subprocess
from contextlib import ExitStack, contextmanager

import pytest
from sqlalchemy import make_url

from tests.harness.client import X_WINS, Client, at_once, is_over, play, start
from tests.harness.databases import connect, needs_services, postgres_database, sql
from tests.harness.server import is_listening, reserved_port, until
from ttt_app.settings import SetupError
from ttt_app.store.opening import open_to_serve
from ttt_app.transport.runtime import RUNTIMES

pytestmark = needs_services
PGBOUNCER = shutil.which("pgbouncer") or shutil.which("pgbouncer", path="/usr/sbin")


def play_a_game(url):
    ada, bob = (Client(url).sign_up() for _ in range(2))
    return play(start(ada, bob), [ada, bob], X_WINS)


@contextmanager
def pgbouncer(folder, port, database):
    """In its strictest usual mode, where each transaction may get another connection."""
    url = make_url(database)
    password = f"password={url.password}" if url.password else ""
    (folder / "pgbouncer.ini").write_text(f"""
[databases]
* = host={url.host} port={url.port or 5432} user={url.username} {password}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {port}
unix_socket_dir =
auth_type = any
pool_mode = transaction
default_pool_size = 3
server_round_robin = 1
""")
    not_root = ["--user", "nobody"] if os.geteuid() == 0 else []
    with subprocess.Popen([PGBOUNCER, "--quiet", *not_root, folder / "pgbouncer.ini"]) as process:
        try:
            until(lambda: is_listening(port))
            yield url.set(host="127.0.0.1", port=port).render_as_string(hide_password=False)
        finally:
            process.kill()


def test_the_address_that_a_hosting_service_gives(serve, database):
    given = "postgres://" + database.partition("://")[2] + "?sslmode=prefer"
    assert is_over(play_a_game(serve(database=given).url))


@pytest.mark.skipif(not PGBOUNCER, reason="needs pgbouncer")
def test_through_pgbouncer_games_are_played_and_a_lock_is_still_given_up_on(
    serve, database, tmp_path
):
    with reserved_port() as port, pgbouncer(tmp_path, port, database) as pooled:
        server = serve(database=pooled)
        assert all(map(is_over, at_once(play_a_game, [server.url] * 8)))
        ada = Client(server.url).sign_up()
        game = ada.new_game("me", "me")
        with connect(database) as rival:
            rival.exec_driver_sql("BEGIN; SELECT * FROM games FOR UPDATE")
            assert ada.refusal(game, "resign") == "unavailable"
        assert "lock timeout" in server.log
        server.stop()


@pytest.mark.parametrize("runtime", RUNTIMES)
def test_more_connections_than_select_can_watch(serve, runtime):
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, 2048), hard))
    server = serve("--no-rate-limits", "--runtime", runtime)
    with ExitStack() as crowd:
        for _ in range(1100):
            crowd.enter_context(socket.create_connection(("127.0.0.1", server.port)))
        until(lambda: server.process.num_fds() > 1100)
        replies = at_once(lambda _: Client(server.url).post("/api/players"), range(60))
    assert {reply.status for reply in replies} == {201}


def encoded(encoding):
    return postgres_database(f"ENCODING {encoding} LOCALE 'C' TEMPLATE template0")


def test_a_database_with_no_encoding_keeps_any_name(serve):
    with encoded("SQL_ASCII") as database:
        server = serve(database=database)
        assert Client(server.url).sign_up("Zoë 李").profile()["name"] == "Zoë 李"
        assert is_over(play_a_game(server.url))
        server.stop()


def test_one_whose_encoding_would_lose_names_is_refused():
    with encoded("LATIN1") as database, pytest.raises(SetupError, match=r"LATIN1.*ENCODING 'UTF8'"):
        open_to_serve(database)


def test_clocks_run_on_two_servers_whose_own_differ(serve, database):
    patient = "from ttt_app.site import uptime; uptime.GAP_SECONDS = 600"  # a stall is no outage
    ahead = f"{patient}; import time; real = time.time; time.time = lambda: real() + 3600"
    ada, bob = (Client(serve(script=each).url).sign_up() for each in (patient, ahead))
    [(before,)] = sql(database, "SELECT downtime FROM uptime")
    game = play(start(ada, bob, clock={"seconds": 600}), [ada, bob], [4, 0])
    assert min(game["clock"]["remaining_ms"].values()) > 500_000
    game = ada.move(start(ada, bob, clock={"seconds": 1}), 4)
    assert bob.wait_for(game, is_over)["outcome"]["reason"] == "timeout"
    assert sql(database, "SELECT downtime FROM uptime") == [(before,)]
