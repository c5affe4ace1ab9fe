"""Sending the notifications that are due. Each goes by itself, so none waits for another."""

import hashlib
import logging
from functools import partial

from sqlalchemy import bindparam, delete, select, update

from ttt_app.activity import inbox, posting, subscriptions
from ttt_app.activity.notifications import notification
from ttt_app.activity.subscriptions import Reader
from ttt_app.games import presence
from ttt_app.games.match import Match
from ttt_app.games.queries import GAMES
from ttt_app.languages import CODES, ENGLISH, language
from ttt_app.refusal import Json
from ttt_app.site.services import Site
from ttt_app.store.database import Transaction
from ttt_app.store.documents import encode
from ttt_app.store.keys import read_key
from ttt_app.store.tables import alerts
from ttt_app.transport import web_push

log = logging.getLogger(__name__)

NOTIFY_SECONDS = 0.5
WARNING_SECONDS = 86_400  # before a game can be claimed
RETRY_SECONDS = (2, 10, 60)
LONGEST_RETRY_SECONDS = 3600
LEASE_SECONDS = 60  # after which another server takes over from one that died while sending

_row = alerts.c
_is_due = _row.due_at <= bindparam("now")
_DUE = select(_row.game, _row.subscription).where(_is_due).order_by(_row.due_at).limit(100)
_this = (_row.game == bindparam("key")) & (_row.subscription == bindparam("device"))
_LEASE = update(alerts).where(_this, _is_due).returning(_row.player, _row.version, _row.tries)
_still_leased = _this & (_row.due_at == bindparam("lease"))  # and not replaced by later news
_PUT_OFF = update(alerts).where(_still_leased)
_DROP = delete(alerts).where(_still_leased)


def notify(site: Site) -> None:
    now = site.uptime.now()
    with site.database.transaction() as tx:
        due = tx.rows(_DUE, now=now)
    for game, key in due:
        site.tasks.start(f"notify {game} {key} {now}", partial(_attend, site, game, key))


def _attend(site: Site, game: str, device: str) -> None:
    now = site.uptime.now()
    held = {"key": game, "device": device, "lease": now + LEASE_SECONDS}
    with site.database.transaction(write=True, sync=False) as tx:
        if not (leased := tx.row(_LEASE, key=game, device=device, now=now, due_at=held["lease"])):
            return  # another server was first
        player, version, tries = leased
        reader, match = subscriptions.read(tx, device), GAMES.load(tx, game)
        kinds = inbox.kinds_in(match, player, posting.posted_to(tx, player))
        remind_at = _reminder_at(site, tx, match, player, now) if "turn" in kinds else None
        kinds = [] if version is None else kinds
        if remind_at is not None and remind_at <= now:
            # It looks once more, since a visit with no move would give them their time afresh.
            kinds, remind_at = [*kinds, "reminder"], now + WARNING_SECONDS
        if not (reader and kinds):
            _finish(tx, held, remind_at if reader else None)
            return
        speech = language(reader.language if reader.language in CODES else ENGLISH)
        payload = encode(notification(tx, match, player, kinds, speech)).encode()
    status, asked = _send(site, reader, f"{game}{device}", payload)
    now = site.uptime.now()
    with site.database.transaction(write=True, sync=False) as tx:
        if (status == 429 or status >= 500) and tries < len(RETRY_SECONDS):
            wait = max(RETRY_SECONDS[tries], min(asked, LONGEST_RETRY_SECONDS))
            tx.run(_PUT_OFF, **held, due_at=now + wait, tries=tries + 1)
            return
        _finish(tx, held, remind_at)
        if status in (404, 410):
            subscriptions.drop(tx, device)
        elif status >= 300:
            origin = web_push.allowed_origin(site.settings, reader.subscription.endpoint)
            log.warning("%s did not take a notification (%d).", origin, status)


def _finish(tx: Transaction, held: Json, remind_at: float | None) -> None:
    if remind_at is None:
        tx.run(_DROP, **held)
    else:
        tx.run(_PUT_OFF, **held, due_at=remind_at, version=None, tries=0)


def _send(site: Site, to: Reader, about: str, payload: bytes) -> tuple[int, float]:
    # A game's id is the key to it, so the service gets only a hash.
    topic, secret = hashlib.sha256(about.encode()).hexdigest()[:32], read_key(site.database, "push")
    return web_push.send(site.settings, secret, to.contact, to.subscription, topic, payload)


def _reminder_at(
    site: Site, tx: Transaction, match: Match, player: str, now: float
) -> float | None:
    """While they have the game open it cannot be claimed, so then this is when to look again."""
    patience = match.leaves_at(match.turn_at, site.settings) - match.turn_at
    is_at_stake = len(match.people) > 1 and match.everyone_has_moved
    if patience <= WARNING_SECONDS or not is_at_stake:
        return None
    left_ms = presence.look(site, tx, match.id, now)["leaves_in_ms"].get(player, patience * 1000)
    return now + float(left_ms) / 1000 - WARNING_SECONDS if left_ms else None
