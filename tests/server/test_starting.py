"""The flags of `ttt serve`, and the one line that it gives when it cannot start."""

import os
import socket
import subprocess
import sys
from contextlib import closing
from dataclasses import fields

import pytest
from click.testing import CliRunner

from tests.harness import ROOT
from tests.harness.client import Client
from tests.harness.databases import sql
from tests.harness.forks import Fork
from tests.harness.server import PATIENCE, Server, ended
from ttt_app import __version__
from ttt_app.cli import main
from ttt_app.server import start_line
from ttt_app.settings import Settings, SetupError
from ttt_app.store.opening import open_to_serve


@pytest.fixture
def failure(tmp_path_factory):
    """All that a server says when it cannot start."""

    def failure(*flags):
        folder = tmp_path_factory.mktemp("output")
        stdout, stderr = folder / "stdout", folder / "stderr"
        status = ended(Fork(["serve", "--port", "0", *flags], folder, stdout, stderr))
        assert (status, stdout.read_text()) == (2, "")
        [line] = stderr.read_text().splitlines()
        return line

    return failure


@pytest.fixture
def dead_port():
    """Held, so that nothing else can listen on it."""
    with socket.socket() as holder:
        holder.bind(("127.0.0.1", 0))
        yield holder.getsockname()[1]


@pytest.fixture
def settings_for(monkeypatch):
    """What the server would be started with."""
    started = []
    monkeypatch.setattr("ttt_app.transport.runtime.patch", lambda _runtime: None)
    monkeypatch.setattr("ttt_app.server.run", lambda settings, _say: started.append(settings))
    for name in [name for name in os.environ if name.startswith("TTT_")]:
        monkeypatch.delenv(name)

    def settings_for(*flags, **environment):
        result = CliRunner().invoke(main, ["serve", *flags], env=environment)
        return started.pop() if started else result

    return settings_for


def test_a_port_in_use_by_another_server(failure, server, tmp_path):
    line = failure("--port", str(server.port), "--database", tmp_path / "new.sqlite3")
    assert f"port {server.port}: address already in use. Choose another --port" in line
    assert list(tmp_path.iterdir()) == []


def test_a_second_server_on_one_file_is_refused_until_the_first_is_gone(failure, tmp_path):
    with Server(tmp_path) as first:
        ada = Client(first.url).sign_up()
        watcher = ada.socket().watch(game := ada.new_game("me", "me"))
        (tmp_path / "link").symlink_to(first.database)
        assert "another ttt is serving" in failure("--database", tmp_path / "link")
        for command in (["backup", str(tmp_path / "copy")], ["reset-name", ada.id]):
            assert CliRunner().invoke(main, [*command, "--database", first.database]).exit_code == 0
        assert watcher.move(game, 4)["moves"] == [4]
        first.kill()
        first.start()
        assert ada.read(game)["moves"] == [4]


def test_servers_with_redis_may_share_a_file_but_not_with_one_that_has_none(tmp_path):
    path = str(tmp_path / "ttt.sqlite3")
    with (
        closing(open_to_serve(path, alone=False)),
        closing(open_to_serve(path, alone=False)),
        pytest.raises(SetupError, match="give both --redis"),
    ):
        open_to_serve(path, alone=True)


def test_a_file_that_is_no_database(failure, tmp_path):
    path = tmp_path / "notes.txt"
    path.write_text("Buy milk.\n" * 100)
    assert f"cannot use the database {path}: file is not a database" in failure("--database", path)
    assert path.read_text() == "Buy milk.\n" * 100


@pytest.mark.parametrize("scheme", ["postgresql+psycopg", "postgres"])
def test_postgresql_that_is_not_there_and_its_password_stays_unsaid(failure, dead_port, scheme):
    line = failure("--database", f"{scheme}://ttt:hunter2@127.0.0.1:{dead_port}/ttt")
    assert "PostgreSQL needs its extra" in line or "Connection refused" in line
    assert "hunter2" not in line


def test_redis_that_is_not_there_and_its_password_stays_unsaid(failure, tmp_path, dead_port):
    redis = f"redis://:hunter2@127.0.0.1:{dead_port}"
    line = failure("--database", tmp_path / "new.sqlite3", "--redis", redis)
    assert "redis" in line.lower()
    assert "hunter2" not in line


@pytest.mark.parametrize(
    ("location", "cause"),
    [
        ("{folder}", "unable to open"),
        ("{folder}/other.db/ttt.sqlite3", "exists"),
        ("{folder}/other.db", "belongs to another program"),
        ("sqlite://", "must be a SQLite file or PostgreSQL"),
        ("mysql://127.0.0.1/ttt", "must be a SQLite file or PostgreSQL"),
        ("://", "malformed"),
    ],
)
def test_an_unusable_database_is_named_with_its_cause(tmp_path, location, cause):
    sql(tmp_path / "other.db", "CREATE TABLE recipes (name TEXT)")
    with pytest.raises(SetupError, match=cause):
        open_to_serve(location.format(folder=tmp_path))


def test_a_database_from_a_newer_version_is_refused_untouched(failure, database, tmp_path):
    def contents():
        rows = [sql(database, f"SELECT * FROM {name}") for name in ("alembic_version", "uptime")]
        return rows, {path.name: path.read_bytes() for path in tmp_path.iterdir()}

    sql(database, "UPDATE alembic_version SET version_num = '9999'")
    before = contents()
    assert "a newer version of ttt wrote it" in failure("--database", database)
    assert contents() == before


def test_by_default_it_is_private_and_limited_and_keeps_games_in_the_data_folder(settings_for):
    settings = settings_for()
    private = {"host": "127.0.0.1", "public_url": None, "no_rate_limits": False}
    assert settings == Settings(settings.database, port=8000, trusted_proxies=0, **private)
    assert settings.database.endswith(f"ttt{os.sep}ttt.sqlite3")
    assert not settings.database.startswith((str(ROOT), sys.prefix))


def test_each_flag_is_also_an_environment_variable(settings_for):
    origins = ("https://b.test", "https://c.test")
    access = ("https://a.test", "open", True, origins)
    chosen = Settings("a.db", "::1", 81, *access, 2, 9, True, 1, "redis://a", "gevent")
    variables = {f"TTT_{f.name.upper()}": str(getattr(chosen, f.name)) for f in fields(Settings)}
    variables["TTT_PUSH_ORIGIN"] = " ".join(origins)
    assert settings_for(**variables) == chosen
    assert settings_for("--port", "82", **variables).port == 82


def test_a_public_url_is_kept_as_browsers_write_an_origin(settings_for):
    assert settings_for("--public-url", "HTTPS://A.test:443/").public_url == "https://a.test"


@pytest.mark.parametrize(
    "flags",
    [
        "--port 70000",
        "--bot-delay -1",
        "--claim-after nan",
        "--trusted-proxies -1",
        "--public-url a.test",
        "--public-url https://a.test/games",
        "--runtime threads",
    ],
)
def test_an_impossible_value_names_its_flag(settings_for, flags):
    result = settings_for(*flags.split())
    assert result.exit_code == 2
    assert flags.split()[0] in result.stderr.splitlines()[-1]


def test_variables_that_may_be_another_programs_are_left_alone(settings_for):
    assert settings_for(DATABASE_URL="postgres://127.0.0.1/shop", PORT="81") == settings_for()


def test_it_gives_its_version():
    assert CliRunner().invoke(main, ["--version"]).output == f"ttt {__version__}\n"


def test_the_start_line_gives_the_version_and_where_the_games_are(tmp_path):
    with Server(tmp_path, database="games.sqlite3") as server:
        assert f"Version {__version__} keeps its games in {tmp_path}/games.sqlite3" in server.log


def test_the_start_line_tells_of_an_unused_database_url_and_shows_no_password(monkeypatch):
    url = "postgres://ttt:hunter2@127.0.0.1/ttt?password=hunter2"
    monkeypatch.setenv("DATABASE_URL", url)
    used, unused = start_line(Settings(url)), start_line(Settings("games.sqlite3"))
    assert used.endswith("its games in postgresql://ttt:***@127.0.0.1/ttt")
    assert "DATABASE_URL is set, but unused" in unused
    assert "hunter2" not in used + unused


def test_flask_run_says_what_to_run():
    command = [sys.executable, "-m", "flask", "run", "--port", "0"]
    result = subprocess.run(command, capture_output=True, text=True, cwd=ROOT, timeout=PATIENCE)
    [line] = (result.stdout + result.stderr).splitlines()
    assert (result.returncode, "`python app.py`" in line) == (1, True)


def test_a_start_is_one_line_even_with_a_lock_that_eventlet_cannot_reach(tmp_path):
    """Python 3.14 has such a lock. eventlet says nothing of one while it sees pytest's variable."""
    script = "import os, threading; os.environ.pop('PYTEST_CURRENT_TEST', None)"
    script += f"; import sys; sys.path.insert(0, {str(ROOT)!r}); held = (threading.RLock(),)"
    script += "; from ttt_app.cli import main; main()"
    with Server(tmp_path, command=[sys.executable, "-c", script]) as server:
        assert len(server.log.splitlines()) == 1
