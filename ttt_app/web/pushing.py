"""What carries pushes to sockets, and makes up from the database for any that Redis drops."""

from ttt_app.background.chores import repeat
from ttt_app.games import changes as games
from ttt_app.games import presence
from ttt_app.site import Site
from ttt_app.transport.relay import CATCH_UP_SECONDS, Relay
from ttt_app.transport.rooms import Rooms
from ttt_app.transport.runtime import spawn


def manager(site: Site) -> Rooms:
    if site.settings.redis is None:
        return Rooms()
    inboxes = site.inboxes
    relay = Relay(
        site.settings.redis, inboxes.hear, lambda: inboxes.hear("stir", inboxes.followers)
    )
    inboxes.pass_on = relay.pass_on
    spawn(repeat, CATCH_UP_SECONDS, lambda: _catch_up(site, relay))
    return relay


def _catch_up(site: Site, relay: Relay) -> None:
    for room in relay.rooms_behind(presence.versions_watched(site)):
        site.push_here(room, "state", games.read(site, room).state)
        site.push_here(room, "presence", presence.read(site, room))
