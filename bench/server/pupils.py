"""Scripted entrants. Each hears of its games from its inbox, and plays empty cells at random."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from random import Random
from typing import Any

import msgspec

from bench.server.client import Socket
from bench.server.servers import Headers, Server
from bench.server.tables import accepted, new_player
from bench.server.traffic import many


class Pupil:
    def __init__(self, player: str, socket: Socket, pace: float, seed: int) -> None:
        """`pace` is the class's mean seconds a move. The slowest take three times the quickest."""
        self.socket = socket
        self.games: list[list[float]] = []  # when it had each on its screen, and when that ended
        self._player, self._chance = player, Random(seed)
        self._pace = pace * self._chance.uniform(0.5, 1.5)
        self._due: asyncio.Queue[str] = asyncio.Queue()
        self._heard_of: set[str] = set()
        socket.listeners["inbox"] = self._take

    def _take(self, inbox: Any) -> None:
        for game in {item["game"] for item in inbox["items"] if item["kind"] == "tournament"}:
            if game not in self._heard_of:
                self._heard_of.add(game)
                self._due.put_nowait(game)

    async def attend(self) -> None:
        while True:
            await self._play(await self._due.get())

    async def _play(self, game: str) -> None:
        states: asyncio.Queue[Any] = asyncio.Queue()
        self.socket.listeners["state"] = states.put_nowait
        state = await accepted(await self.socket.ask("watch", {"game": game}))
        self.games.append([time.perf_counter(), float("inf")])
        [mark] = (seat["mark"] for seat in state["seats"] if seat["player"] == self._player)
        while not state["outcome"]:
            if state["turn"] == mark:
                await asyncio.sleep(self._pace * self._chance.uniform(2 / 3, 4 / 3))
                empty = [cell for cell, held in enumerate("".join(state["board"])) if held == "."]
                move = {
                    "game": game,
                    "cell": self._chance.choice(empty),
                    "version": state["version"],
                }
                state = await accepted(await self.socket.ask("move", move))
            elif (new := await states.get())["id"] == game and new["version"] > state["version"]:
                state = new
        self.games[-1][1] = time.perf_counter()


@dataclass
class Class:
    """A tournament that is yet to start, with its entrants at their screens."""

    key: str
    teacher: Headers
    pupils: list[Pupil]

    @property
    def path(self) -> str:
        return f"/api/tournaments/{self.key}"

    @property
    def results(self) -> int:
        return sum(end < float("inf") for each in self.pupils for _, end in each.games) // 2


def size_of(payload: object) -> int:
    return len(msgspec.json.encode(payload))


@asynccontextmanager
async def gathered(
    server: Server, size: int, pace: float, **settings: object
) -> AsyncIterator[Class]:
    teacher = {"Authorization": f"Bearer {await new_player(server)}"}
    key = (await server.post("/api/tournaments", settings, teacher))["id"]

    async def arrive(seed: int) -> Pupil:
        player = await server.post("/api/players", {})
        signed = {"Authorization": f"Bearer {player['token']}"}
        await server.post(f"/api/tournaments/{key}/join?quiet", {}, signed)
        socket = await Socket.open(server, {"token": player["token"]})
        await (await socket.ask("inbox", {}))
        return Pupil(player["id"], socket, pace, seed)

    pupils = await many(size, arrive)
    async with asyncio.TaskGroup() as group:
        tasks = [group.create_task(pupil.attend()) for pupil in pupils]
        yield Class(key, teacher, pupils)
        for task in tasks:
            task.cancel()
    await many(size, lambda number: pupils[number].socket.close())
