"""Playing a puzzle out. A client sends only its own cells, so it cannot choose the defence."""

from collections.abc import Sequence

from ttt.coach.puzzles import Puzzle, puzzles
from ttt.words import t
from ttt_app.games.setup import read_moves
from ttt_app.puzzles import progress
from ttt_app.puzzles.view import steps_of
from ttt_app.refusal import Json, RefusedError, malformed
from ttt_app.store.database import Database


def find(key: str) -> Puzzle:
    if key not in puzzles():
        raise RefusedError("not_found", t("There is no such puzzle."))
    return puzzles()[key]


def submit(database: Database, player: str, key: str, cells: Sequence[int]) -> Json:
    reply = attempt(find(key), cells)
    if reply["status"] == "solved":
        reply["progress"] = progress.record(database, player, key, progress.today())
    return reply


def attempt(puzzle: Puzzle, cells: Sequence[int]) -> Json:
    """How these cells fare, with the best defence after each one that keeps the win."""
    *earlier, latest = cells
    kept = puzzle.line_with(earlier)
    if kept is None or len(cells) > puzzle.win_in:
        raise malformed("the attempt was over before its last cell")
    if line := puzzle.line_with(cells):
        status = "solved" if len(cells) == puzzle.win_in else "playing"
        return {"status": status, "steps": steps_of(puzzle, line[: 2 * len(cells)])}
    played = (*kept[: 2 * len(earlier)], latest)
    read_moves(puzzle.moves + played, puzzle.rules)  # refuses a cell that cannot be played
    return {"status": "slipped", "steps": steps_of(puzzle, played)}
