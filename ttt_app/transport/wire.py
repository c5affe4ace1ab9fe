"""The Socket.IO server."""

import logging
from collections.abc import Callable
from typing import Any

from flask import Flask
from flask_socketio import SocketIO

from ttt_app.transport.packets import Packet
from ttt_app.transport.rooms import Rooms
from ttt_app.transport.runtime import HANG_UP_BYTES


def open_wire(app: Flask, runtime: str, is_own_origin: Callable[[str, str], bool]) -> Any:
    def admits(origin: str | None, environ: dict[str, Any]) -> bool:
        return is_own_origin(origin or "", environ.get("HTTP_HOST", ""))

    for name in ("socketio.server", "engineio.server"):
        logging.getLogger(name).setLevel(logging.ERROR)
    return SocketIO(
        app,
        async_mode=runtime,
        async_handlers=False,  # a socket's messages are handled in order, one at a time
        serializer=Packet,
        max_http_buffer_size=HANG_UP_BYTES,
        cors_allowed_origins=admits,
        client_manager=Rooms(),
    ).server
