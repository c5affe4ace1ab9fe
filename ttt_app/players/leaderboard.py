"""The best of the players who ask to be listed, with equal ratings in an equal place."""

from typing import NamedTuple

from sqlalchemy import bindparam, func, select, text

from ttt_app.players import queries
from ttt_app.store.database import Database
from ttt_app.store.tables import players

SHOWN = 100

_listed = text("listed = 1")  # as its index has it, which a parameter would not match
_LEADERS = (
    select(players.c.id, players.c.name, players.c.rating)
    .where(players.c.rating.is_not(None), _listed)
    .order_by(players.c.rating.desc(), players.c.id.desc())
    .limit(bindparam("most"))
)
_RATED_ABOVE = select(func.count()).where(players.c.rating > bindparam("rating"), _listed)


class Placed(NamedTuple):
    place: int
    id: str
    name: str
    rating: int


class Leaderboard(NamedTuple):
    leaders: list[Placed]
    has_more: bool
    own: Placed | None  # where whoever asks stands, or would if listed; None until rated
    is_listed: bool


def read(database: Database, player: str | None, most: int = SHOWN) -> Leaderboard:
    with database.transaction() as tx:
        best = tx.rows(_LEADERS, most=most + 1)
        places: dict[int, int] = {}
        leaders = [
            Placed(places.setdefault(rating, place), key, name, rating)
            for place, (key, name, rating) in enumerate(best[:most], 1)
        ]
        own = next((leader for leader in leaders if leader.id == player), None)
        is_listed = False
        if player:
            name, _is_forgotten, is_listed, rating, career = queries.read_player(tx, player)
            if career.ratings and not own:
                own = Placed(tx.value(_RATED_ABOVE, rating=rating) + 1, player, name, rating)
    return Leaderboard(leaders, len(best) > most, own, is_listed)
