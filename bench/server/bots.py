"""Hard bots on 15×15: what their thinking does to other games, and how long a reply takes."""

import asyncio
import time
from collections.abc import AsyncIterator
from random import Random
from typing import Any

from bench.server import Row, ms, percentile, servers
from bench.server.client import Socket
from bench.server.servers import Server
from bench.server.tables import TttTable, accepted, new_game, new_player
from bench.server.traffic import PAUSE, Sample, moves_alone

SIZE = 15
PEOPLE_GAMES = 100
CROWDS = ((1, 50), (20, 20), (100, 50))  # games of a person against a bot, and between bots


def nearby_cell(moves: list[int], chance: Random) -> int:
    """An empty cell near the latest mark: cheap to choose, and it leaves the bot a real search."""
    row, column = divmod(moves[-1] if moves else SIZE * SIZE // 2, SIZE)
    empty = set(range(SIZE * SIZE)) - set(moves)
    return min(
        empty,
        key=lambda cell: abs(cell // SIZE - row) + abs(cell % SIZE - column) + chance.random(),
    )


async def play_the_bot(server: Server, chance: Random, waits: list[float]) -> None:
    """Game after game, at the pace of the other people."""
    token = await new_player(server)
    socket = await Socket.open(server, {"token": token})
    try:
        while True:
            game = await new_game(server, token, seats=["me", "hard"], size=SIZE)
            state = await accepted(await socket.ask("watch", {"game": game}))
            while not state["outcome"]:
                await asyncio.sleep(PAUSE * chance.uniform(0.5, 1.5))
                start = time.perf_counter()
                state = await _exchange(socket, state, nearby_cell(state["moves"], chance))
                waits.append(time.perf_counter() - start)
    finally:
        await socket.close()


async def _exchange(socket: Socket, state: Any, cell: int) -> Any:
    replied = socket.expect("state", lambda new: new["turn"] != "O")
    body = {"game": state["id"], "cell": cell, "version": state["version"]}
    await accepted(await socket.ask("move", body))
    return (await replied)[0]


async def watch_bots(server: Server) -> None:
    token = await new_player(server)
    socket = await Socket.open(server, {"token": token})
    try:
        while True:
            game = await new_game(server, token, seats=["hard", "hard"], size=SIZE)
            ended = socket.expect("state", lambda state: state["outcome"])
            await accepted(await socket.ask("watch", {"game": game}))
            await ended
    finally:
        await socket.close()


def searching_seconds(server: Server) -> float:
    return float(sum(sum(child.cpu_times()[:2]) for child in server.process.children()))


async def crowd(people: int, watched: int) -> AsyncIterator[Row]:
    idle, busy, waits = Sample(), Sample(), list[float]()
    async with servers.ttt() as server:
        await moves_alone(server, TttTable.open, PEOPLE_GAMES, idle)
        async with asyncio.TaskGroup() as group:
            games = [play_the_bot(server, Random(seed), waits) for seed in range(people)]
            games += [watch_bots(server) for _ in range(watched)]
            tasks = [group.create_task(game) for game in games]
            start = time.perf_counter()
            for _ in range(2):
                await moves_alone(server, TttTable.open, PEOPLE_GAMES, busy)
            cores = searching_seconds(server) / (time.perf_counter() - start)
            for task in tasks:
                task.cancel()
    what = f"{people} against the bot and {watched} between bots"
    p90, calm = percentile(busy.delays, 90), percentile(idle.delays, 90)
    measured = f"{ms(p90)}, {p90 / calm:.2f}× the idle {ms(calm)}; searches used {cores:.1f} cores"
    yield Row(f"p90 of a move between people, {what}", measured)
    measured = f"p50 {percentile(waits, 50):.2f} s, p90 {percentile(waits, 90):.2f} s"
    yield Row(f"wait for the bot, {what}", f"{measured}, worst {max(waits):.2f} s of {len(waits)}")


async def run() -> AsyncIterator[Row]:
    for people, watched in CROWDS:
        async for row in crowd(people, watched):
            yield row
