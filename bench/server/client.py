"""Just enough of a Socket.IO client. A full one would cost more CPU than the server it loads."""

import asyncio
import itertools
import re
from collections.abc import Callable
from typing import Any, Self

import msgspec
from aiohttp import ClientWebSocketResponse

from bench.server.servers import Headers, Server

PING, PONG = "2", "3"
CONNECT, EVENT, ACK = "40", "42", "43"
_PACKET = re.compile(r"(4\d)(?:/\w+,)?(\d*)(.*)", re.DOTALL)  # kind, namespace, ack id, JSON

Test = Callable[..., bool]


class Socket:
    def __init__(self, websocket: ClientWebSocketResponse, namespace: str) -> None:
        self._websocket = websocket
        self._prefix = f"{namespace}," if namespace else ""
        self._ids = itertools.count()
        self._awaited: dict[str, tuple[Test, asyncio.Future[Any]]] = {}  # by event or ack id
        self.listeners: dict[str, Callable[..., None]] = {}  # by event, for every one that comes
        self._reader = asyncio.create_task(self._read())

    @classmethod
    async def open(
        cls,
        server: Server,
        auth: object = None,
        namespace: str = "",
        headers: Headers | None = None,
        deflate: bool = True,
    ) -> Self:
        """Like a browser, it offers permessage-deflate unless told not to."""
        websocket = await server.http.ws_connect(
            "/socket.io/?EIO=4&transport=websocket", headers=headers, compress=15 * deflate
        )
        await websocket.receive()  # Engine.IO's greeting
        socket = cls(websocket, namespace)
        connected = socket.expect("connect")
        await socket._send(CONNECT, "", auth or {})
        await connected
        return socket

    @property
    def is_open(self) -> bool:
        return not self._reader.done()

    def expect(self, event: str, test: Test = lambda *_: True) -> asyncio.Future[Any]:
        """The arguments of the next such event that passes the test."""
        future = asyncio.get_running_loop().create_future()
        self._awaited[event] = test, future
        return future

    async def emit(self, event: str, *arguments: object) -> None:
        await self._send(EVENT, "", [event, *arguments])

    async def ask(self, event: str, body: object) -> asyncio.Future[Any]:
        """Send an event, and return the future of its acknowledgement's arguments."""
        key = str(next(self._ids))
        answer = self.expect(key)
        await self._send(EVENT, key, [event, body])
        return answer

    async def close(self) -> None:
        self._reader.cancel()
        await asyncio.wait([self._reader])
        await self._websocket.close()

    async def _send(self, kind: str, key: str, data: object) -> None:
        text = msgspec.json.encode(data).decode()
        await self._websocket.send_str(f"{kind}{self._prefix}{key}{text}")

    async def _read(self) -> None:
        async for message in self._websocket:
            if message.data == PING:
                await self._websocket.send_str(PONG)
            elif packet := _PACKET.match(str(message.data)):
                kind, key, text = packet.groups()
                if kind == CONNECT:
                    self._deliver("connect")
                elif kind == ACK:
                    self._deliver(key, *msgspec.json.decode(text))
                elif kind == EVENT:
                    self._deliver(*msgspec.json.decode(text))
                else:
                    break
        for _, future in self._awaited.values():
            if not future.done():
                future.set_exception(ConnectionError("the server closed a socket"))

    def _deliver(self, name: str, *arguments: object) -> None:
        if name in self.listeners:
            self.listeners[name](*arguments)
        if name in self._awaited and self._awaited[name][0](*arguments):
            _, future = self._awaited.pop(name)
            if not future.done():
                future.set_result(arguments)
