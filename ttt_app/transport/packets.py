"""Socket.IO's packets, read so that whatever a client sends gets an answer."""

from typing import Any

import msgspec
from socketio import packet

from ttt_app.refusal import RefusedError, malformed
from ttt_app.transport.json_limits import read_json

_RESERVED = ("connect", "disconnect", "*")  # a client must not pose as the library's own events


class UnreadableError(Exception):
    """A faulty message, with the number under which its sender awaits an answer, if any."""

    def __init__(self, refusal: RefusedError, number: int | None) -> None:
        self.refusal, self.number = refusal, number


class _Json:
    @staticmethod
    def dumps(value: object, **_style: object) -> str:
        return msgspec.json.encode(value).decode()

    @staticmethod
    def loads(text: str) -> Any:
        return read_json(text.encode())


class Packet(packet.Packet):  # type: ignore[misc]
    data: Any
    packet_type: int | None
    json = _Json
    uses_binary_events = False  # nothing sent holds bytes, and looking costs a move 7% of its CPU

    def decode(self, encoded: str) -> None:
        """Anything but connecting and disconnecting is an event, and awaits no attachments."""
        refusal = None
        try:
            super().decode(encoded)
        except RefusedError as error:
            refusal = error
        except ValueError:
            self.packet_type = None
        if self.packet_type in (packet.CONNECT, packet.DISCONNECT):
            return
        data: object = self.data
        name = data[0] if isinstance(data, list) and data else None
        if self.packet_type != packet.EVENT or not isinstance(name, str) or name in _RESERVED:
            detail = "a message is the name of an action and one JSON object"
            raise UnreadableError(refusal or malformed(detail), self.id)
