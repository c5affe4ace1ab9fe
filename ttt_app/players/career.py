"""A player's running totals, so that their page costs the same however much they play.

A Career is stored as JSON: add fields with defaults, and never rename one.
"""

from msgspec import Struct

from ttt import Rules
from ttt.bots import LEVELS

PEOPLE = "people"
RATINGS_KEPT = 200

Records = dict[str, dict[str, int]]  # by opponent (PEOPLE or a bot), then by result


def played(records: Records) -> Records:
    """Without any that an undo has emptied."""
    return {who: record for who, record in records.items() if any(record.values())}


class Ladder(Struct):
    """How a player has done against the bots in one game."""

    rules: Rules
    records: Records = {}
    clears: dict[str, int] = {}  # how often, by level

    @property
    def played(self) -> Records:
        return played(self.records)

    @property
    def cleared(self) -> str | None:
        """The highest level."""
        return next((level for level in reversed(LEVELS) if self.clears.get(level)), None)


class Career(Struct):
    records: Records = {}
    ratings: list[int] = []  # after each of the latest rated games
    ladders: list[Ladder] = []

    def ladder(self, rules: Rules) -> Ladder:
        if all(ladder.rules != rules for ladder in self.ladders):
            self.ladders.append(Ladder(rules))
        return next(ladder for ladder in self.ladders if ladder.rules == rules)
