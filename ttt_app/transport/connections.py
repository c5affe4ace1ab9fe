"""Engine.IO's connections, which lie under the sockets: how many, and how they may behave.

The library trusts its clients, and meets a faulty one with a traceback or an endless wait. What is
changed here keeps four promises: whatever is sent gets a refusal, connections are capped by
address, a client that falls behind is dropped, and another site's page cannot act.
"""

import logging
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any
from urllib.parse import parse_qs
from wsgiref.types import StartResponse, WSGIEnvironment

import engineio
from flask import Request
from socketio.packet import ACK, EVENT

from ttt_app.languages import Language
from ttt_app.refusal import Json, RefusedError
from ttt_app.transport.chores import repeat
from ttt_app.transport.packets import Packet, UnreadableError
from ttt_app.transport.remote import address_of, language_of
from ttt_app.transport.runtime import hang_up, spawn

log = logging.getLogger(__name__)

MOST_BACKLOG = 256  # messages waiting for a client that doesn't read them
_post = engineio.socket.Socket.handle_post_request


@dataclass(slots=True)
class _Connection:
    address: str
    language: Language
    websocket: WSGIEnvironment | None = None


class Connections:
    """Stands between an Engine.IO server and the handlers that Socket.IO gave it.

    `admit` counts one more connection from an address, or refuses it, and `release` one fewer.
    """

    def __init__(
        self, server: Any, admit: Callable[[str], None], release: Callable[[str], None]
    ) -> None:
        self._server = server
        self._admit, self._release = admit, release
        self._admitted: dict[str, _Connection] = {}
        self._handlers = dict(server.handlers)
        self._handle_request, server.handle_request = server.handle_request, self._request
        server.on("connect", self._open)
        server.on("message", self._receive)
        server.on("disconnect", self._close)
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
        opened = _Connection(address_of(request), language_of(request))
        try:
            self._admit(opened.address)
        except RefusedError as refusal:
            return refusal.reply(opened.language)
        self._admitted[connection] = opened
        self._note_websocket(connection, environ)
        self._handlers["connect"](connection, environ)
        return None

    def _note_websocket(self, connection: str, environ: WSGIEnvironment) -> None:
        if connection in self._admitted and "HTTP_UPGRADE" in environ:
            self._admitted[connection].websocket = environ

    def _receive(self, connection: str, text: str) -> None:
        if not (sender := self._admitted.get(connection)):
            return  # one that was dropped may still be sending
        try:
            self._handlers["message"](connection, text or str(EVENT))  # with no name: refused
        except UnreadableError as fault:
            reply = fault.refusal.reply(sender.language)
            self._server.send(connection, Packet(EVENT, ["refused", reply]).encode())
            if fault.number is not None:
                self._server.send(connection, Packet(ACK, [reply], id=fault.number).encode())

    def _close(self, connection: str, reason: str) -> None:
        if closed := self._admitted.pop(connection, None):
            self._release(closed.address)
            self._handlers["disconnect"](connection, reason)

    def _drop_slow_readers(self) -> None:
        for connection in list(self._server.sockets.values()):
            if connection.queue.qsize() > MOST_BACKLOG:
                if (slow := self._admitted.get(connection.sid)) and slow.websocket:
                    hang_up(slow.websocket)
                connection.close(wait=False, abort=True)


def _bad_request(start_response: StartResponse) -> Iterable[bytes]:
    start_response("400 Bad Request", [("Connection", "close")])
    return []


def _decode_anything(packet: Any, encoded: str | bytes) -> None:
    """Text stays text, for `packets` to read within our bounds. All else is an empty message."""
    if isinstance(encoded, str) and encoded[:1].isdecimal():
        packet.packet_type, packet.data = int(encoded[0]), encoded[1:]
    else:
        packet.packet_type, packet.data = engineio.packet.MESSAGE, ""


def _post_or_hang_up(connection: Any, environ: WSGIEnvironment) -> None:
    try:
        _post(connection, environ)
    except (ValueError, KeyError, OSError, engineio.exceptions.EngineIOError) as error:
        # Left to the library, the reply would wait until the client next polled.
        connection.close(wait=False)
        raise engineio.exceptions.EngineIOError from error
