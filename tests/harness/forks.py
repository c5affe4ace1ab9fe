"""Servers forked from one process that has done their imports, which are most of a start."""

import gc
import json
import os
import signal
import subprocess
import sys
from functools import cache
from pathlib import Path

import psutil

from tests.harness import ENVIRONMENT, ROOT


def fork(arguments, folder, log):
    """A process that runs `ttt` with these arguments. Its exit status cannot be had."""
    parent = _parent()
    print(json.dumps([arguments, str(folder), str(log)]), file=parent.stdin, flush=True)
    return psutil.Process(int(parent.stdout.readline()))


@cache
def _parent():
    """It ends with the tests, when its input closes."""
    command, pipe = [sys.executable, "-m", __name__], subprocess.PIPE
    return subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True, cwd=ROOT, env=ENVIRONMENT)


def _fork_on_request():
    from ttt_app import cli
    from ttt_app.transport import runtime

    gc.disable()
    runtime.patch("eventlet")
    from eventlet import hubs

    import ttt_app.server  # noqa: F401

    gc.freeze()
    gc.enable()
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)  # so that a server that ends leaves no zombie
    for request in sys.stdin.buffer:
        if pid := os.fork():
            print(pid, flush=True)
            continue
        arguments, folder, log = json.loads(request)
        signal.signal(signal.SIGCHLD, signal.SIG_DFL)
        hubs.use_hub()  # an event loop of its own
        os.chdir(folder)
        with Path(log).open("a") as output:
            for stream in (sys.stdout, sys.stderr):
                os.dup2(output.fileno(), stream.fileno())
        cli.main(arguments)


if __name__ == "__main__":
    _fork_on_request()
