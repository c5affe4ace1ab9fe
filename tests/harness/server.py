"""`ttt serve` in a process of its own, which a test may kill and start again."""

import re
import signal
import socket
import time
from contextlib import ExitStack, contextmanager, suppress

import psutil

from tests.harness import ENVIRONMENT
from tests.harness.forks import Fork

PATIENCE = 30  # seconds; only a failing test waits this long


def until(condition, seconds=PATIENCE):
    """Wait for `condition()` to be true, and return its value."""
    began = time.monotonic()
    while not (value := condition()):
        waited = time.monotonic() - began
        assert waited < seconds, "the condition never came true"
        time.sleep(min(0.005 + waited / 4, 0.1))  # asking takes the CPU from what is awaited
    return value


@contextmanager
def reserved_port():
    """One that the system gives to nobody else, even while the server that uses it is down."""
    with socket.socket() as holder:  # a server can bind beside it, since it never listens
        holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        holder.bind(("", 0))
        yield holder.getsockname()[1]


def is_listening(port):
    with suppress(ConnectionError), socket.create_connection(("127.0.0.1", port)):
        return True
    return False


def is_running(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE
    return False


def ended(process):
    """Wait for its exit status."""
    until(lambda: not is_running(process))
    return process.wait()


class Server:
    """It is forked, and runs any `script` first, unless it has a `command` of its own."""

    def __init__(self, folder, *flags, database=None, script="", command=None):
        self.database = str(database or folder / "ttt.sqlite3")
        self._holding = ExitStack()
        self.port = self._holding.enter_context(reserved_port())
        self.process = None
        self._script, self._command = script, command
        self.flags = ["--database", self.database, "--bot-delay", "0", *flags]
        self._folder = folder
        self._log = folder / f"server-{id(self)}.log"

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def log(self):
        return self._log.read_text()

    def start(self):
        arguments = ["serve", "--port", str(self.port), *self.flags]
        with self._log.open("a") as log:
            earlier = log.tell()
            if self._command:
                options = {"stdout": log, "stderr": log, "cwd": self._folder, "env": ENVIRONMENT}
                self.process = psutil.Popen([*self._command, *arguments], **options)
            else:
                self.process = Fork(arguments, self._folder, self._log, self._log, self._script)

        def announced():
            assert is_running(self.process), self.log
            return re.search(r"ready at http://[^ ]+:(\d+)", self.log[earlier:])

        self.port = int(until(announced)[1])
        return self

    def stop(self, how=signal.SIGTERM):
        """The exit status."""
        with suppress(psutil.NoSuchProcess):
            self.process.send_signal(how)
        return ended(self.process)

    def kill(self):
        self.stop(signal.SIGKILL)

    def __enter__(self):
        return self.start()

    def __exit__(self, *_error):
        self.stop()
        self._holding.close()
        assert "Traceback" not in self.log, self.log
