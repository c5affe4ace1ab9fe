"""A slow disk: strace adds 50 ms to every sync, while games go on and people are forgotten."""

import asyncio
import time
from collections.abc import AsyncIterator, Awaitable, Callable

from bench.server import Row, ms, percentile, servers
from bench.server.servers import Server
from bench.server.tables import TttTable, new_player
from bench.server.traffic import Sample, moves_alone

GAMES = 100
ADDED, MOST_MOVE = 0.05, 0.2
SLOW_DISK = (
    "strace --daemonize --follow-forks --seccomp-bpf --output=/dev/null --trace=fsync,fdatasync"
    f" --inject=fsync,fdatasync:delay_enter={ADDED}s"
)


async def open_page(server: Server) -> None:
    async with server.http.get("/") as reply:
        await reply.read()


async def forget_someone(server: Server) -> None:
    headers = {"Authorization": f"Bearer {await new_player(server)}"}
    async with server.http.delete("/api/me", headers=headers):
        pass


async def keep_timing(
    server: Server, step: Callable[[Server], Awaitable[None]], delays: list[float]
) -> None:
    while True:
        start = time.perf_counter()
        await step(server)
        delays.append(time.perf_counter() - start)
        await asyncio.sleep(ADDED)


async def run() -> AsyncIterator[Row]:
    async with servers.ttt(under=SLOW_DISK.split()) as server:
        await open_page(server)
        for what, others in (("", ()), (", with Forget me over and over", (forget_someone,))):
            moves, pages = Sample(), list[float]()
            tasks = [asyncio.create_task(keep_timing(server, step, [])) for step in others]
            tasks.append(asyncio.create_task(keep_timing(server, open_page, pages)))
            await moves_alone(server, TttTable.open, GAMES, moves)
            for task in tasks:
                if not task.cancel():
                    task.result()
            for kind, delays, most in (("move", moves.delays, MOST_MOVE), ("page", pages, ADDED)):
                measured = f"p50 {ms(percentile(delays, 50))}, at most {ms(max(delays))}"
                yield Row(f"a {kind}{what}", measured, f"under {ms(most)}", max(delays) < most)
