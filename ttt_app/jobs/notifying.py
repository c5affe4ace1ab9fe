"""Sending the notifications that are due. Each goes by itself, so none waits for another."""

import hashlib
import logging
from functools import partial

from ttt_app.activity import alerts, inbox, subscriptions
from ttt_app.activity.alerts import Alert
from ttt_app.activity.notifications import notification
from ttt_app.activity.subscriptions import Reader
from ttt_app.games import presence
from ttt_app.games.match import Match
from ttt_app.games.queries import GAMES
from ttt_app.languages import CODES, ENGLISH, language
from ttt_app.site.services import Site
from ttt_app.store.database import Transaction
from ttt_app.store.documents import encode
from ttt_app.store.keys import read_key
from ttt_app.transport import web_push

log = logging.getLogger(__name__)

NOTIFY_SECONDS = 0.5
WARNING_SECONDS = 86_400  # before a game can be claimed
RETRY_SECONDS = (2, 10, 60)
LONGEST_RETRY_SECONDS = 3600


def notify(site: Site) -> None:
    now = site.uptime.now()
    with site.database.transaction() as tx:
        due = alerts.due(tx, now)
    for game, key in due:
        site.tasks.start(f"notify {game} {key} {now}", partial(_attend, site, game, key))


def _attend(site: Site, game: str, key: str) -> None:
    now = site.uptime.now()
    with site.database.transaction(write=True, sync=False) as tx:
        if not (alert := alerts.lease(tx, game, key, now)):
            return
        reader, match, player = subscriptions.read(tx, key), GAMES.load(tx, game), alert.player
        kinds = [] if alert.version is None else inbox.waiting_at(tx, match, player)
        remind_at = _reminder_at(site, tx, match, player, now) if reader else None
        if remind_at is not None and remind_at <= now:
            kinds, remind_at = [*kinds, "reminder"], None
        if not (reader and kinds):
            alerts.finish(tx, alert, remind_at)
            return
        speech = language(reader.language if reader.language in CODES else ENGLISH)
        payload = encode(notification(tx, match, player, kinds, speech)).encode()
    _send(site, alert, reader, payload, remind_at)


def _send(site: Site, alert: Alert, to: Reader, payload: bytes, remind_at: float | None) -> None:
    # A game's id is the key to it, so the service gets only a hash.
    topic = hashlib.sha256(f"{alert.game}{alert.subscription}".encode()).hexdigest()[:32]
    settings, secret = site.settings, read_key(site.database, "push")
    status, asked = web_push.send(settings, secret, to.contact, to.subscription, topic, payload)
    now = site.uptime.now()
    with site.database.transaction(write=True, sync=False) as tx:
        if (status == 429 or status >= 500) and alert.tries < len(RETRY_SECONDS):
            wait = max(RETRY_SECONDS[alert.tries], min(asked, LONGEST_RETRY_SECONDS))
            alerts.try_again(tx, alert, now + wait)
            return
        alerts.finish(tx, alert, remind_at)
        if status in (404, 410):
            subscriptions.drop(tx, alert.subscription)
        elif status >= 300:
            origin = web_push.allowed_origin(settings, to.subscription.endpoint)
            log.warning("%s did not take a notification (%d).", origin, status)


def _reminder_at(
    site: Site, tx: Transaction, match: Match, player: str, now: float
) -> float | None:
    """While they have the game open it cannot be claimed, so then this is when to look again."""
    patience = match.leaves_at(match.turn_at, site.settings) - match.turn_at
    is_at_stake = len(match.people) > 1 and match.everyone_has_moved
    if patience <= WARNING_SECONDS or not (is_at_stake and inbox.is_to_move(match, player)):
        return None
    left_ms = presence.look(site, tx, match.id, now)["leaves_in_ms"].get(player, patience * 1000)
    return now + float(left_ms) / 1000 - WARNING_SECONDS if left_ms else None
