"""The games that the home page offers, and that a player's page always lists."""

from functools import cache
from typing import NamedTuple

from ttt import Board, Rules
from ttt.bots import LEVELS, TOP, level_of
from ttt.known import bot_label
from ttt.variants import VARIANTS
from ttt_app.games.view import position_of
from ttt_app.refusal import Json
from ttt_app.web.pages.lessons import lesson


class Featured(NamedTuple):
    label: str
    rules: Rules

    @property
    def picture(self) -> Json:
        return lesson(self.rules.variant, self.rules.k)


FEATURED = {
    "classic": Featured("Classic", Rules()),
    "vanishing": Featured("Vanishing", Rules(variant="vanishing")),
    "ultimate": Featured("Ultimate", Rules(variant="ultimate")),
    "gomoku": Featured("Gomoku", Rules(15, 5)),
}


@cache
def openings() -> Json:
    """What the home page needs to show each game before there is one."""
    return {
        name: {
            "rules": {"variant": rules.variant, "size": rules.size, "k": rules.k},
            "position": position_of(Board(rules)),
            "goal": VARIANTS[rules.variant].goal.format(k=rules.k),
            "top": {  # the top bot's name, by who starts
                starter: bot_label(TOP, rules, marks)
                for starter, marks in (("me", "O"), ("bot", "X"), ("toss", "XO"))
            },
        }
        for name, (_label, rules) in FEATURED.items()
    }


class Climb(NamedTuple):
    """A player's way up the levels of one game."""

    rules: Rules
    label: str | None  # of a featured game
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
