"""Socket.IO's packets, read so that whatever a client sends gets an answer."""

from typing import Any

import msgspec
from socketio import packet

from ttt_app.refusal import RefusedError
from ttt_app.web.bodies import read_json

UNREADABLE = "unreadable"  # the event that a faulty message becomes; its body is the refusal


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

    def decode(self, encoded: object) -> int:
        attachments: int = 0
        try:
            attachments = super().decode(encoded)
        except (ValueError, TypeError):
            self.packet_type, self.data = packet.EVENT, None
        if self.packet_type not in (packet.CONNECT, packet.DISCONNECT):
            self._make_answerable(attachments)
        return attachments

    def _make_answerable(self, attachments: int) -> None:
        data: object = self.data
        self.packet_type = packet.BINARY_EVENT if attachments else packet.EVENT
        name = data[0] if isinstance(data, list) and data else None
        # A client must not be able to pose as the library's own events.
        if attachments or not isinstance(name, str) or name in ("connect", "disconnect", "*"):
            message = "A message is the name of an action and one JSON object."
            self.data = [UNREADABLE, RefusedError("bad_request", message)]
