"""Who may open a socket, and that every event gets an answer."""

import logging
from typing import Any

import socketio
from flask import Request

from ttt_app.games import presence
from ttt_app.players import identity
from ttt_app.refusal import Json, RefusedError, fault
from ttt_app.site.hub import Visit
from ttt_app.site.quotas import Caller
from ttt_app.site.services import Site
from ttt_app.tournaments.news import News
from ttt_app.transport.connections import Connections
from ttt_app.transport.remote import address_of, language_of
from ttt_app.web.api.events import Socket, respond
from ttt_app.web.callers import credentials_of
from ttt_app.web.passcode import Passcode

log = logging.getLogger(__name__)


class Sockets:
    def __init__(self, site: Site, passcode: Passcode | None) -> None:
        self._site = site
        self._passcode = passcode
        self._news = News(site)
        # Registered on the server itself, so that a move doesn't pay for a request context.
        server = site.hub.wire
        server.on("connect", self._connect)
        server.on("disconnect", self._disconnect)
        server.on("*", self._answer)
        Connections(
            server.eio,
            admit=lambda address: site.quotas.take("connections", Caller(None, address)),
            release=lambda address: site.quotas.release("connections", Caller(None, address)),
        )

    def _connect(self, socket: str, environ: dict[str, Any], auth: object) -> None:
        site, request = self._site, Request(environ, populate_request=False)
        auth, language = auth if isinstance(auth, dict) else {}, language_of(request)
        try:
            if self._passcode:
                self._passcode.require(request, auth.get("passcode"))
            if isinstance(token := auth.get("token"), str):
                player = identity.identify(site.database, token)
            else:
                player = credentials_of(site.database, request).player
            # A page that shows someone else may still watch, but acts for nobody.
            if auth.get("player") not in (None, player):
                player = None
            caller = Caller(player, address_of(request))
            site.quotas.take("sockets", caller)
        except RefusedError as refusal:
            reply = refusal.reply(language)
            raise socketio.exceptions.ConnectionRefusedError(reply["message"], reply) from None
        site.hub.visits[socket] = Visit(caller, language)

    def _disconnect(self, socket: str, _reason: str) -> None:
        if visit := self._site.hub.remove(socket):
            self._site.quotas.release("sockets", visit.caller)
            if visit.rooms:
                presence.depart(self._site, socket)

    def _answer(self, event: str, socket: str, sent: object = None, *_more: object) -> Json | None:
        if (visit := self._site.hub.visits.get(socket)) is None:
            return None
        try:
            return respond(Socket(self._site, self._news, socket, visit.caller), event, sent)
        except RefusedError as refusal:
            return refusal.reply(visit.language)
        except Exception:
            log.exception("The event %r failed", event)
            return fault().reply(visit.language)
