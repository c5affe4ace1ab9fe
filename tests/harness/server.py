"""`ttt serve` in a process of its own, which a test may kill and start again."""

import os
import re
import signal
import subprocess
import sys
import time
from pathlib import Path

ROOT = Path(__file__).parents[2]
PATIENCE = 30  # seconds; only a failing test waits this long


def until(condition, seconds=PATIENCE):
    """Wait for `condition()` to be true, and return its value."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "the condition never came true"
        time.sleep(0.02)
    return value


class Server:
    """Its port is chosen at the first start, and kept for every later one."""

    def __init__(self, folder, *flags, database=None, command=(sys.executable, ROOT / "app.py")):
        self.database = str(database or folder / "ttt.sqlite3")
        self.port = 0
        self.process = None
        self._command = [*command, "serve", "--database", self.database, "--bot-delay", "0", *flags]
        self._folder = folder
        self._log = folder / f"server-{id(self)}.log"

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def log(self):
        return self._log.read_text()

    def start(self):
        environment = {key: text for key, text in os.environ.items() if not key.startswith("TTT_")}
        with self._log.open("a") as log:
            earlier = log.tell()
            self.process = subprocess.Popen(
                [*self._command, "--port", str(self.port)],
                stdout=log,
                stderr=log,
                cwd=self._folder,
                env=environment,
            )

        def announced():
            assert self.process.poll() is None, self.log
            return re.search(r"ready at http://[^ ]+:(\d+)", self.log[earlier:])

        self.port = int(until(announced)[1])
        return self

    def stop(self, how=signal.SIGTERM):
        """The exit status."""
        self.process.send_signal(how)
        return self.process.wait(PATIENCE)

    def kill(self):
        self.stop(signal.SIGKILL)

    def __enter__(self):
        return self.start()

    def __exit__(self, *_error):
        self.stop()
        assert "Traceback" not in self.log, self.log
