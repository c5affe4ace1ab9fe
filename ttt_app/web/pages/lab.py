"""The lab's page. `ttt` computes everything on it."""

from dataclasses import asdict

from flask import Response, render_template

from ttt import Game
from ttt.lab import odds
from ttt.lab.corner import CENTRE, corner_replies
from ttt.lab.fifteen import bruck_record
from ttt.lab.picture import picture
from ttt_app.games.view import positions_of
from ttt_app.refusal import Json
from ttt_app.web.pages.frame import KEPT_PRIVATELY, routes


@routes.get("/lab")
def lab() -> str:
    records = {
        (mark, win_first): bruck_record(mark, win_first)
        for win_first in (False, True)
        for mark in "XO"
    }
    failure = Game.from_moves(records["X", False].failure or ())
    corner = {reply: _played(game) for reply, game in corner_replies().items()}
    data = {"corner": corner, "centre": CENTRE, "failure": _played(failure)}
    return render_template("lab.html", odds=odds.odds(), records=records, data=data)


@routes.get("/lab/fills.svg")
def every_fill() -> Response:
    return Response(picture(), mimetype="image/svg+xml", headers=KEPT_PRIVATELY)


def _played(game: Game) -> Json:
    return {
        "moves": game.moves,
        "positions": positions_of(game.rules, game.moves),
        "outcome": game.outcome and asdict(game.outcome),
    }
