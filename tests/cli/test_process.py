"""What only a real process shows: its imports, its streams, signals and exit statuses."""

import os
import select
import signal
import subprocess
import sys
from pathlib import Path
from subprocess import PIPE

import pytest

from ttt_app.cli import main

ROOT = Path(__file__).parents[2]
APP = [sys.executable, str(ROOT / "app.py")]
SERVER_MODULES = {
    *("flask", "flask_socketio", "eventlet", "gevent", "sqlalchemy", "alembic"),
    *("ttt_app.server", "ttt_app.web", "ttt_app.games", "ttt_app.store"),
}
EVERY_TERMINAL_COMMAND = """
import sys
from ttt_app.cli import main
for line in ("play --x easy", "demo", "referee XXX OO. ...", "analyse", "odds",
             "tournament easy hard", "--help"):
    main(line.split(), standalone_mode=False)
print(*sys.modules)
"""


def run(command, **options):
    return subprocess.run(command, capture_output=True, text=True, timeout=60, **options)


def run_with_input_closed(*arguments):
    return run(["sh", "-c", 'exec "$@" <&-', "sh", *APP, *arguments])


def test_the_terminal_commands_never_import_the_server():
    result = run([sys.executable, "-c", EVERY_TERMINAL_COMMAND], cwd=ROOT, check=True)
    imported = set(result.stdout.splitlines()[-1].split())
    assert "ttt.contests.league" in imported
    assert not imported & SERVER_MODULES


def test_demo_runs_with_standard_input_closed():
    result = run_with_input_closed("demo")
    assert (result.returncode, result.stderr) == (0, "")
    assert result.stdout.endswith("X wins\n")


@pytest.mark.parametrize("command", ["play", "referee"])
def test_a_command_that_needs_input_says_in_one_line_that_there_is_none(command):
    result = run_with_input_closed(command)
    assert result.returncode == 2
    assert len(result.stderr.splitlines()) == 1


def test_ctrl_c_at_the_prompt_gives_130_and_no_traceback():
    def listen_for_ctrl_c():  # a shell's background job inherits an order to ignore it
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    pipes = {"stdin": PIPE, "stdout": PIPE, "stderr": PIPE}
    with subprocess.Popen([*APP, "play"], **pipes, preexec_fn=listen_for_ctrl_c) as process:
        shown = b""
        while not shown.endswith(b"X to move: "):
            more = process.stdout.read1()
            assert more
            shown += more
        process.send_signal(signal.SIGINT)
        assert process.wait(timeout=60) == 130
        assert not process.stderr.read().strip()


@pytest.mark.parametrize(
    "board", [b"XXX\nOO.\n...\n\n", b"XXXOO....\n" * 10_100], ids=["a board", "an endless list"]
)
def test_the_referee_prints_verdicts_before_its_input_has_ended(board):
    with subprocess.Popen([*APP, "referee"], stdin=PIPE, stdout=PIPE) as process:
        process.stdin.write(board)
        process.stdin.flush()
        assert select.select([process.stdout], [], [], 60)[0]
        assert process.stdout.readline() == b"X\n"
        process.communicate()


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the cap")
def test_the_referee_refuses_an_endless_line_within_256_mb():
    endless = 'ulimit -v 262144; yes X | tr -d "\\n" | "$@"'
    result = run(["sh", "-c", endless, "sh", *APP, "referee"])
    assert result.returncode == 2
    assert result.stderr.startswith("Error: line 1: a line or a list can have 1,000,000 characters")


def test_output_that_nobody_reads_gives_no_traceback():
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer) as output:
        result = subprocess.run([*APP, "demo"], stdout=output, stderr=PIPE, timeout=60)
    assert result.stderr == b""


def test_a_character_that_the_terminal_cannot_carry_does_not_stop_the_game():
    ascii_only = os.environ | {"PYTHONIOENCODING": "ascii"}
    result = run([*APP, "play"], input="é\nquit\n", encoding="utf-8", env=ascii_only)
    assert result.returncode == 0
    assert "is not a cell" in result.stderr


@pytest.mark.parametrize("line", ["", "--port 1234"])
def test_with_no_command_it_serves(ttt, monkeypatch, line):
    ports = []
    monkeypatch.delenv("TTT_PORT", raising=False)
    monkeypatch.setattr(main.commands["serve"], "callback", lambda port, **_: ports.append(port))
    ttt(line)
    assert ports == [1234 if line else 8000]


@pytest.mark.parametrize("name", ["play", "demo", "referee", "analyse", "odds", "tournament"])
def test_each_command_is_listed_and_explains_its_options(ttt, name):
    assert f"  {name} " in ttt("--help").stdout
    assert ttt(f"{name} --help").stdout.startswith(f"Usage: ttt {name} ")
    options = [each for each in main.commands[name].params if each.param_type_name == "option"]
    assert all(option.help for option in options)
