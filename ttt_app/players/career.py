"""A player's running totals, so that their page costs the same however much they play.

A Career is stored as JSON: add fields with defaults, and never rename one.
"""

from msgspec import Struct

PEOPLE = "people"
RATINGS_KEPT = 200


class Career(Struct):
    records: dict[str, dict[str, int]] = {}  # by opponent (PEOPLE or a bot), then by result
    ratings: list[int] = []  # after each of the latest rated games
