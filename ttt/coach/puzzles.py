"""Positions with one fastest win, as `python -m bench.puzzles` found and proved them.

Each comes with every way to win it against the best defence, so playing one needs no search.
"""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from functools import cache
from importlib.resources import files

from ttt.rules import Rules
from ttt.words import Message, t, tc

FILE = "puzzles.json"
GAMES = {str(name): name for name in (t("Classic"), t("Gomoku"), t("Vanishing"), t("Ultimate"))}
GRADES = (  # from a win in 2 upwards
    tc("puzzle", "First steps"),
    tc("puzzle", "Easy"),
    tc("puzzle", "Medium"),
    tc("puzzle", "Hard"),
)
DAILY_GRADES = GRADES[1:3]

Line = tuple[int, ...]  # cells of both sides, the solver's first


@dataclass(frozen=True)
class Puzzle:
    """After `moves`, one cell forces a win in `win_in` of the mover's moves, and none in fewer."""

    id: str
    game: Message  # the collection that it is listed in
    rules: Rules
    moves: tuple[int, ...]
    lines: tuple[Line, ...]  # lines that begin alike get the same reply

    @property
    def mark(self) -> str:
        return self.rules.mark_of_move(len(self.moves))

    @property
    def win_in(self) -> int:
        return (len(self.lines[0]) + 1) // 2

    @property
    def grade(self) -> Message:
        return GRADES[min(self.win_in - 2, len(GRADES) - 1)]

    def line_with(self, cells: Sequence[int]) -> Line | None:
        """A winning line in which the solver begins with these cells, if they keep the win."""
        return next((line for line in self.lines if line[::2][: len(cells)] == tuple(cells)), None)


@cache
def puzzles() -> dict[str, Puzzle]:
    """By id, game by game, and the easiest of each game first."""
    return {
        row["id"]: Puzzle(
            row["id"],
            GAMES[row["game"]],
            Rules(row["size"], row["k"], variant=row["variant"]),
            tuple(row["moves"]),
            tuple(map(tuple, row["lines"])),
        )
        for row in json.loads((files("ttt.coach") / FILE).read_bytes())
    }


def daily(day: date) -> Puzzle:
    """Ids are checksums, so their order mixes the games. None returns until all have had a day."""
    ids = sorted(each.id for each in puzzles().values() if each.grade in DAILY_GRADES)
    return puzzles()[ids[day.toordinal() % len(ids)]]
