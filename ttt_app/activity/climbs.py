"""How far up each game's levels a player has come."""

from typing import NamedTuple

from ttt import Rules
from ttt.bots import LEVELS, level_of
from ttt.words import Message
from ttt_app.games.featured import FEATURED
from ttt_app.refusal import Json


class Climb(NamedTuple):
    """A player's way up the levels of one game."""

    rules: Rules
    label: Message | None  # of a featured game
    records: Json
    height: int  # the number of the highest level cleared, or 0

    @property
    def next_level(self) -> str | None:
        return LEVELS[self.height] if self.height < len(LEVELS) else None


def climbs(ladders: list[Json]) -> list[Climb]:
    """The featured games, played or not, and then any others in a player's `ladders`."""
    labels = {rules: label for label, rules in FEATURED.values()}
    found = {rules: Climb(rules, label, {}, 0) for rules, label in labels.items()}
    for ladder in ladders:
        rules = Rules(ladder["size"], ladder["k"], variant=ladder["variant"])
        height = level_of(ladder["cleared"]) or 0
        found[rules] = Climb(rules, labels.get(rules), ladder["records"], height)
    return list(found.values())
