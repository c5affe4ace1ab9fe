"""Engine.IO's connections, which lie under the sockets: how many, and how they may behave.

The library trusts its clients, and meets a faulty one with a traceback or an endless wait. What is
changed here keeps four promises: whatever is sent gets a refusal, connections are capped by
address, a client that falls behind is dropped, and another site's page cannot act.
"""

import json
import logging
from collections.abc import Callable, Iterable
from types import SimpleNamespace
from typing import Any
from urllib.parse import parse_qs
from wsgiref.types import StartResponse, WSGIEnvironment

import engineio
from flask import Request

from ttt_app.refusal import Json, RefusedError
from ttt_app.transport.chores import repeat
from ttt_app.transport.remote import address_of, language_of
from ttt_app.transport.runtime import hang_up, spawn

log = logging.getLogger(__name__)

MOST_BACKLOG = 256  # messages waiting for a client that doesn't read them
_EMPTY_EVENT = "2"


class Connections:
    """Stands between an Engine.IO server and the handlers that Socket.IO gave it.

    `admit` counts one more connection from an address, or refuses it, and `release` one fewer.
    """

    def __init__(
        self, server: Any, admit: Callable[[str], None], release: Callable[[str], None]
    ) -> None:
        self._server = server
        self._admit, self._release = admit, release
        self._addresses: dict[str, str] = {}
        self._websockets: dict[str, WSGIEnvironment] = {}
        self._handlers = dict(server.handlers)
        self._handle_request, server.handle_request = server.handle_request, self._request
        server.on("connect", self._open)
        server.on("message", self._receive)
        server.on("disconnect", self._close)
        # Text stays text at this level: `packets` reads the JSON, within our bounds.
        engineio.packet.Packet.json = SimpleNamespace(dumps=json.dumps, loads=str)
        engineio.packet.Packet.decode = _decode_anything
        engineio.socket.Socket.handle_post_request = _post_or_hang_up
        spawn(repeat, 1, self._drop_slow_readers)

    def _request(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        query = parse_qs(environ.get("QUERY_STRING", ""))
        # JSONP would hand a session, cookie and all, to a script tag, which names no origin.
        if "j" in query:
            return _bad_request(start_response)
        for connection in query.get("sid", ()):
            self._note_websocket(connection, environ)
        try:
            reply: Iterable[bytes] = self._handle_request(environ, start_response)
        except Exception as error:  # our own handlers catch theirs, so this is the transport's
            log.debug("A connection failed: %r", error)
            return _bad_request(start_response)
        return reply

    def _open(self, connection: str, environ: WSGIEnvironment) -> Json | None:
        """Counted here, because a connection that never becomes a socket costs as much."""
        request = Request(environ, populate_request=False)
        try:
            self._admit(address := address_of(request))
        except RefusedError as refusal:
            return refusal.reply(language_of(request))
        self._addresses[connection] = address
        self._note_websocket(connection, environ)
        self._handlers["connect"](connection, environ)
        return None

    def _note_websocket(self, connection: str, environ: WSGIEnvironment) -> None:
        if connection in self._addresses and "HTTP_UPGRADE" in environ:
            self._websockets[connection] = environ

    def _receive(self, connection: str, data: object) -> None:
        if connection in self._addresses:  # one that was dropped may still be sending
            is_text = data and isinstance(data, str)
            self._handlers["message"](connection, data if is_text else _EMPTY_EVENT)

    def _close(self, connection: str, reason: str) -> None:
        self._websockets.pop(connection, None)
        if address := self._addresses.pop(connection, None):
            self._release(address)
            self._handlers["disconnect"](connection, reason)

    def _drop_slow_readers(self) -> None:
        for connection in list(self._server.sockets.values()):
            if connection.queue.qsize() > MOST_BACKLOG:
                if environ := self._websockets.get(connection.sid):
                    hang_up(environ)
                connection.close(wait=False, abort=True)


def _bad_request(start_response: StartResponse) -> Iterable[bytes]:
    start_response("400 Bad Request", [("Connection", "close")])
    return []


_decode = engineio.packet.Packet.decode
_post = engineio.socket.Socket.handle_post_request


def _decode_anything(packet: Any, encoded: str | bytes) -> None:
    try:
        _decode(packet, encoded)
    except ValueError:
        packet.packet_type, packet.data = engineio.packet.MESSAGE, None


def _post_or_hang_up(connection: Any, environ: WSGIEnvironment) -> None:
    try:
        _post(connection, environ)
    except (ValueError, KeyError, OSError, engineio.exceptions.EngineIOError) as error:
        # Left to the library, the reply would wait until the client next polled.
        connection.close(wait=False)
        raise engineio.exceptions.EngineIOError from error
