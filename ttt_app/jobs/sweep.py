"""The one loop that does what nobody asked for: bots' turns, flags and tournaments.

All of it is found in the database, so a restart, or another server, simply carries on.
"""

import time
from functools import partial
from typing import Any

from ttt_app.games import bots, presence
from ttt_app.games.changes import change, note_absences
from ttt_app.games.match import Match
from ttt_app.games.queries import GAMES
from ttt_app.site.services import Site
from ttt_app.site.uptime import BEAT_SECONDS
from ttt_app.store.documents import Documents
from ttt_app.tournaments import changes as tournaments
from ttt_app.tournaments.queries import TOURNAMENTS
from ttt_app.transport.chores import surviving

LEASE_SECONDS = 3  # other servers leave a due row alone for this long


class Sweep:
    def __init__(self, site: Site) -> None:
        self._site = site
        self._turns: dict[str, Match] = {}  # the latest position of each game whose bot thinks

    def run(self) -> None:
        site = self._site
        while True:
            with surviving():
                self.attend()
            # It looks again within a beat in any case, for work that another server dropped.
            site.alarm.wait(site.uptime.glance, BEAT_SECONDS)
            time.sleep(0)

    def attend(self) -> None:
        """Deal with everything that is due."""
        site = self._site
        for key in self._take_due(GAMES):
            with surviving():
                self._attend_game(key)
        for key in self._take_due(TOURNAMENTS):
            with surviving():
                tournaments.act(site, key)
        for key in presence.record_departures(site):
            with surviving():
                note_absences(site, key)

    def _take_due(self, documents: Documents[Any]) -> list[str]:
        site, now = self._site, self._site.uptime.now()
        with site.database.transaction() as tx:
            earliest = documents.next_due(tx)
        site.alarm.set(earliest)
        if earliest is None or earliest > now:
            return []
        with site.database.transaction(write=True, sync=False) as tx:
            return documents.lease_due(tx, now, until=now + LEASE_SECONDS)

    def _attend_game(self, game_id: str) -> None:
        """Each goes on by itself, so that they share the wait for the disk."""
        with self._site.database.transaction() as tx:
            match = GAMES.load(tx, game_id)
        if match.bot_to_move:
            self._turns[game_id] = match
            self._site.tasks.start(f"turn {game_id}", lambda: self._think(game_id))
        else:  # a change of nothing still lets a fallen flag take effect
            check = partial(change, self._site, game_id, lambda _tx, _match, _now: None)
            self._site.tasks.start(f"flag {game_id}", check)
        time.sleep(0)

    def _think(self, game_id: str) -> None:
        """One search at a time, so that moving and undoing over and over cannot fill the queue."""
        taken = None
        while (match := self._turns[game_id]).board_version != taken:
            taken = match.board_version
            with surviving():
                bots.take_turn(self._site, match)
        del self._turns[game_id]
