"""The JSON routes for notifications."""

from flask import Blueprint, request
from msgspec import Struct

from ttt_app.activity import subscriptions
from ttt_app.refusal import Json
from ttt_app.store.keys import read_key
from ttt_app.transport.web_push import Subscription, public_key
from ttt_app.web.api.bodies import body
from ttt_app.web.callers import credentials, require_player, site
from ttt_app.web.wording import asked_language

routes = Blueprint("push", __name__, url_prefix="/api")


class Ending(Struct):
    endpoint: str | None = None


@routes.get("/push")
def key() -> Json:
    return {"key": public_key(read_key(site.database, "push"))}


@routes.put("/me/push")
def subscribe() -> Json:
    player = require_player()
    # Apple's service wants a real address, and only a page on HTTPS can subscribe to it.
    host = (site.settings.public_url or request.host).rpartition("//")[2]
    reader = subscriptions.Reader(body(Subscription), asked_language().code, f"https://{host}")
    subscriptions.subscribe(site, player, credentials().token, reader)
    return {"ok": True}


@routes.delete("/me/push")
def unsubscribe() -> Json:
    subscriptions.unsubscribe(site, require_player(), credentials().token, body(Ending).endpoint)
    return {"ok": True}


def end_on_this_device() -> None:
    """For a device that is becoming someone else."""
    if player := credentials().player:
        subscriptions.unsubscribe(site, player, credentials().token)
