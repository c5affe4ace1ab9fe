"""The pages under Learn."""

from flask import g, render_template
from werkzeug.wrappers import Response as Redirect

from ttt.coach.puzzles import daily, puzzles
from ttt_app.puzzles import attempts, progress, view
from ttt_app.refusal import Json
from ttt_app.web.callers import site
from ttt_app.web.pages import links, previews
from ttt_app.web.pages.frame import link, routes


@routes.app_template_global()
def daily_puzzle() -> Json:
    return view.setting_of(daily(progress.now().date()))


@routes.app_template_global()
def own_puzzles() -> Json:
    return progress.read(site.database, g.me, progress.now())


@routes.get("/puzzles")
@routes.get("/puzzles/<key>")
def puzzle_page(key: str | None = None) -> str:
    day = progress.now().date()
    puzzle = daily(day) if key is None else attempts.find(key)
    own = own_puzzles()
    games = view.collections()
    data = {
        "puzzle": view.setting_of(puzzle),
        "link": link(f"/puzzles/{puzzle.id}").url,
        "daily": daily(day).id,
        "next": view.following(puzzle, own["solved"]).id,
        "progress": own,
        "total": len(puzzles()),
    }
    starts = {game: view.first_unsolved(each, own["solved"]).id for game, each in games.items()}
    preview = previews.position_preview(puzzle.rules, puzzle.moves)
    return render_template(
        "puzzles.html", data=data, listed=games[puzzle.game], starts=starts, preview=preview
    )


@routes.get("/analysis")
def analysis() -> Redirect | str:
    return links.drop_end_of_query() or render_template(
        "analysis.html", preview=previews.of_analysis()
    )
