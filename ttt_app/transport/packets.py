"""Socket.IO's packets, read so that whatever a client sends gets an answer."""

from typing import Any

import msgspec
from socketio import packet

from ttt_app.refusal import RefusedError
from ttt_app.transport.decoding import read_json

UNREADABLE = "unreadable"  # the event that a faulty message becomes; its body is the refusal
_RESERVED = ("connect", "disconnect", "*")  # a client must not pose as the library's own events


class _Json:
    @staticmethod
    def dumps(value: object, **_style: object) -> str:
        return msgspec.json.encode(value).decode()

    @staticmethod
    def loads(text: str) -> Any:
        try:
            return read_json(text.encode())
        except RefusedError as refusal:
            return [UNREADABLE, refusal]


class Packet(packet.Packet):  # type: ignore[misc]
    data: Any
    json = _Json
    uses_binary_events = False  # we send none, and looking for them walks every state

    def decode(self, encoded: str) -> None:
        """Anything but connecting and disconnecting is an event, and awaits no attachments."""
        try:
            super().decode(encoded)
        except ValueError:
            self.packet_type, self.data = packet.EVENT, None
        if self.packet_type in (packet.CONNECT, packet.DISCONNECT):
            return
        data: object = self.data
        name = data[0] if isinstance(data, list) and data else None
        if self.packet_type != packet.EVENT or not isinstance(name, str) or name in _RESERVED:
            message = "A message is the name of an action and one JSON object."
            self.data = [UNREADABLE, RefusedError("bad_request", message)]
        self.packet_type = packet.EVENT
