"""A game's page."""

from flask import g, render_template

from ttt.variants import VARIANTS, vanishing
from ttt_app.games import changes as games
from ttt_app.games.featured import deeper_game
from ttt_app.games.view import rules_of
from ttt_app.players.names import generated
from ttt_app.tournaments.changes import read_setting
from ttt_app.web.callers import site
from ttt_app.web.pages import previews
from ttt_app.web.pages.frame import link, own_name, routes


@routes.get("/g/<game_id>")
def game(game_id: str) -> str:
    match, state = snapshot = games.read(site, game_id)
    data = {
        "state": state,
        "link": link(f"/g/{match.id}").url,
        "awaySeconds": match.patience(site.settings),
        "bots": rules_of(match.rules)["bots"],
        "goal": VARIANTS[match.rules.variant].goal.given(k=match.rules.k),
        "marksKept": vanishing.KEPT,
        "deeper": deeper_game(match.rules),
    }
    if match.tournament:
        data["setting"] = read_setting(site, match.tournament, match.id, g.me)
    return render_template(
        "game.html",
        data=data,
        title=previews.title_of(snapshot),
        asks_name=match.status == "waiting" and g.may_type_name and own_name() in generated(),
        preview=previews.of_game(snapshot),
    )
