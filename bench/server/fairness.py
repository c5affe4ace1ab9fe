"""What one player, asking for all the thinking that the limits allow, does to another's waits."""

import asyncio
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from random import Random
from statistics import median
from typing import Any, Self

from aiohttp import ClientResponseError

from bench.server import Row, servers
from bench.server.servers import Headers, Server
from bench.server.tables import new_player

SIZE = 15
SHORT_GAME = [112, 113, 97, 127, 98, 96]
ROUNDS = 3
MOST_RATIO, NEVER_MIND_SECONDS = 5, 3


class Player:
    def __init__(self, server: Server, headers: Headers) -> None:
        self._server, self._headers = server, headers
        self._watched: Any = None

    @classmethod
    async def at(cls, server: Server, address: str) -> Self:
        headers = {"X-Forwarded-For": address}
        return cls(server, headers | {"Authorization": f"Bearer {await new_player(server)}"})

    async def post(self, path: str, **body: object) -> Any:
        return await self._server.post(f"/api/{path}", body, self._headers)

    async def wait(self, path: str, is_done: Callable[[Any], object], pause: float = 0.1) -> Any:
        while True:
            async with self._server.http.get(f"/api/{path}", headers=self._headers) as reply:
                if is_done(latest := await reply.json()):
                    return latest
            await asyncio.sleep(pause)

    async def review(self, moves: Sequence[int] = SHORT_GAME, pause: float = 0.1) -> None:
        game = await self.post("games", seats=["me", "me"], size=SIZE, moves=moves)
        await self.post(f"games/{game['id']}/resign")
        await self.wait(f"games/{game['id']}/review", lambda reply: "moves" in reply, pause)

    async def face_the_bot(self) -> None:
        game = await self.post("games", seats=["hard", "me"], size=SIZE, moves=SHORT_GAME)
        await self.wait(f"games/{game['id']}", lambda state: state["moves"] != SHORT_GAME)

    async def watch_bots(self) -> None:
        """The next move of one game, since nobody can stop it."""
        self._watched = self._watched or await self.post(
            "games", seats=["hard", "hard"], size=SIZE, moves=SHORT_GAME
        )
        seen = self._watched
        self._watched = await self.wait(
            f"games/{seen['id']}", lambda state: state["moves"] != seen["moves"]
        )


async def again_and_again(ask: Callable[[], Awaitable[object]]) -> None:
    while True:
        try:
            await ask()
        except ClientResponseError as refusal:
            if refusal.status != 429:
                raise
            await asyncio.sleep(5)


def long_game(chance: Random) -> list[int]:
    """Marks too far apart to make a line."""
    return chance.sample([r * SIZE + c for r in range(0, SIZE, 2) for c in range(0, SIZE, 2)], 30)


async def be_greedy(player: Player, group: asyncio.TaskGroup) -> list[asyncio.Task[None]]:
    event = await player.post("tournaments", format="round_robin", size=SIZE)
    for _ in range(8):
        await player.post(f"tournaments/{event['id']}/bots", bot="hard")
    await player.post(f"tournaments/{event['id']}/start")
    for seats in [["hard", "hard"]] * 20 + [["hard", "me"]] * 30:
        await player.post("games", seats=seats, size=SIZE, moves=SHORT_GAME)
    chance = Random(0)
    asks: list[Callable[[], Awaitable[object]]] = [
        *[lambda: player.review(long_game(chance), pause=1)] * 6,
        *[lambda: player.post("analysis", size=SIZE, moves=long_game(chance))] * 4,
    ]
    return [group.create_task(again_and_again(ask)) for ask in asks]


WAITS = {
    "a review of six moves": Player.review,
    "a bot's reply": Player.face_the_bot,
    "a move between bots": Player.watch_bots,
}


async def waits(server: Server) -> dict[str, list[float]]:
    seconds: dict[str, list[float]] = {what: [] for what in WAITS}
    player = await Player.at(server, "127.0.0.2")
    for what, wait in WAITS.items():
        for _ in range(ROUNDS):
            start = time.perf_counter()
            await wait(player)
            seconds[what].append(time.perf_counter() - start)
    return seconds


async def run() -> AsyncIterator[Row]:
    async with servers.ttt(limits=True) as server:
        quiet = await waits(server)
    async with servers.ttt(limits=True) as server, asyncio.TaskGroup() as group:
        tasks = await be_greedy(await Player.at(server, "127.0.0.3"), group)
        busy = await waits(server)
        for task in tasks:
            task.cancel()
    for what in WAITS:
        worst, usual = max(busy[what]), median(quiet[what])
        measured = f"{worst:.1f} s at worst, {worst / usual:.2f}× the quiet {usual:.1f} s"
        met = worst <= max(MOST_RATIO * usual, NEVER_MIND_SECONDS)
        yield Row(what, measured, f"{MOST_RATIO}×, or {NEVER_MIND_SECONDS} s", met)
