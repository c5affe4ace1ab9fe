"""The puzzles' page and JSON routes."""

from typing import Annotated

from flask import Blueprint, g, render_template
from msgspec import Meta, Struct

from ttt.coach.puzzles import daily, puzzles
from ttt_app.puzzles import attempts, progress, view
from ttt_app.refusal import Json
from ttt_app.web.api.bodies import body
from ttt_app.web.callers import require_player, site

routes = Blueprint("puzzles", __name__)


class Attempt(Struct):
    cells: Annotated[tuple[int, ...], Meta(min_length=1)]


@routes.app_template_global()
def daily_puzzle() -> Json:
    return view.setting_of(daily(progress.today()))


@routes.app_template_global()
def own_puzzles() -> Json:
    return progress.read(site.database, g.me, progress.today())


@routes.get("/puzzles")
@routes.get("/puzzles/<key>")
def page(key: str | None = None) -> str:
    day = progress.today()
    puzzle = daily(day) if key is None else attempts.find(key)
    own = progress.read(site.database, g.me, day)
    games = view.collections()
    data = {
        "puzzle": view.setting_of(puzzle),
        "daily": daily(day).id,
        "next": view.following(puzzle, own["solved"]).id,
        "progress": own,
        "total": len(puzzles()),
    }
    starts = {game: view.first_unsolved(each, own["solved"]).id for game, each in games.items()}
    return render_template("puzzles.html", data=data, listed=games[puzzle.game], starts=starts)


@routes.get("/api/puzzles")
def every_puzzle() -> Json:
    listed = [view.summary_of(puzzle) for puzzle in puzzles().values()]
    return {"daily": daily(progress.today()).id, "puzzles": listed}


@routes.post("/api/puzzles/<key>/attempt")
def attempt(key: str) -> Json:
    cells, player = body(Attempt).cells, require_player()
    reply = attempts.attempt(attempts.find(key), cells)
    if reply["status"] == "solved":
        reply["progress"] = progress.record(site.database, player, key, progress.today())
    return reply


@routes.get("/api/puzzles/<key>/answer")
def answer(key: str) -> Json:
    puzzle = attempts.find(key)
    return {"steps": view.steps_of(puzzle, puzzle.lines[0])}


@routes.get("/api/me/puzzles")
def own_progress() -> Json:
    return progress.read(site.database, require_player(), progress.today())
