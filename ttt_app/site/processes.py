"""The child processes that searches run in, so that no game waits while a bot thinks.

The server talks to each over a socket on loopback. On Windows, a pipe would block the event loop.
"""

import logging
import os
import pickle
import secrets
import socket
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from ttt.words import t
from ttt_app.refusal import RefusedError
from ttt_app.site.child import PASSWORD

T = TypeVar("T")
log = logging.getLogger(__name__)

# Ctrl-C is the server's to handle, and a move between people matters more than a deeper search.
if sys.platform == "win32":
    _APART: dict[str, Any] = {
        "creationflags": subprocess.CREATE_NEW_PROCESS_GROUP
        | subprocess.BELOW_NORMAL_PRIORITY_CLASS
    }
else:
    # Not a new session: Linux shares the CPU equally among those, which would undo `nice`.
    _APART: dict[str, Any] = {"process_group": 0}


class Processes:
    """A child starts when all the others are busy, and in place of one that dies."""

    def __init__(self) -> None:
        self._all: set[_Child] = set()
        self._idle: list[_Child] = []
        self._closed = False

    def call(self, function: Callable[..., T], *arguments: object) -> T:
        request = pickle.dumps((function, arguments))
        for is_retry in (False, True):
            if self._closed:
                break
            child = self._idle.pop() if self._idle and not is_retry else _Child()
            self._all.add(child)
            try:
                result: T = child.answer(request)
            except (OSError, EOFError, pickle.UnpicklingError) as error:
                if not self._closed:
                    log.warning("A search process ended (%r) and will be replaced", error)
                child.end()
                self._all.remove(child)
            else:
                self._idle.append(child)
                return result
        raise RefusedError("unavailable", t("The search failed. Try again."))

    def close(self) -> None:
        self._closed = True
        processes = [child.process for child in self._all if child.process]
        for process in processes:
            process.kill()
        # On a busy machine, a child of low priority can be slow even to die.
        with suppress(subprocess.TimeoutExpired):
            for process in processes:
                process.wait(0.2)


class _Child:
    """It starts with its first request."""

    def __init__(self) -> None:
        self.process: subprocess.Popen[bytes] | None = None
        self._wire: socket.socket | None = None

    def answer(self, request: bytes) -> Any:
        self._wire = self._wire or self._start()
        self._wire.sendall(request)
        with self._wire.makefile("rb") as reply:
            return pickle.load(reply)

    def end(self) -> None:
        if self._wire:
            self._wire.close()
        if self.process:
            self.process.kill()
            self.process.wait()

    def _start(self) -> socket.socket:
        password = secrets.token_hex()
        with socket.create_server(("127.0.0.1", 0)) as door:
            self.process = subprocess.Popen(
                [sys.executable, "-m", "ttt_app.site.child", str(door.getsockname()[1])],
                stdin=subprocess.DEVNULL,
                cwd=Path(__file__).parents[2],  # finds this copy, installed or not
                env={**os.environ, PASSWORD: password},
                **_APART,
            )
            door.settimeout(0.1)
            while self.process.poll() is None:
                with suppress(TimeoutError):
                    wire, _address = door.accept()
                    if _gives(wire, password.encode()):
                        return wire
                    wire.close()
        raise EOFError


def _gives(wire: socket.socket, password: bytes) -> bool:
    """Any program on this machine could connect, and unpickling trusts whatever it reads."""
    with suppress(OSError):
        wire.settimeout(5)
        said = wire.recv(len(password))
        wire.settimeout(None)
        return secrets.compare_digest(said, password)
    return False
