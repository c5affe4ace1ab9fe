"""The best of the players who ask to be listed, with equal ratings in an equal place."""

from typing import NamedTuple

from ttt_app.players import queries
from ttt_app.store.database import Database

SHOWN = 100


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


def read(database: Database, player: str | None) -> Leaderboard:
    with database.transaction() as tx:
        best = queries.leaders(tx, SHOWN + 1)
        places: dict[int, int] = {}
        leaders = [
            Placed(places.setdefault(leader.rating, place), *leader)
            for place, leader in enumerate(best[:SHOWN], 1)
        ]
        own = next((leader for leader in leaders if leader.id == player), None)
        if player and not own:
            name, rating, career = queries.read_player(tx, player)
            if career.ratings:
                own = Placed(queries.count_listed_above(tx, rating) + 1, player, name, rating)
        is_listed = player is not None and queries.is_listed(tx, player)
    return Leaderboard(leaders, len(best) > SHOWN, own, is_listed)
