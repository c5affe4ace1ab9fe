"""Which of this server's sockets are in which rooms."""

from typing import Any

import socketio


class Rooms(socketio.Manager):  # type: ignore[misc]
    """Lets 10,000 sockets close without stalling the games.

    The library would walk every room for each socket that closes, and each socket has one.
    """

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self._entered: dict[str, set[str | None]] = {}

    def basic_enter_room(self, sid: str, namespace: str, room: str | None, **more: Any) -> None:
        super().basic_enter_room(sid, namespace, room, **more)
        self._entered.setdefault(sid, set()).add(room)

    def basic_disconnect(self, sid: str, namespace: str, **_more: Any) -> None:
        for room in self._entered.pop(sid, ()):
            self.basic_leave_room(sid, namespace, room)
        for pending in (self.pending_connect, self.pending_disconnect):
            if sid in pending.get(namespace, ()):
                pending[namespace].remove(sid)
                if not pending[namespace]:
                    del pending[namespace]
