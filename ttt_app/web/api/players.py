"""The JSON routes for players, their devices and their games."""

from typing import Annotated

from flask import Blueprint, Response, jsonify, request, stream_with_context
from msgspec import Meta, Struct

from ttt_app.activity import history, inbox, leaving, renaming
from ttt_app.players import identity, leaderboard, naming
from ttt_app.refusal import Json, malformed
from ttt_app.web.addresses import link_for_others
from ttt_app.web.api import downloads, push
from ttt_app.web.api.bodies import body
from ttt_app.web.callers import caller, credentials, require_player, site, with_cookie
from ttt_app.web.wording import asked_language

routes = Blueprint("players", __name__, url_prefix="/api")

MOST_LEADERS = 1000


class NewPlayer(Struct):
    name: str | None = None
    key: Annotated[str, Meta(min_length=32, max_length=128)] | None = None


class Edit(Struct):
    name: str | None = None
    listed: bool | None = None


class NewHandoff(Struct):
    lasting: bool = False


class Handoff(Struct):
    secret: str


@routes.post("/players")
def create_player() -> tuple[Response, int]:
    asked = body(NewPlayer)
    if asked.name is not None:
        naming.require_typing(site)
    site.quotas.spend("new players", caller())
    player = identity.create(site.database, asked.name, asked.key, asked_language().code)
    push.end_on_this_device()
    return with_cookie(jsonify(player), player["token"]), 201


@routes.get("/me")
def me() -> Json:
    return identity.own(site.database, require_player())


@routes.put("/me")
def ensure_player() -> Json | tuple[Response, int]:
    return me() if caller().player else create_player()


@routes.patch("/me")
def edit() -> Json:
    asked = body(Edit)
    if asked == Edit():
        raise malformed("give `name`, `listed` or both")
    renaming.edit(site, require_player(), asked.name, asked.listed, asked_language().code)
    return me()


@routes.post("/me/name")
def take_friendly_name() -> Json:
    renaming.take_friendly_name(site, require_player(), asked_language().code)
    return me()


@routes.delete("/me")
def forget() -> Response:
    leaving.forget(site, require_player())
    return with_cookie(jsonify(ok=True), "")


@routes.get("/me/inbox")
def read_inbox() -> inbox.Inbox:
    return inbox.read(site, require_player())


@routes.delete("/me/games/<game_id>")
def drop_game(game_id: str) -> Json:
    leaving.drop(site, require_player(), game_id)
    return {"ok": True}


@routes.post("/handoffs")
def begin_handoff() -> tuple[Json, int]:
    lasting = body(NewHandoff).lasting
    site.quotas.spend("device links", caller())
    secret = identity.begin_handoff(site.database, require_player(), lasting)
    # After the #, the secret never reaches a log or a chat app's preview.
    link = link_for_others(site.settings, request.host_url, f"/continue#{secret}")
    seconds = None if lasting else identity.HANDOFF_SECONDS
    return {**link._asdict(), "qr": link.qr, "seconds": seconds}, 201


@routes.post("/handoffs/check")
def check_handoff() -> Json:
    secret = body(Handoff).secret
    site.quotas.spend("device links", caller())
    return identity.maker_of_handoff(site.database, secret)


@routes.post("/handoffs/finish")
def finish_handoff() -> Response:
    secret = body(Handoff).secret
    site.quotas.spend("device links", caller())
    player = identity.finish_handoff(site.database, secret)
    if credentials().player == player["id"]:  # the device's notifications go with its token
        return with_cookie(jsonify(player), credentials().token)
    push.end_on_this_device()
    return with_cookie(jsonify(player), player["token"])


@routes.get("/players/<player>")
def read_player(player: str) -> Json:
    return identity.profile(site.database, player)


@routes.get("/players/<player>/games")
def finished_games(player: str) -> Json:
    reader = require_player()
    identity.profile(site.database, player)
    page, cursor = history.finished(site, player, reader, request.args.get("after"))
    return {"games": [game.state for game in page], "next": cursor}


@routes.get("/players/<player>/games.<any(json, csv):kind>")
def download(player: str, kind: str) -> Response:
    reader = require_player()
    identity.profile(site.database, player)
    site.quotas.spend("downloads", caller())
    write, mimetype = downloads.KINDS[kind]
    text = stream_with_context(write(player, history.every_finished(site, player, reader)))
    saved_as = {"Content-Disposition": f"attachment; filename=ttt-games.{kind}"}
    return Response(text, mimetype=mimetype, headers=saved_as)


@routes.get("/leaderboard")
def leaders() -> Json:
    best = leaderboard.read(site.database, None, MOST_LEADERS).leaders
    return {"players": [{"id": each.id, "name": each.name, "rating": each.rating} for each in best]}
