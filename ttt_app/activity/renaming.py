"""Changes to a player that open pages must hear of."""

from contextlib import suppress

from ttt_app.activity.leaving import leave_every_game
from ttt_app.games import changes as games
from ttt_app.games.queries import rooms_of
from ttt_app.players import identity, names, naming, queries
from ttt_app.refusal import RefusedError
from ttt_app.site.services import Site
from ttt_app.tournaments import changes as tournaments


def edit(site: Site, player: str, typed: str | None, is_listed: bool | None) -> None:
    """Whichever is None stays as it is."""
    if typed is not None:
        naming.require_typing(site)
    with site.database.transaction(write=True) as tx:
        if typed is not None:
            naming.take_typed(tx, player, names.player_name(typed))
        if is_listed is not None:
            queries.set_listed(tx, player, is_listed)
    if typed is not None:
        _show_new_name(site, player)


def take_friendly_name(site: Site, player: str) -> None:
    with site.database.transaction(write=True) as tx:
        naming.take_friendly(tx, player)
    _show_new_name(site, player)


def forget(site: Site, player: str) -> None:
    # In this order, a failure half way leaves the player able to ask again.
    _leave_everything(site, player)
    identity.forget(site.database, player)
    # Whatever they began meanwhile. Nothing can follow, since it would need `hold_player`.
    _leave_everything(site, player)
    _show_new_name(site, player)
    site.inboxes.close(player)
    site.database.erase()


def _leave_everything(site: Site, player: str) -> None:
    tournaments.forget(site, player)
    leave_every_game(site, player)


def _show_new_name(site: Site, player: str) -> None:
    with site.database.transaction() as tx:
        rooms = rooms_of(tx, player) | {game.id for game in queries.unfinished_games(tx, player)}
    for room in rooms:
        with suppress(RefusedError):  # an unplayed game may have been cleared
            site.push(room, "state", games.read(site, room).state)
