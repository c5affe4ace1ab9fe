"""The Socket.IO events."""

import logging
from typing import Any

import socketio
from flask import Flask, Request
from flask_socketio import SocketIO
from msgspec import Struct

from ttt_app.games import changes as games
from ttt_app.games import presence
from ttt_app.games.match import Match
from ttt_app.players import identity as players
from ttt_app.quotas import Caller
from ttt_app.refusal import Json, RefusedError
from ttt_app.site import Site, Visit
from ttt_app.store import stored as documents
from ttt_app.tournaments import changes as tournaments
from ttt_app.tournaments.tournament import Tournament
from ttt_app.transport import relay
from ttt_app.transport.connections import Connections
from ttt_app.transport.packets import Packet
from ttt_app.transport.remote import address_of
from ttt_app.transport.runtime import HANG_UP_BYTES
from ttt_app.web.actions import perform, showing_state
from ttt_app.web.addresses import is_own_origin
from ttt_app.web.bodies import parse
from ttt_app.web.callers import token_of

log = logging.getLogger(__name__)


class OfGame(Struct):
    game: str


class OfTournament(Struct):
    tournament: str


class Sockets:
    def __init__(self, app: Flask, site: Site) -> None:
        self._site = site
        for name in ("socketio.server", "engineio.server"):
            logging.getLogger(name).setLevel(logging.ERROR)
        extension = SocketIO(
            app,
            async_mode=site.settings.runtime,
            async_handlers=False,  # a socket's messages are handled in order, one at a time
            serializer=Packet,
            max_http_buffer_size=HANG_UP_BYTES,
            cors_allowed_origins=self._is_own_origin,
            client_manager=relay.manager(site),
        )
        # Registered on the server itself, so that a move doesn't pay for a request context.
        self._server = extension.server
        self._server.on("connect", self._connect)
        self._server.on("disconnect", self._disconnect)
        self._server.on("*", self._answer)
        site.push = lambda room, event, payload: self._server.emit(event, payload, to=room)
        Connections(self._server.eio, site.quotas)
        # The library would wait for a first socket, and until then tell other servers nothing.
        self._server.manager_initialized = True
        self._server.manager.initialize()

    def _is_own_origin(self, origin: str | None, environ: dict[str, Any]) -> bool:
        return is_own_origin(self._site.settings, origin or "", environ.get("HTTP_HOST", ""))

    def _connect(self, socket: str, environ: dict[str, Any], auth: object) -> None:
        site, request = self._site, Request(environ, populate_request=False)
        token = auth.get("token") if isinstance(auth, dict) else None
        token = token if isinstance(token, str) else token_of(request)
        try:
            caller = Caller(players.identify(site.database, token), address_of(request))
            site.quotas.take("sockets", caller)
        except RefusedError as refusal:
            error = socketio.exceptions.ConnectionRefusedError(refusal.message, refusal.reply())
            raise error from None
        site.visits[socket] = Visit(caller, token)

    def _disconnect(self, socket: str, _reason: str) -> None:
        if visit := self._site.visits.pop(socket, None):
            self._site.quotas.release("sockets", visit.caller)
            if visit.rooms:
                presence.depart(self._site, socket)

    def _answer(self, event: str, socket: str, sent: object = None, *_more: object) -> Json:
        try:
            return self._perform(event, socket, sent)
        except RefusedError as refusal:
            return refusal.reply()
        except Exception:
            log.exception("The event %r failed", event)
            return RefusedError("unavailable", "Something went wrong. Try again.").reply()

    def _perform(self, event: str, socket: str, sent: object) -> Json:
        site, visit = self._site, self._site.visits[socket]
        if isinstance(sent, RefusedError):
            # It may have been too garbled to acknowledge.
            self._server.emit("refused", sent.reply(), to=socket, ignore_queue=True)
            raise sent
        if event == "follow":
            site.quotas.spend("requests", visit.caller)
            key = parse(OfTournament, sent).tournament
            self._subscribe(socket, Tournament, key)
            return {"ok": True, "tournament": tournaments.read(site, key)}
        game_id = parse(OfGame, sent).game
        with showing_state(site, game_id):
            site.quotas.spend("requests", visit.caller)
            if event == "watch":
                self._watch(socket, game_id)
                # Read after subscribing, so that no change can fall between the two.
                return {"ok": True, "state": games.read(site, game_id).state}
            # Asked anew each time: the player may have been forgotten since connecting.
            caller = Caller(players.identify(site.database, visit.token), visit.caller.address)
            if event == "join" and caller.player:
                self._watch(socket, game_id)
            return perform(site, caller, event, game_id, sent)

    def _watch(self, socket: str, game_id: str) -> None:
        is_new = self._subscribe(socket, Match, game_id)
        here = presence.read(self._site, game_id)
        # Only an arrival is news to the others, so watching over and over cannot flood them.
        self._server.emit("presence", here, to=game_id if is_new else socket)

    def _subscribe(self, socket: str, kind: type[documents.Document], room: str) -> bool:
        """Whether the socket is new to this game or tournament. Refuses if there is none."""
        with self._site.database.transaction() as tx:
            documents.fetch(tx, kind, room)
        visit = self._site.visits.get(socket)
        if visit is None or room in visit.rooms:
            return False
        presence.arrive(self._site, socket, visit, room)
        if socket in self._site.visits:  # it may have closed while the database was busy
            self._server.enter_room(socket, room)
        return True
