"""The devices on which a player has asked for notifications. Each ends with its device's token."""

import time
from typing import NamedTuple

import msgspec
from sqlalchemy import bindparam, delete, insert, select

from ttt_app.activity import alerts, inbox
from ttt_app.games.played import unfinished_games
from ttt_app.players.identity import hashed
from ttt_app.players.queries import require_present
from ttt_app.refusal import malformed
from ttt_app.site.services import Site
from ttt_app.store.database import Transaction
from ttt_app.store.documents import encode
from ttt_app.store.ids import new_id
from ttt_app.store.tables import subscriptions
from ttt_app.transport import web_push
from ttt_app.transport.web_push import Keys, Subscription

MOST = 10  # for one player; another replaces the oldest

_row = subscriptions.c
_own, _at = _row.player == bindparam("who"), _row.endpoint == bindparam("at")
_this = _row.id == bindparam("key")
_ADD = insert(subscriptions)
_READ = select(_row.endpoint, _row.secrets, _row.language, _row.contact).where(_this)
_REPLACE = delete(subscriptions).where(_at).returning(_row.player, _row.id)
_latest = select(_row.id).where(_own).order_by(_row.created.desc()).limit(MOST).correlate(None)
_DROP_OLD = delete(subscriptions).where(_own, _row.id.not_in(_latest))
_DROP = delete(subscriptions).where(_this)
_DROP_AT = delete(subscriptions).where(_own, _at)
_DROP_DEVICE = delete(subscriptions).where(_row.token == bindparam("device"))


class Reader(NamedTuple):
    subscription: Subscription
    language: str
    contact: str  # this site's address, which a push service asks for


def subscribe(site: Site, player: str, token: str, reader: Reader) -> None:
    endpoint, keys = reader.subscription.endpoint, reader.subscription.keys
    if not web_push.allowed_origin(site.settings, endpoint):
        raise malformed("`endpoint` is at neither a browser's push service nor a --push-origin")
    try:
        web_push.encrypt(keys, b"?")
    except ValueError:
        raise malformed("`keys` must be a P-256 point and 16 bytes, in base64url") from None
    with site.database.transaction(write=True) as tx:
        tx.queue_on(endpoint)
        require_present(tx, player)
        earlier = dict(tx.rows(_REPLACE, at=endpoint)).get(player)
        tx.run(
            _ADD,
            id=(key := earlier or new_id()),
            player=player,
            token=hashed(token),
            endpoint=endpoint,
            secrets=encode(keys),
            language=reader.language,
            contact=reader.contact,
            created=time.time(),
        )
        tx.run(_DROP_OLD, who=player)
    if not earlier:
        with site.database.transaction(write=True) as tx:
            games = unfinished_games(tx, player)
            for game in sorted(each.id for each in games if "turn" in inbox.kinds_in(each, player)):
                alerts.add_reminder(tx, game, key, player)


def unsubscribe(site: Site, player: str, token: str, endpoint: str | None = None) -> None:
    """With no endpoint, all that were made with this token."""
    with site.database.transaction(write=True) as tx:
        if endpoint is None:
            tx.run(_DROP_DEVICE, device=hashed(token))
        elif endpoint.isprintable():  # no other can have been stored
            tx.run(_DROP_AT, who=player, at=endpoint)


def read(tx: Transaction, key: str) -> Reader | None:
    for endpoint, secrets, language, contact in tx.rows(_READ, key=key):
        keys = msgspec.json.decode(secrets, type=Keys)
        return Reader(Subscription(endpoint, keys), language, contact)
    return None


def drop(tx: Transaction, key: str) -> None:
    tx.run(_DROP, key=key)
