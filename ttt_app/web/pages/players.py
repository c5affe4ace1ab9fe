"""The pages about players."""

from flask import g, redirect, render_template, request
from werkzeug.wrappers import Response as Redirect

from ttt_app.activity import history, rivals
from ttt_app.activity.climbs import climbs
from ttt_app.players import identity, leaderboard
from ttt_app.web.callers import site
from ttt_app.web.pages.frame import own_name, routes


@routes.get("/me")
def own_page() -> Redirect | str:
    return redirect(f"/p/{g.me}") if g.me else render_template("newcomer.html")


@routes.get("/p/<player>")
def player_page(player: str) -> str:
    profile = identity.profile(site.database, player)
    after = request.args.get("after")
    page, cursor = history.finished(site, player, g.me, after) if g.me else ([], None)
    rivalry = rivals.between(site, g.me, player) if g.me not in (None, player) else None
    return render_template(
        "player.html",
        player=profile,
        games=page,
        cursor=cursor,
        climbs=climbs(site, player),
        rivalry=rivalry,
        has_link=player == g.me and identity.has_lasting_handoff(site.database, player),
    )


@routes.get("/continue")
def continue_here() -> str:
    return render_template("continue.html", name=own_name())


@routes.get("/leaderboard")
def leaders() -> str:
    return render_template("leaderboard.html", board=leaderboard.read(site.database, g.me))
