"""The servers under test, each in a process of its own on loopback, with a fresh store."""

import asyncio
import os
import re
import subprocess
import sys
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import psutil
from aiohttp import ClientSession, DummyCookieJar, TCPConnector

ROOT = Path(__file__).parents[2]
PEER = ROOT / "bench" / "boardgame"

Headers = dict[str, str]


@dataclass
class Server:
    url: str
    process: psutil.Process
    http: ClientSession

    def cpu(self) -> float:
        """The seconds used so far by all of its threads, in user and kernel mode."""
        times = self.process.cpu_times()
        return float(times.user + times.system)

    def memory(self) -> int:
        """Resident bytes."""
        return int(self.process.memory_info().rss)

    async def post(self, path: str, body: object, headers: Headers | None = None) -> Any:
        async with self.http.post(path, json=body, headers=headers) as reply:
            return await reply.json()


@asynccontextmanager
async def ttt(
    database: Path | None = None, limits: bool = False, under: Sequence[str] = ()
) -> AsyncIterator[Server]:
    """With `limits`, it trusts X-Forwarded-For, so that one generator can be many addresses."""
    with TemporaryDirectory() as folder:
        command = [*under, sys.executable, ROOT / "app.py", "serve", "--port", "0"]
        command += ["--database", database or Path(folder, "ttt.sqlite3")]
        command += ["--trusted-proxies", "1"] if limits else ["--no-rate-limits"]
        async with _running(command) as server:
            yield server


@asynccontextmanager
async def boardgame(on_disk: bool) -> AsyncIterator[Server]:
    if not (PEER / "node_modules" / "boardgame.io").exists():
        install = ["npm", "install", "--no-package-lock", "--no-audit", "--no-fund"]
        subprocess.run(install, cwd=PEER, check=True, stdout=subprocess.DEVNULL)
    with TemporaryDirectory() as folder:
        async with _running(["node", PEER / "server.js", *[folder] * on_disk]) as server:
            yield server


@asynccontextmanager
async def _running(command: list[Any]) -> AsyncIterator[Server]:
    environment = {key: text for key, text in os.environ.items() if not key.startswith("TTT_")}
    environment["NODE_ENV"] = "production"  # or boardgame.io spends time on checks for developers
    child = await asyncio.create_subprocess_exec(*command, stdout=subprocess.PIPE, env=environment)
    try:
        assert child.stdout
        ready = re.search(r"ready at (http://[\d.:]+)", (await child.stdout.readline()).decode())
        if not ready:
            raise RuntimeError(f"{command[1]} did not start")
        # Node closes a connection after 5 idle seconds; reusing one just then would fail.
        connector = TCPConnector(limit=0, keepalive_timeout=2)
        async with ClientSession(
            ready[1], connector=connector, cookie_jar=DummyCookieJar(), raise_for_status=True
        ) as http:
            yield Server(ready[1], psutil.Process(child.pid), http)
    finally:
        if child.returncode is None:
            child.terminate()
        await child.wait()
