"""Playing a puzzle out. A client sends only its own cells, so it cannot choose the defence."""

from collections.abc import Sequence

from ttt.coach.puzzles import Line, Puzzle, puzzles
from ttt.coach.refutations import refutation
from ttt.words import t
from ttt_app.games.setup import read_moves
from ttt_app.puzzles import progress
from ttt_app.puzzles.view import steps_of
from ttt_app.refusal import Json, RefusedError, malformed
from ttt_app.site.quotas import Caller
from ttt_app.site.services import Site

STEPS = 300  # for the reply to a slip, which is a few hundredths of a second


def find(key: str) -> Puzzle:
    if key not in puzzles():
        raise RefusedError("not_found", t("There is no such puzzle."))
    return puzzles()[key]


def submit(site: Site, caller: Caller, key: str, cells: Sequence[int], zone: str | None) -> Json:
    """How these cells fare, with the best defence after each one that keeps the win."""
    puzzle, (*earlier, latest) = find(key), cells
    progress.require_zone(zone)
    kept = puzzle.line_with(earlier)
    if kept is None or len(cells) > puzzle.win_in:
        raise malformed("the attempt was over before its last cell")
    if not (line := puzzle.line_with(cells)):
        return _slip(site, caller, puzzle, (*kept[: 2 * len(earlier)], latest))
    steps = steps_of(puzzle, line[: 2 * len(cells)])
    if len(cells) < puzzle.win_in:
        return {"status": "playing", "steps": steps}
    assert caller.player
    own = progress.record(site.database, caller.player, key, progress.now(), zone)
    return {"status": "solved", "steps": steps, "progress": own}


def _slip(site: Site, caller: Caller, puzzle: Puzzle, played: Line) -> Json:
    game, answer = read_moves(puzzle.moves + played, puzzle.rules), None
    if not game.outcome:
        left = puzzle.win_in - len(played[::2])
        site.quotas.spend("analyses", caller)
        with site.quotas.holding("analyses", caller):
            reply = site.searches.run_counted(
                refutation, puzzle.rules, game.moves, left, owner=caller.owner, steps=STEPS
            )
        answer = steps_of(puzzle, (*played, reply))[-1]
    return {"status": "slipped", "steps": steps_of(puzzle, played), "refutation": answer}
