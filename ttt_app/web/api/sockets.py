"""The Socket.IO server: who may connect, and that every event gets an answer."""

import logging
from typing import Any

import socketio
from flask import Flask, Request
from flask_socketio import SocketIO

from ttt_app.activity import inbox
from ttt_app.games import presence
from ttt_app.jobs import catching_up as pushing
from ttt_app.players import identity
from ttt_app.refusal import Json, RefusedError
from ttt_app.site.quotas import Caller
from ttt_app.site.services import Site
from ttt_app.transport import relay
from ttt_app.transport.chores import repeat
from ttt_app.transport.connections import Connections
from ttt_app.transport.packets import Packet, refuse_unreadable
from ttt_app.transport.remote import address_of
from ttt_app.transport.runtime import HANG_UP_BYTES, spawn
from ttt_app.web.addresses import is_own_origin
from ttt_app.web.api.events import Socket, respond
from ttt_app.web.callers import credentials_of
from ttt_app.web.passcode import Passcode

log = logging.getLogger(__name__)


class Sockets:
    def __init__(self, app: Flask, site: Site) -> None:
        self._site = site
        self._passcode: Passcode | None = app.extensions["passcode"]
        for name in ("socketio.server", "engineio.server"):
            logging.getLogger(name).setLevel(logging.ERROR)
        extension = SocketIO(
            app,
            async_mode=site.settings.runtime,
            async_handlers=False,  # a socket's messages are handled in order, one at a time
            serializer=Packet,
            max_http_buffer_size=HANG_UP_BYTES,
            cors_allowed_origins=self._is_own_origin,
            client_manager=pushing.manager(site),
        )
        # Registered on the server itself, so that a move doesn't pay for a request context.
        self._server = extension.server
        self._server.on("connect", self._connect)
        self._server.on("disconnect", self._disconnect)
        self._server.on("*", self._answer)
        site.push = lambda room, event, payload: self._server.emit(event, payload, to=room)
        site.inboxes.hang_up = self._hang_up
        spawn(repeat, 0, self._send_inboxes)
        site.push_here = lambda to, event, payload: self._server.emit(
            event, payload, to=to, ignore_queue=True
        )
        refuse_unreadable(self._server.eio)
        Connections(self._server.eio, site.quotas)
        relay.start(self._server)

    def _is_own_origin(self, origin: str | None, environ: dict[str, Any]) -> bool:
        return is_own_origin(self._site.settings, origin or "", environ.get("HTTP_HOST", ""))

    def _connect(self, socket: str, environ: dict[str, Any], auth: object) -> None:
        site, request = self._site, Request(environ, populate_request=False)
        auth = auth if isinstance(auth, dict) else {}
        try:
            if self._passcode:
                self._passcode.require(request, auth.get("passcode"))
            if isinstance(token := auth.get("token"), str):
                player = identity.identify(site.database, token)
            else:
                player, token, _cookie = credentials_of(site.database, request)
            # A page that shows someone else may still watch, but acts for nobody.
            if auth.get("player") not in (None, player):
                player = token = None
            caller = Caller(player, address_of(request))
            site.quotas.take("sockets", caller)
        except RefusedError as refusal:
            error = socketio.exceptions.ConnectionRefusedError(refusal.message, refusal.reply())
            raise error from None
        presence.visits[socket] = presence.Visit(caller, token)

    def _disconnect(self, socket: str, _reason: str) -> None:
        if visit := presence.visits.pop(socket, None):
            self._site.quotas.release("sockets", visit.caller)
            if visit.caller.player:
                self._site.inboxes.unfollow(visit.caller.player, socket)
            if visit.rooms:
                presence.depart(self._site, socket)

    def _hang_up(self, player: str) -> None:
        for socket, visit in list(presence.visits.items()):
            if visit.caller.player == player:
                self._server.disconnect(socket, ignore_queue=True)

    def _send_inboxes(self) -> None:
        site, inboxes = self._site, self._site.inboxes
        players = inboxes.take_stirred()
        try:
            latest = {player: inbox.read(site, player) for player in players}
            site.database.settle()
        except RefusedError:
            inboxes.hear("stir", players)  # for when the database is back
            raise
        for player, waiting in latest.items():
            sent = inboxes.followers.get(player, {})
            behind = [socket for socket in sent if sent[socket] != waiting]
            sent.update(dict.fromkeys(behind, waiting))
            for socket in behind:
                self._server.emit("inbox", waiting, to=socket, ignore_queue=True)

    def _answer(self, event: str, socket: str, sent: object = None, *_more: object) -> Json:
        try:
            return respond(Socket(self._site, self._server, socket), event, sent)
        except RefusedError as refusal:
            return refusal.reply()
        except Exception:
            log.exception("The event %r failed", event)
            return RefusedError("unavailable", "Something went wrong. Try again.").reply()
