"""This server's sockets: whose they are, what they follow, and every push to them.

Of an inbox, only word that it may have changed passes between servers. Each derives those of its
own sockets, so they arrive in order, and a player who follows none costs a move one look-up.
"""

import threading
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import islice
from typing import Any

from ttt_app.languages import Language
from ttt_app.site.quotas import Caller
from ttt_app.store.ids import new_id
from ttt_app.transport.relay import Relay

INBOXES_AT_ONCE = 16  # which share one wait for the disk
EVERYTHING = "stir"  # in place of the id of the one game that has changed


@dataclass(slots=True)
class Visit:
    """An open socket."""

    caller: Caller
    language: Language
    rooms: set[str] = field(default_factory=set)  # the games that it follows
    is_brief: bool = False  # the inbox that it asked for
    is_hidden: bool = False  # its page, when it last watched a game


@dataclass(slots=True)
class Followed:
    """An inbox that some socket here follows."""

    sent: dict[str, object] = field(default_factory=dict)  # the latest, by socket
    contents: object = None  # whatever its reader keeps between changes


class Hub:
    def __init__(self, wire: Any, redis: str | None = None) -> None:
        self.wire = wire  # the Socket.IO server
        self.id = new_id()  # of this server
        self.visits: dict[str, Visit] = {}  # by socket
        self.departures: list[str] = []  # sockets that closed, until the database knows
        self.inboxes: dict[str, Followed] = {}  # by player
        self.tournaments: dict[str, threading.Event] = {}  # those followed; set by a change
        self._stirred: dict[str, set[str]] = {}  # what has changed, by player
        self._has_work = threading.Event()
        self._relay = Relay(redis, self.id) if redis else None
        if self._relay:
            self._relay.start(self._do)

    def push(self, room: str, event: str, payload: object) -> None:
        self._do_everywhere("push", room, event, payload)

    def push_here(self, to: str | tuple[str, ...], event: str, payload: object) -> None:
        """On this server alone, to a room or to some sockets."""
        self.wire.emit(event, payload, to=to)

    def remove(self, socket: str) -> Visit | None:
        visit = self.visits.pop(socket, None)
        if visit and (player := visit.caller.player) in self.inboxes:
            self.inboxes[player].sent.pop(socket, None)
            if not self.inboxes[player].sent:
                del self.inboxes[player]
        return visit

    def follow_inbox(self, player: str, socket: str, sent: object, is_brief: bool = False) -> None:
        if socket in self.visits:  # it may have closed while the database was busy
            self.visits[socket].is_brief = is_brief
            self.inboxes.setdefault(player, Followed()).sent[socket] = sent
            self.hear(EVERYTHING, [player])  # in case it changed while it was being read

    def stir(self, players: Iterable[str], game: str = EVERYTHING) -> None:
        """Their inboxes may have changed, in a transaction that has been committed."""
        if players := list(players):
            self._do_everywhere("hear", game, players)

    def stir_tournament(self, key: str) -> None:
        if key in self.tournaments:
            self.tournaments[key].set()

    def close(self, player: str) -> None:
        """The player is gone, and so must all their sockets be."""
        self._do_everywhere("hear", "close", [player])

    def hear(self, word: str, players: list[str]) -> None:
        if word == "close":
            for socket, visit in list(self.visits.items()):
                if visit.caller.player in players:
                    self.wire.disconnect(socket)
        elif followed := [player for player in players if player in self.inboxes]:
            for player in followed:
                self._stirred.setdefault(player, set()).add(word)
            self._has_work.set()

    def take_heard(self) -> set[str]:
        """The servers of whose pushes none has been missed since this was last asked."""
        return self._relay.take_heard() if self._relay else set()

    def take_stirred(self) -> dict[str, set[str]]:
        """A few of those whose inboxes may have changed. Waits until there is one."""
        while not self._stirred:
            self._has_work.clear()
            self._has_work.wait()
        players = list(islice(self._stirred, INBOXES_AT_ONCE))
        return {player: self._stirred.pop(player) for player in players}

    def _do_everywhere(self, *call: Any) -> None:
        if self._relay:
            self._relay.send(*call)
        self._do(*call)

    def _do(self, name: str, *arguments: Any) -> None:
        (self.push_here if name == "push" else self.hear)(*arguments)
