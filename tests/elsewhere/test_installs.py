"""Other ways to install it, each in a clean environment. They need the package index."""

import json
import re
import shutil
import subprocess
import sys
import tomllib
import venv

import psutil
import pytest

from tests.harness import ENVIRONMENT, ROOT
from tests.harness.client import X_WINS, Client, is_over, play, start
from tests.harness.databases import REDIS, fresh_database, needs_services
from tests.harness.server import PATIENCE, Server, is_listening, reserved_port, until

EXTRAS = ("postgres", "redis", "gevent")


def plays(url):
    """A page, a game between people on sockets, and a move from a search process."""
    ada, bob = (Client(url).sign_up() for _ in range(2))
    game = start(ada, bob)
    page = ada.request("GET", f"/g/{game['id']}", headers={"Accept-Encoding": "gzip"})
    assert (page.status, page.headers["Content-Encoding"]) == (200, "gzip")
    sockets = [ada.socket().watch(game), bob.socket().watch(game)]
    play(game, sockets, X_WINS)
    assert sockets[1].expect("state", is_over)["outcome"]["winner"] == "X"
    assert ada.wait_for(ada.new_game("mcts", "me", size=9), lambda state: state["moves"])


@needs_services
def test_the_lowest_versions_allowed_play_on_both_runtimes_and_databases(tmp_path):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    ranges = sum(map(project["optional-dependencies"].get, EXTRAS), project["dependencies"])
    lowest = [each.partition(",")[0].replace(">=", "==") for each in ranges]
    assert all("==" in each for each in lowest)
    venv.create(tmp_path / "venv", symlinks=True)
    python, ttt = (tmp_path / "venv" / "bin" / name for name in ("python", "ttt"))
    pip = (sys.executable, "-m", "pip", "--python", python, "install", "--quiet", "--no-compile")
    subprocess.check_call([*pip, f"{ROOT}[{','.join(EXTRAS)}]", *lowest])

    with Server(tmp_path, command=[ttt]) as server:
        plays(server.url)
    flags = ("--runtime", "gevent", "--redis", REDIS)
    with (
        fresh_database(tmp_path) as database,
        Server(tmp_path, *flags, database=database, command=[ttt]) as server,
    ):
        plays(server.url)


@pytest.fixture
def port():
    with reserved_port() as port:
        yield port


def test_the_dockerfiles_commands_install_start_and_check_it(port, tmp_path):
    """No image is built: a virtual environment and two folders stand in for one."""
    text = (ROOT / "Dockerfile").read_text().replace("/data", str(tmp_path / "data"))
    [install] = re.findall(r"^RUN (pip .*)", text, re.MULTILINE)
    steps = dict(re.findall(r"^([A-Z]+) (.*)", text, re.MULTILINE))
    assert "VOLUME" not in steps  # some hosting services refuse it
    source = tmp_path / "src"
    source.mkdir()
    for name in re.findall(r"^!(.*)", (ROOT / ".dockerignore").read_text(), re.MULTILINE):
        (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, source / name)
    venv.create(tmp_path / "venv", symlinks=True, with_pip=True)
    environment = ENVIRONMENT | dict(each.split("=") for each in steps["ENV"].split())
    environment |= {"PORT": str(port), "TTT_HOST": "127.0.0.1", "no_proxy": "127.0.0.1"}
    environment |= {"PATH": f"{tmp_path}/venv/bin:{ENVIRONMENT['PATH']}", "PYTHONPATH": ""}
    subprocess.check_call(f"{install} --no-compile", shell=True, cwd=source, env=environment)
    shutil.rmtree(source)

    def is_healthy():
        check = steps["HEALTHCHECK"].removeprefix("CMD ")
        return subprocess.call(check, shell=True, env=environment, stderr=subprocess.DEVNULL) == 0

    assert not is_healthy()
    with psutil.Popen(json.loads(steps["CMD"]), cwd=tmp_path, env=environment) as server:
        try:
            until(lambda: is_listening(port))
            assert is_healthy()
            plays(f"http://127.0.0.1:{port}")
            (tmp_path / steps["WORKDIR"] / "ttt.sqlite3").unlink()
            until(lambda: not is_healthy())
        finally:
            server.terminate()
        assert server.wait(PATIENCE) == 0  # so the signal reached it, and not a shell
