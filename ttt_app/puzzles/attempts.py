"""Playing a puzzle out. A client sends only its own cells, so it cannot choose the defence."""

from collections.abc import Sequence

from ttt.coach.puzzles import Puzzle, puzzles
from ttt_app.games.setup import read_moves
from ttt_app.puzzles.view import steps_of
from ttt_app.refusal import Json, RefusedError
from ttt_app.store.ids import no_such


def find(key: str) -> Puzzle:
    if key not in puzzles():
        raise no_such("puzzle")
    return puzzles()[key]


def attempt(puzzle: Puzzle, cells: Sequence[int]) -> Json:
    """How these cells fare, with the best defence after each one that keeps the win."""
    *earlier, latest = cells
    kept = puzzle.line_with(earlier)
    if kept is None or len(cells) > puzzle.win_in:
        raise RefusedError("bad_request", "The attempt was over before its last cell.")
    if line := puzzle.line_with(cells):
        status = "solved" if len(cells) == puzzle.win_in else "playing"
        return {"status": status, "steps": steps_of(puzzle, line[: 2 * len(cells)])}
    played = (*kept[: 2 * len(earlier)], latest)
    read_moves(puzzle.moves + played, puzzle.rules)  # refuses a cell that cannot be played
    return {"status": "slipped", "steps": steps_of(puzzle, played)}
