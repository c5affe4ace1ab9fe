"""10,000 open sockets on one process: the memory of each, games among them, and their closing."""

import asyncio
import time
from collections.abc import AsyncIterator

from bench.server import Row, ms, percentile, servers
from bench.server.client import Socket
from bench.server.servers import Server
from bench.server.tables import TttTable, accepted, new_game, new_player
from bench.server.traffic import FULL_LENGTH, Sample, many, moves_alone

SOCKETS = 10_000
GAMES = 100
HOLD_SECONDS = 30  # long enough for every socket to be pinged
MOST_KB = 90
MOST_STALL_SECONDS = 1
LEAVING_SECONDS = 10  # over which all the sockets close


async def seat_pair(server: Server, deflate: bool) -> list[Socket]:
    """Two players who sit at a game of their own, and stay."""
    tokens = [await new_player(server) for _ in range(2)]
    game = await new_game(server, tokens[0])
    sockets = [await Socket.open(server, {"token": token}, deflate=deflate) for token in tokens]
    for socket in sockets:
        await accepted(await socket.ask("join", {"game": game}))
    return sockets


async def longest_wait_while_closing(server: Server, sockets: list[Socket]) -> float:
    """The sockets close at their own pace, however the server keeps up, while games go on."""
    tables = await many(GAMES, lambda _: TttTable.open(server))
    moves = ((table, cell) for table in tables for cell in FULL_LENGTH[0])

    async def close(number: int) -> None:
        await asyncio.sleep(LEAVING_SECONDS * number / len(sockets))
        await sockets[number].close()

    closing, longest = asyncio.gather(*map(close, range(len(sockets)))), 0.0
    for table, cell in moves:
        longest = max(longest, await table.move(cell))
        if closing.done():
            break
        await asyncio.sleep(0.05)
    await closing
    return longest


async def crowd(deflate: bool) -> AsyncIterator[Row]:
    what = f"{SOCKETS:,} sockets{' that offer compression' * deflate}"
    async with servers.ttt() as server:
        before = server.memory()
        pairs = await many(SOCKETS // 2, lambda _: seat_pair(server, deflate))
        sockets = [socket for pair in pairs for socket in pair]
        end, sample = time.monotonic() + HOLD_SECONDS, Sample()
        while time.monotonic() < end:
            await moves_alone(server, TttTable.open, GAMES, sample)
        each = (server.memory() - before) / SOCKETS / 1000
        lost = sum(not socket.is_open for socket in sockets)
        with (closing := Sample()).measuring(server):
            stall = await longest_wait_while_closing(server, sockets)
    yield Row(f"memory, {what}", f"{each:.1f} KB each", f"{MOST_KB} KB", each <= MOST_KB)
    delays = sample.delays
    measured = (
        f"{len(delays):,} moves, p50 {ms(percentile(delays, 50))}, "
        f"p99 {ms(percentile(delays, 99))}, {lost} sockets lost"
    )
    yield Row(f"games among {what}", measured, "every move arrives, no socket is lost", not lost)
    measured = f"a move waited {stall:.2f} s at most; {ms(closing.cpu / SOCKETS)} of CPU a socket"
    yield Row(f"closing {what}", measured, f"{MOST_STALL_SECONDS} s", stall <= MOST_STALL_SECONDS)


async def run() -> AsyncIterator[Row]:
    for deflate in (False, True):
        async for row in crowd(deflate):
            yield row
