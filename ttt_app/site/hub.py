"""Word that something has changed for some players, on its way to their sockets.

Only that word passes between servers. Each derives the inboxes of its own sockets, one after
another, so they arrive in order, and a player who follows none costs a move one look-up.
"""

import threading
from collections.abc import Callable, Iterable
from typing import Literal

from ttt_app.refusal import Json

Word = Literal["stir", "close"]


class Inboxes:
    def __init__(self) -> None:
        # By player and then by socket: the inbox that it was last sent.
        self.followers: dict[str, dict[str, Json]] = {}
        # Takes word to the other servers, if there are any; the relay supplies it.
        self.pass_on: Callable[[Word, list[str]], None] = lambda word, players: None
        # Closes a player's sockets on this server; the web layer supplies it.
        self.hang_up: Callable[[str], None] = lambda player: None
        self._stirred: set[str] = set()
        self._has_work = threading.Event()

    def follow(self, player: str, socket: str, sent: Json) -> None:
        self.followers.setdefault(player, {})[socket] = sent
        self.hear("stir", [player])  # in case it changed while it was being read

    def unfollow(self, player: str, socket: str) -> None:
        sockets = self.followers.get(player, {})
        sockets.pop(socket, None)
        if not sockets:
            self.followers.pop(player, None)

    def stir(self, players: Iterable[str]) -> None:
        """Their inboxes may have changed, in a transaction that has been committed."""
        if players := list(players):
            self.hear("stir", players)
            self.pass_on("stir", players)

    def close(self, player: str) -> None:
        """The player is gone, and so must all their sockets be."""
        self.hear("close", [player])
        self.pass_on("close", [player])

    def hear(self, word: Word, players: Iterable[str]) -> None:
        for player in players:
            if word == "close":
                self.hang_up(player)
            elif player in self.followers:
                self._stirred.add(player)
                self._has_work.set()

    def take_stirred(self) -> list[str]:
        """A few, so that they share one wait for the disk. Waits until there is one."""
        while not self._stirred:
            self._has_work.clear()
            self._has_work.wait()
        return [self._stirred.pop() for _ in range(min(len(self._stirred), 16))]
