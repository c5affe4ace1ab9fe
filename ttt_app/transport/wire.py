"""The Socket.IO server, and the ways out through it."""

import logging
from collections.abc import Callable
from typing import Any

from flask import Flask
from flask_socketio import SocketIO

from ttt_app.settings import Settings
from ttt_app.transport.packets import Packet
from ttt_app.transport.relay import Hear, Relay
from ttt_app.transport.rooms import Rooms
from ttt_app.transport.runtime import HANG_UP_BYTES


class Wire:
    """`hear` gets what other servers pass on to the one called `server_id`."""

    def __init__(
        self,
        app: Flask,
        settings: Settings,
        is_own_origin: Callable[[str, str], bool],
        server_id: str,
        hear: Hear,
    ) -> None:
        def admits(origin: str | None, environ: dict[str, Any]) -> bool:
            return is_own_origin(origin or "", environ.get("HTTP_HOST", ""))

        for name in ("socketio.server", "engineio.server"):
            logging.getLogger(name).setLevel(logging.ERROR)
        self.rooms = Relay(settings.redis, server_id, hear) if settings.redis else Rooms()
        self.server = SocketIO(
            app,
            async_mode=settings.runtime,
            async_handlers=False,  # a socket's messages are handled in order, one at a time
            serializer=Packet,
            max_http_buffer_size=HANG_UP_BYTES,
            cors_allowed_origins=admits,
            client_manager=self.rooms,
        ).server

    def start(self) -> None:
        """Any server can serve any game: the library would stay silent until its first socket."""
        self.server.manager_initialized = True
        self.rooms.initialize()

    def send(self, to: str | tuple[str, ...], event: str, payload: object, here: bool) -> None:
        self.server.emit(event, payload, to=to, ignore_queue=here)

    def pass_on(self, word: str, players: list[str]) -> None:
        if isinstance(self.rooms, Relay):
            self.rooms.pass_on(word, players)

    def enter(self, socket: str, room: str) -> None:
        self.server.enter_room(socket, room)

    def hang_up(self, socket: str) -> None:
        self.server.disconnect(socket, ignore_queue=True)
