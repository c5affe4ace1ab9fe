"""This server's sockets: whose they are, what they follow, and every push to them.

Of an inbox, only word that it may have changed passes between servers. Each derives those of its
own sockets, so they arrive in order, and a player who follows none costs a move one look-up.
"""

import threading
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from ttt_app.languages import Language
from ttt_app.site.quotas import Caller
from ttt_app.store.ids import new_id
from ttt_app.transport.relay import Hear
from ttt_app.transport.wire import Wire

INBOXES_AT_ONCE = 16  # which share one wait for the disk


@dataclass(slots=True)
class Visit:
    """An open socket."""

    caller: Caller
    language: Language
    rooms: set[str] = field(default_factory=set)  # the games that it follows


class Hub:
    def __init__(self, connect: Callable[[str, Hear], Wire]) -> None:
        self.id = new_id()  # of this server
        self.visits: dict[str, Visit] = {}  # by socket
        self.departures: list[str] = []  # sockets that closed, until the database knows
        self.inboxes: dict[str, dict[str, object]] = {}  # as last sent, by player and socket
        self.tournaments: dict[str, threading.Event] = {}  # those followed; set by a change
        self._stirred: set[str] = set()
        self._has_work = threading.Event()
        self.wire = connect(self.id, self.hear)

    def push(self, room: str, event: str, payload: object) -> None:
        self.wire.send(room, event, payload, here=False)

    def push_here(self, to: str | tuple[str, ...], event: str, payload: object) -> None:
        """On this server alone, to a room or to some sockets."""
        self.wire.send(to, event, payload, here=True)

    def remove(self, socket: str) -> Visit | None:
        visit = self.visits.pop(socket, None)
        if visit and (player := visit.caller.player) in self.inboxes:
            self.inboxes[player].pop(socket, None)
            if not self.inboxes[player]:
                del self.inboxes[player]
        return visit

    def follow_inbox(self, player: str, socket: str, sent: object) -> None:
        if socket in self.visits:  # it may have closed while the database was busy
            self.inboxes.setdefault(player, {})[socket] = sent
            self.hear("stir", [player])  # in case it changed while it was being read

    def stir(self, players: Iterable[str]) -> None:
        """Their inboxes may have changed, in a transaction that has been committed."""
        if players := list(players):
            self.hear("stir", players)
            self.wire.pass_on("stir", players)

    def stir_tournament(self, key: str) -> None:
        if key in self.tournaments:
            self.tournaments[key].set()

    def close(self, player: str) -> None:
        """The player is gone, and so must all their sockets be."""
        self.hear("close", [player])
        self.wire.pass_on("close", [player])

    def hear(self, word: str, players: list[str]) -> None:
        if word == "close":
            for socket, visit in list(self.visits.items()):
                if visit.caller.player in players:
                    self.wire.hang_up(socket)
        elif followed := [player for player in players if player in self.inboxes]:
            self._stirred.update(followed)
            self._has_work.set()

    def take_stirred(self) -> list[str]:
        """A few of those whose inboxes may have changed. Waits until there is one."""
        while not self._stirred:
            self._has_work.clear()
            self._has_work.wait()
        return [self._stirred.pop() for _ in range(min(len(self._stirred), INBOXES_AT_ONCE))]
