"""The puzzles' JSON routes."""

from typing import Annotated

from flask import Blueprint
from msgspec import Meta, Struct

from ttt.coach.puzzles import daily, puzzles
from ttt_app.puzzles import attempts, progress, view
from ttt_app.refusal import Json
from ttt_app.web.api.bodies import body
from ttt_app.web.callers import caller, require_player, site

routes = Blueprint("puzzles", __name__)


class Attempt(Struct):
    cells: Annotated[tuple[int, ...], Meta(min_length=1)]
    timezone: str | None = None


@routes.get("/api/puzzles")
def every_puzzle() -> Json:
    listed = [view.summary_of(puzzle) for puzzle in puzzles().values()]
    return {"daily": daily(progress.now().date()).id, "puzzles": listed}


@routes.post("/api/puzzles/<key>/attempt")
def attempt(key: str) -> Json:
    sent = body(Attempt)
    require_player()
    return attempts.submit(site, caller(), key, sent.cells, sent.timezone)


@routes.get("/api/puzzles/<key>/answer")
def answer(key: str) -> Json:
    puzzle = attempts.find(key)
    return {"steps": view.steps_of(puzzle, puzzle.lines[0])}


@routes.get("/api/me/puzzles")
def own_progress() -> Json:
    return progress.read(site.database, require_player(), progress.now())
