"""Changes to a player that open pages must hear of."""

from contextlib import suppress

from ttt_app.games import changes as games
from ttt_app.games.queries import rooms_of
from ttt_app.players import identity, names, queries
from ttt_app.players.leaving import leave_every_game
from ttt_app.refusal import RefusedError
from ttt_app.site import Site
from ttt_app.tournaments import changes as tournaments


def rename(site: Site, player: str, typed: str) -> None:
    identity.rename(site.database, player, names.clean_name(typed))
    _show_new_name(site, player)


def forget(site: Site, player: str) -> None:
    # In this order, a failure half way leaves the player able to ask again.
    tournaments.forget(site, player)
    leave_every_game(site, player)
    identity.forget(site.database, player)
    _show_new_name(site, player)
    site.inboxes.close(player)


def _show_new_name(site: Site, player: str) -> None:
    with site.database.transaction() as tx:
        rooms = rooms_of(tx, player) | {game.id for game in queries.unfinished_games(tx, player)}
    for room in rooms:
        with suppress(RefusedError):  # an unplayed game may have been cleared
            site.push(room, "state", games.read(site, room).state)
