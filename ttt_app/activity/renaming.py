"""Changes to a player's name and listing. Open pages hear of the first."""

from contextlib import suppress

from sqlalchemy import bindparam, exists, select

from ttt_app.games import changes as games
from ttt_app.games.played import unfinished_games
from ttt_app.languages import ENGLISH
from ttt_app.players import names, naming, queries
from ttt_app.refusal import RefusedError
from ttt_app.site.services import Site
from ttt_app.store.database import Database
from ttt_app.store.tables import players, seats, sockets

_NAME_IF_UNPLAYED = select(players.c.name).where(
    players.c.id == bindparam("key"),
    players.c.puzzles.is_(None),
    ~exists().where(seats.c.player == players.c.id),
)
_rooms = select(sockets.c.room)
_WATCHED_OR_SAT_IN = _rooms.where(sockets.c.player == bindparam("who")).union(
    _rooms.join(seats, seats.c.game == sockets.c.room).where(seats.c.player == bindparam("who"))
)


def edit(
    site: Site, player: str, typed: str | None, is_listed: bool | None, language: str = ENGLISH
) -> None:
    """Whichever is None stays as it is."""
    if typed is not None:
        naming.require_typing(site)
    with site.database.transaction(write=True) as tx:
        if typed is not None:
            naming.take_typed(tx, player, names.player_name(typed), language)
        if is_listed is not None:
            queries.set_present(tx, player, listed=int(is_listed))
    if typed is not None:
        show_new_name(site, player)


def take_friendly_name(site: Site, player: str, language: str) -> None:
    with site.database.transaction(write=True) as tx:
        naming.take_friendly(tx, player, language)
    show_new_name(site, player)


def is_nobody_yet(database: Database, player: str) -> bool:
    """With no chosen name, no game and no puzzle, there is nothing for anyone else to take over."""
    with database.transaction() as tx:
        return tx.value(_NAME_IF_UNPLAYED, key=player) in names.generated()


def show_new_name(site: Site, player: str) -> None:
    with site.database.transaction() as tx:
        rooms = {room for (room,) in tx.rows(_WATCHED_OR_SAT_IN, who=player)}
        rooms |= {game.id for game in unfinished_games(tx, player)}
    for room in rooms:
        with suppress(RefusedError):  # an unplayed game may have been cleared
            site.hub.push(room, "state", games.read(site, room).state)
