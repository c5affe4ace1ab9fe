"""Which of this server's sockets are in which rooms, and what each room has been sent."""

from collections.abc import Callable, Mapping
from typing import Any

import socketio

# What tells one push from another. The rest follows from this, or only counts down.
_GISTS: dict[str, Callable[[Mapping[str, Any]], tuple[Any, ...]]] = {
    "state": lambda state: (state["version"], *(seat["name"] for seat in state["seats"])),
    "presence": lambda presence: (presence["watchers"], *presence["connected"]),
}


class Rooms(socketio.Manager):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__()
        self._entered: dict[str, set[str | None]] = {}
        self._had: dict[str | None, dict[str, tuple[Any, ...]]] = {}

    def has_had(self, room: str, event: str, payload: Mapping[str, Any]) -> bool:
        return self._had.get(room, {}).get(event) == _GISTS[event](payload)

    def version_had(self, room: str) -> int:
        version: int = self._had.get(room, {}).get("state", (-1,))[0]
        return version

    def emit(self, event: str, data: Any, namespace: str, room: str, **more: Any) -> None:
        if event in _GISTS and room in self.rooms.get(namespace, ()):
            self._had.setdefault(room, {})[event] = _GISTS[event](data)
        super().emit(event, data, namespace, room=room, **more)

    def basic_enter_room(self, sid: str, namespace: str, room: str | None, **more: Any) -> None:
        super().basic_enter_room(sid, namespace, room, **more)
        self._entered.setdefault(sid, set()).add(room)

    def basic_disconnect(self, sid: str, namespace: str, **_more: Any) -> None:
        """Lets 10,000 sockets close without stalling the games.

        The library would walk every room for each socket that closes, and each socket has one.
        """
        for room in self._entered.pop(sid, ()):
            self.basic_leave_room(sid, namespace, room)
            if room not in self.rooms.get(namespace, ()):
                self._had.pop(room, None)
        for pending in (self.pending_connect, self.pending_disconnect):
            if sid in pending.get(namespace, ()):
                pending[namespace].remove(sid)
                if not pending[namespace]:
                    del pending[namespace]
