"""The home page, and the ways in from it."""

from functools import cache

from flask import Response, g, jsonify, redirect, render_template, request
from werkzeug.wrappers import Response as Redirect

from ttt import Board
from ttt.bots import TOP
from ttt.known import bot_label
from ttt.variants import VARIANTS
from ttt.words import Words, t
from ttt_app.activity import history, rivals
from ttt_app.activity.codes import page_with_code
from ttt_app.games.featured import FEATURED
from ttt_app.games.view import position_of
from ttt_app.refusal import Json, RefusedError
from ttt_app.tournaments.changes import entered_by
from ttt_app.web.callers import caller, site
from ttt_app.web.guard import refusing
from ttt_app.web.pages.assets import asset
from ttt_app.web.pages.frame import own_name, routes
from ttt_app.web.pages.links import pasted_link
from ttt_app.web.wording import asked_language

MOST_PASTED = 2000  # characters: a message, with the link to a long game's position in it


@routes.get("/")
def home(code_error: Words | None = None) -> str:
    return render_template(
        "home.html",
        data={"games": _openings()},
        games=history.unfinished(site, g.me) if g.me else [],
        tournaments=entered_by(site, g.me) if g.me else [],
        rivals=rivals.recent(site, g.me) if g.me else [],
        name=own_name(),
        code_error=code_error,
    )


@routes.get("/join")
def join() -> Redirect:
    typed = request.args.get("code", "")[:MOST_PASTED]
    try:
        return redirect(pasted_link(typed) or page_with_code(site, caller(), typed))
    except RefusedError as refusal:
        return refusing(refusal, home(refusal.message))


@routes.get("/new")
def new_game() -> str:
    return render_template("new.html")


@routes.get("/manifest.webmanifest")
def manifest() -> Response:
    icons = [
        {"src": asset(f"img/icon-{size}.png"), "sizes": f"{size}x{size}", "type": "image/png"}
        for size in (192, 512)
    ]
    response = jsonify(
        lang=asked_language().code,
        name=t("ttt: tic-tac-toe"),
        short_name="ttt",
        start_url="/",
        display="standalone",
        background_color="#faf5ec",
        theme_color="#faf5ec",
        icons=icons,
    )
    response.mimetype = "application/manifest+json"
    return response


@cache
def _openings() -> Json:
    """What the home page needs to show each game before there is one."""
    return {
        name: {
            "rules": {"variant": rules.variant, "size": rules.size, "k": rules.k},
            "position": position_of(Board(rules)),
            "goal": VARIANTS[rules.variant].goal.given(k=rules.k),
            "top": {  # the top bot's name, by who starts
                starter: bot_label(TOP, rules, marks)
                for starter, marks in (("me", "O"), ("bot", "X"), ("toss", "XO"))
            },
        }
        for name, (_label, rules) in FEATURED.items()
    }
