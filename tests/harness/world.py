"""The server's inside, in the test's own process, where time passes only when the test says so."""

from dataclasses import replace

import msgspec

from tests.harness.client import Actor
from ttt_app.games import changes as games
from ttt_app.games.queries import GAMES
from ttt_app.games.setup import NewGame
from ttt_app.jobs import sweep
from ttt_app.languages import language
from ttt_app.players import identity as players
from ttt_app.refusal import RefusedError
from ttt_app.server import build
from ttt_app.settings import Settings
from ttt_app.site.hub import Hub, Visit
from ttt_app.site.quotas import Caller
from ttt_app.site.tasks import Tasks
from ttt_app.store.opening import open_to_serve
from ttt_app.tournaments import changes as tournaments
from ttt_app.tournaments.queries import TOURNAMENTS
from ttt_app.tournaments.setup import NewTournament
from ttt_app.web.api.actions import perform, showing_state
from ttt_app.web.api.bodies import parse
from ttt_app.web.api.tournaments import ACTIONS


class StoppedTime:
    seconds = 1000.0

    def now(self):
        return self.seconds

    glance = now


class InlineSearches:
    """Searches at once and briefly, and notes what was asked."""

    def __init__(self):
        self.asked, self.owners = [], []

    def run(self, lane, function, *arguments, owner, seconds, may_hurry=True):
        self.owners.append(owner)
        self.asked.append((lane, seconds, may_hurry))
        return function(*arguments, 0.01)

    def run_counted(self, function, *arguments, owner, steps):
        self.owners.append(owner)
        self.asked.append(steps)
        return function(*arguments, 200)


class NoWire:
    """Notes what would be sent."""

    def __init__(self):
        self.sent = []

    def emit(self, event, payload, to):
        self.sent.append((event, payload))

    def _ignore(self, *_arguments):
        pass

    enter_room = disconnect = _ignore


class World:
    def __init__(self, location):
        settings = Settings(location, bot_delay=0, no_rate_limits=True)
        self.background = []  # what would be running in threads
        self.site = replace(
            build(settings, open_to_serve(location), Hub(NoWire())),
            uptime=StoppedTime(),
            searches=InlineSearches(),
            tasks=Tasks(self.background.append),
        )
        self.pushed = self.site.hub.wire.sent
        self.sweep = sweep.Sweep(self.site)

    def connect(self, socket, caller):
        self.site.hub.visits[socket] = Visit(caller, language())
        return self.site.hub.visits[socket]

    def person(self, name=None):
        return Person(self.site, players.create(self.site.database, name))

    def wait(self, seconds):
        """Let time pass, with the sweep not yet aware of it."""
        self.site.uptime.seconds += seconds

    def run_background(self):
        while self.background:
            self.background.pop(0)()

    def settle(self, seconds=0):
        """Let time pass, and the sweep and the bots do all that is then due."""
        self.wait(seconds)
        while True:
            self.sweep.attend()
            self.run_background()
            with self.site.database.transaction() as tx:
                due = [kind.next_due(tx) for kind in (GAMES, TOURNAMENTS)]
            if all(at is None or at > self.site.uptime.now() for at in due):
                return

    def read(self, game):
        return _as_sent(games.read(self.site, game["id"]).state)

    def tournament(self, event):
        return _as_sent(tournaments.read(self.site, event["id"]))


class Person(Actor):
    def __init__(self, site, player):
        self._site = site
        self.id, self.token = player["id"], player["token"]
        self.caller = Caller(self.id, "192.0.2.1")

    def new_game(self, *seats, **settings):
        request = parse(NewGame, {"seats": seats or None, **settings})
        return _as_sent(games.create(self._site, self.caller, request))

    def act(self, game, action, **body):
        try:
            with showing_state(self._site, game["id"]):
                return _as_sent(perform(self._site, self.caller, action, game["id"], body))
        except RefusedError as refusal:
            return _as_sent(refusal.reply(language()))

    def new_tournament(self, format, *entrants, **settings):
        """An entrant is a person or the name of a bot."""
        request = parse(NewTournament, {"format": format, **settings})
        event = {"id": tournaments.create(self._site, self.id, request)}
        for entrant in entrants:
            if isinstance(entrant, str):
                self.manage(event, "bots", bot=entrant)
            else:
                entrant.manage(event, "join")
        return event

    def manage(self, event, action, **body):
        """Act on a tournament, and return it, unread."""
        tournaments.act(self._site, event["id"], self.id, parse(ACTIONS[action], body))
        return event

    def profile(self):
        return players.profile(self._site.database, self.id)


def _as_sent(value):
    return msgspec.json.decode(msgspec.json.encode(value))
