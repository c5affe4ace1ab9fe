"""Servers forked from a process that has done their imports, which are most of a start."""

import gc
import json
import os
import subprocess
import sys
import threading
from functools import cache
from importlib import import_module
from pathlib import Path

import psutil

from tests.harness import ENVIRONMENT, ROOT

_asking = threading.Lock()


class Fork(psutil.Process):
    """Runs `script`, and then `ttt` with these arguments, appending its output to two files."""

    def __init__(self, arguments, folder, stdout, stderr, script=""):
        arguments = list(map(str, arguments))
        self._runtime = "gevent" if "gevent" in arguments else "eventlet"
        self._status = None
        super().__init__(_ask(self._runtime, [arguments, folder, stdout, stderr, script]))

    def wait(self):
        """The exit status, which only its parent can learn. Ask once it has ended."""
        if self._status is None:
            self._status = _ask(self._runtime, {"pid": self.pid})
        return self._status


def _ask(runtime, request):
    with _asking:
        parent = _parent(runtime)
        print(json.dumps(request, default=str), file=parent.stdin, flush=True)
        return int(parent.stdout.readline())


@cache
def _parent(runtime):
    """It ends with the tests, when its input closes."""
    command, pipe = [sys.executable, "-m", __name__, runtime], subprocess.PIPE
    return subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True, cwd=ROOT, env=ENVIRONMENT)


def _fork_on_request(runtime):
    gc.disable()
    from ttt_app import cli, transport

    wait = os.waitpid  # before gevent replaces it
    transport.runtime.patch(runtime)
    import_module("ttt_app.server")
    import_module("ttt_app.languages").every_language()
    gc.freeze()
    gc.enable()
    for request in map(json.loads, sys.stdin.buffer):
        if isinstance(request, dict):
            print(os.waitstatus_to_exitcode(wait(request["pid"], 0)[1]), flush=True)
        elif pid := os.fork():
            print(pid, flush=True)
        else:
            arguments, folder, stdout, stderr, script = request
            if runtime == "eventlet":
                import_module("eventlet.hubs").use_hub()  # an event loop of its own
            os.chdir(folder)
            for stream, path in ((sys.stdout, stdout), (sys.stderr, stderr)):
                with Path(path).open("a") as output:
                    os.dup2(output.fileno(), stream.fileno())
            exec(script, {})
            cli.main(arguments)


if __name__ == "__main__":
    _fork_on_request(sys.argv[1])
