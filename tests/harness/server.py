"""`ttt serve` in a process of its own, which a test may kill and start again."""

import re
import signal
import socket
import sys
import time
from contextlib import suppress

import psutil

from tests.harness import ENVIRONMENT, ROOT
from tests.harness.forks import fork

APP = (sys.executable, ROOT / "app.py")
PATIENCE = 30  # seconds; only a failing test waits this long


def until(condition, seconds=PATIENCE):
    """Wait for `condition()` to be true, and return its value."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "the condition never came true"
        time.sleep(0.02)
    return value


def python_after(script):
    """The `ttt` command, in a process that has first run this script."""
    start = f"import sys; sys.path.insert(0, {str(ROOT)!r}); from ttt_app.cli import main; main()"
    return [sys.executable, "-c", f"{script}\n{start}"]


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def is_listening(port):
    with suppress(ConnectionError), socket.create_connection(("127.0.0.1", port)):
        return True
    return False


def is_running(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE
    return False


class Server:
    """Its port is chosen at the first start, and kept for every later one.

    It is forked, unless it has a `command` or a `--runtime` of its own.
    """

    def __init__(self, folder, *flags, database=None, command=None):
        self.database = str(database or folder / "ttt.sqlite3")
        self.port = 0
        self.process = None
        self._command = command or (APP if "--runtime" in flags else None)
        self._arguments = ["serve", "--database", self.database, "--bot-delay", "0", *flags]
        self._folder = folder
        self._log = folder / f"server-{id(self)}.log"

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def log(self):
        return self._log.read_text()

    def start(self):
        arguments = [*self._arguments, "--port", str(self.port)]
        with self._log.open("a") as log:
            earlier = log.tell()
            if self._command:
                options = {"stdout": log, "stderr": log, "cwd": self._folder, "env": ENVIRONMENT}
                self.process = psutil.Popen([*self._command, *arguments], **options)
            else:
                self.process = fork(arguments, self._folder, self._log)

        def announced():
            assert is_running(self.process), self.log
            return re.search(r"ready at http://[^ ]+:(\d+)", self.log[earlier:])

        self.port = int(until(announced)[1])
        return self

    def stop(self, how=signal.SIGTERM):
        """The exit status, unless it was forked."""
        with suppress(psutil.NoSuchProcess):
            self.process.send_signal(how)
        return self.process.wait(PATIENCE)

    def kill(self):
        self.stop(signal.SIGKILL)

    def __enter__(self):
        return self.start()

    def __exit__(self, *_error):
        self.stop()
        assert "Traceback" not in self.log, self.log
