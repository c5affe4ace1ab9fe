"""Two people at one game, each with a socket: the same three steps in either server's protocol."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from random import Random
from typing import Any, Protocol, Self

from bench.server.client import Socket
from bench.server.servers import Headers, Server


class Table(Protocol):
    async def move(self, cell: int) -> float:
        """Play for the side to move, and return the seconds until the opponent had the move."""

    async def close(self) -> None: ...


Opener = Callable[[Server], Awaitable[Table]]

_addresses = Random(0)


async def new_player(server: Server, headers: Headers | None = None) -> str:
    return str((await server.post("/api/players", {}, headers))["token"])


async def new_game(server: Server, token: str, headers: Headers | None = None, **body: Any) -> str:
    headers = {"Authorization": f"Bearer {token}", **(headers or {})}
    return str((await server.post("/api/games", body, headers))["id"])


async def accepted(answer: asyncio.Future[Any]) -> Any:
    """The state in an acknowledgement. A refusal ends the benchmark."""
    (reply,) = await answer
    if not reply["ok"]:
        raise RuntimeError(f"the server refused: {reply['message']}")
    return reply["state"]


class TttTable:
    def __init__(self, sockets: list[Socket], state: Any) -> None:
        self._sockets = sockets
        self._state = state

    @classmethod
    async def open(cls, server: Server, tokens: list[str] | None = None) -> Self:
        """With no tokens, both people are new players."""
        headers = {"X-Forwarded-For": f"127.1.{_addresses.randrange(256)}.1"}
        tokens = tokens or [await new_player(server, headers) for _ in range(2)]
        game = await new_game(server, tokens[0], headers)
        sockets = []
        for token, action in zip(tokens, ("watch", "join"), strict=True):
            sockets.append(await Socket.open(server, {"token": token}, headers=headers))
            state = await accepted(await sockets[-1].ask(action, {"game": game}))
        return cls(sockets, state)

    async def move(self, cell: int) -> float:
        played = len(self._state["moves"])
        mover, opponent = self._sockets[played % 2], self._sockets[1 - played % 2]
        body = {"game": self._state["id"], "cell": cell, "version": self._state["version"]}
        pushed = opponent.expect("state", lambda state: len(state["moves"]) > played)
        start = time.perf_counter()
        answer = await mover.ask("move", body)
        await pushed
        seconds = time.perf_counter() - start
        self._state = await accepted(answer)
        return seconds

    async def close(self) -> None:
        for socket in self._sockets:
            await socket.close()


class BoardgameTable:
    """Sends what boardgame.io's own lobby and game clients send."""

    def __init__(self, game: str, sockets: list[Socket], credentials: list[str]) -> None:
        self._game = game
        self._sockets = sockets
        self._credentials = credentials
        self._played = 0

    @classmethod
    async def open(cls, server: Server) -> Self:
        game = (await server.post("/games/ttt/create", {"numPlayers": 2}))["matchID"]
        sockets, credentials = [], []
        for seat in "01":
            body = {"playerID": seat, "playerName": f"Player {seat}"}
            joined = await server.post(f"/games/ttt/{game}/join", body)
            credentials.append(joined["playerCredentials"])
        for seat, secret in zip("01", credentials, strict=True):
            sockets.append(await Socket.open(server, namespace="/ttt"))
            present = sockets[-1].expect("matchData")
            await sockets[-1].emit("sync", game, seat, secret, 2)
            await present
        return cls(game, sockets, credentials)

    async def move(self, cell: int) -> float:
        played, seat = self._played, self._played % 2
        payload = {
            "type": "place",
            "args": [cell],
            "playerID": str(seat),
            "credentials": self._credentials[seat],
        }
        action = {"type": "MAKE_MOVE", "payload": payload}
        opponent = self._sockets[1 - seat]
        pushed = opponent.expect("update", lambda _game, state, *_: state["_stateID"] > played)
        start = time.perf_counter()
        await self._sockets[seat].emit("update", action, played, self._game, str(seat))
        await pushed
        self._played += 1
        return time.perf_counter() - start

    async def close(self) -> None:
        for socket in self._sockets:
            await socket.close()
