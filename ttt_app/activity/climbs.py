"""How far up each game's levels a player has come."""

from typing import NamedTuple

from ttt.bots import LEVELS, level_of
from ttt.words import Message
from ttt_app.games.featured import FEATURED
from ttt_app.players.career import Ladder
from ttt_app.players.queries import read_player
from ttt_app.site.services import Site


class Climb(NamedTuple):
    """A player's way up the levels of one game."""

    ladder: Ladder
    label: Message | None  # of a featured game

    @property
    def height(self) -> int:
        """The number of the highest level cleared, or 0."""
        return level_of(self.ladder.cleared) or 0

    @property
    def next_level(self) -> str | None:
        """Above the highest, or from the top, the first that has yet to be cleared."""
        upwards = (*LEVELS[self.height :], *LEVELS)
        return next((level for level in upwards if not self.ladder.clears.get(level)), None)


def climbs(site: Site, player: str) -> list[Climb]:
    """The featured games, played or not, and then any others that the player has played."""
    with site.database.transaction() as tx:
        career = read_player(tx, player).career
    labels = {rules: label for label, rules in FEATURED.values()}
    played = (ladder.rules for ladder in career.ladders if ladder.played)
    return [
        Climb(career.ladder(rules), labels.get(rules))
        for rules in dict.fromkeys((*labels, *played))
    ]
