"""The pages of tournaments."""

from flask import g, render_template

from ttt import Rules
from ttt.contests.pairings import ARENA, FORMATS, round_count
from ttt.words import t
from ttt_app.activity.renaming import is_nobody_yet
from ttt_app.games.featured import game_name
from ttt_app.games.view import rules_of
from ttt_app.tournaments import changes as tournaments
from ttt_app.tournaments.tournament import GRACE_SECONDS
from ttt_app.web.callers import site
from ttt_app.web.pages import previews
from ttt_app.web.pages.frame import own_name, routes

_FORMAT_NAMES = {"arena": t("Arena"), "knockout": t("Knockout"), "round_robin": t("Round robin")}


@routes.get("/tournaments")
def new_tournament() -> str:
    rounds = {
        format: [round_count(format, entrants) for entrants in range(most + 1)]
        for format, most in FORMATS.items()
        if format != ARENA
    }
    data = {"rounds": rounds, "grace": GRACE_SECONDS}
    return render_template("tournaments.html", data=data, formats=_FORMAT_NAMES)


@routes.get("/t/<key>")
def tournament(key: str) -> str:
    event, language = tournaments.read_digest(site, key)
    name = own_name()
    is_spare = g.me and is_nobody_yet(site.database, g.me)
    format = _FORMAT_NAMES[event["format"]]
    about = t(
        "A tic-tac-toe tournament. {format}, {game}. "
        "Open the link to join or watch; you need no account.",
        format=format,
        game=game_name(event["variant"], event["size"], event["k"]),
    )
    return render_template(
        "tournament.html",
        data={"digest": event, "most": FORMATS[event["format"]], "spareName": is_spare and name},
        bots=rules_of(Rules(event["size"], event["k"], variant=event["variant"]))["bots"],
        format=format,
        preview=previews.of_tournament(language, about),
        grace=GRACE_SECONDS,
        name=name,
    )
