"""The one module that names eventlet or gevent: patching, the listener and shutdown.

Everything else uses `threading`, `time` and `subprocess`, which `patch` turns green. Where this
reaches into a library, it is to keep a promise under "Limits" in docs/running.md, which it names.
"""

import gc
import logging
import os
import signal
import socket
import sys
import threading
import time
import warnings
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cache
from importlib import import_module
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from ttt_app.settings import SetupError

RUNTIMES = ("eventlet", "gevent")
MOST_CONNECTIONS = 20_000
HANG_UP_BYTES = 128 * 1024  # up to here a message gets `too_large`; beyond, it isn't read
UNSENT_BYTES = 128 * 1024
SILENT_SECONDS = 60  # longer than Socket.IO's ping interval and timeout together


@cache
def patch(runtime: str) -> None:
    """Make the standard library cooperative, once. Call this before importing the server."""
    if runtime == "gevent":
        try:
            from gevent import monkey
        except ImportError:
            raise SetupError('--runtime gevent needs its extra: pip install ".[gevent]"') from None
        monkey.patch_all()
        _tame_gevent_frames()
        return
    # psycopg notices only gevent by itself, and would wait in C, blocking the loop.
    os.environ["PSYCOPG_WAIT_FUNC"] = "wait_select"
    os.environ.setdefault("EVENTLET_NO_GREENDNS", "yes")  # the system's resolver is enough
    os.environ.setdefault("EVENTLET_THREADPOOL_SIZE", "4")  # a sync, a checkpoint, a copy and DNS
    with warnings.catch_warnings(action="ignore"):  # it announces its own deprecation
        import eventlet
    # A quiet start: from Python 3.14 it reports a lock of `threading`'s own, which nothing awaits.
    logging.disable(logging.ERROR)
    eventlet.monkey_patch(os=False)  # its `os.write` spins for ever on the pipe of a dead child
    logging.disable(logging.NOTSET)
    _tame_eventlet_frames()


def listen(host: str, port: int) -> socket.socket:
    """A listening socket, or a SetupError that says why there can't be one."""
    _raise_open_file_limit()
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server(
            (host, port), family=family, backlog=4096, dualstack_ipv6=host == "::"
        )
    except (OSError, TypeError, ValueError) as error:
        cause = str(getattr(error, "strerror", error)).partition(" (")[0].lower()
        raise SetupError(
            f"cannot listen on {host} port {port}: {cause}. Choose another --port or --host."
        ) from None
    # Without this, a reply that follows a push waits 40 ms for the push to be acknowledged.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    # The system would otherwise keep megabytes for each client that has stopped reading.
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, UNSENT_BYTES)
    return listener


def serve(
    runtime: str, listener: socket.socket, app: WSGIApplication, ready: Callable[[], None]
) -> signal.Signals:
    """Serve until SIGINT or SIGTERM, and return the signal that came."""

    def lean_app(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        # 10,000 sockets: compression would triple the memory of each, for small messages.
        environ.pop("HTTP_SEC_WEBSOCKET_EXTENSIONS", None)
        # A body may be 16 KB however it is sent: Flask would take a chunked one for empty.
        if environ.get("HTTP_TRANSFER_ENCODING", "").lower() == "chunked":
            environ["wsgi.input_terminated"] = True
        return app(environ, start_response)

    # A full collection pauses every game for as long as it takes to walk every socket.
    gc.collect()
    gc.freeze()
    gc.set_threshold(2000, 10, 100)

    signals, alarm = socket.socketpair()
    alarm.setblocking(False)
    signal.set_wakeup_fd(alarm.fileno())
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: None)
    spawn(_serve_gevent if runtime == "gevent" else _serve_eventlet, listener, lean_app)
    ready()
    return signal.Signals(signals.recv(1)[0])


def spawn(function: Callable[..., object], *arguments: object) -> None:
    """Run a function in the background."""
    threading.Thread(target=function, args=arguments, daemon=True).start()


def off_loop(runtime: str, function: Callable[[], None]) -> None:
    """Run a function that blocks in a real thread, while the green ones go on."""
    if runtime == "gevent":
        from gevent import get_hub, util

        # A pool would print whatever is raised in it.
        error = get_hub().threadpool.apply(util.wrap_errors(Exception, function))
        if error:
            raise error
    else:
        from eventlet import tpool

        tpool.execute(function)


def hang_up(environ: WSGIEnvironment) -> None:
    """A client that falls behind is dropped, even while a write to it is blocked."""
    with suppress(OSError):  # it may have ended already
        if "eventlet.input" in environ:
            environ["eventlet.input"].get_socket().shutdown(socket.SHUT_RDWR)
        else:
            environ["ttt.socket"].shutdown(socket.SHUT_RDWR)


def _serve_eventlet(listener: socket.socket, app: WSGIApplication) -> None:
    from eventlet import wsgi

    class Protocol(wsgi.HttpProtocol):  # type: ignore[misc]
        log_message = _say_nothing

    wsgi.server(
        listener,
        app,
        protocol=Protocol,
        max_size=MOST_CONNECTIONS,
        socket_timeout=SILENT_SECONDS,
        url_length_limit=HANG_UP_BYTES,  # so that the app, not the server, refuses a long one
        log_output=False,
        debug=False,
    )


def _serve_gevent(listener: socket.socket, app: WSGIApplication) -> None:
    from gevent import pywsgi

    class Handler(pywsgi.WSGIHandler):  # type: ignore[misc]
        log_error = _say_nothing

        def handle(self) -> None:
            self.socket.settimeout(SILENT_SECONDS)  # a silent connection is closed
            with suppress(OSError):  # the client has gone
                super().handle()

        def get_environ(self) -> WSGIEnvironment:
            # A websocket that ends frees its connection; gevent would go on reading it as HTTP.
            if "Upgrade" in self.headers:
                self.close_connection = True
            return {**super().get_environ(), "ttt.socket": self.socket}

    server = pywsgi.WSGIServer(
        listener, app, spawn=MOST_CONNECTIONS, log=None, handler_class=Handler
    )
    server.serve_forever()


def _say_nothing(*_complaint: object) -> None:
    """No token is logged: both servers would quote a broken request, whatever was in it."""


def _tame_eventlet_frames() -> None:
    """A message is bounded, and a flood holds up nobody else.

    eventlet bounds a frame but not a message, and reads a flood without ever yielding.
    """
    from eventlet import websocket

    push = websocket.RFC6455WebSocket.Message.push

    def bounded_push(message: Any, data: bytes, final: bool = False) -> None:
        message.length = getattr(message, "length", 0) + (len(data) or 1)
        if message.length > message.max_frame_length:
            raise websocket.FailedConnectionError(1009, "The message is too large.")
        push(message, data, final)
        time.sleep(0)

    websocket.RFC6455WebSocket.Message.push = bounded_push


def _tame_gevent_frames() -> None:
    """The same under gevent, where simple-websocket would read and keep all that is sent."""
    simple_websocket: Any = import_module("simple_websocket")

    class Bounded(simple_websocket.Server):  # type: ignore[misc]
        def __init__(self, environ: WSGIEnvironment, **options: Any) -> None:
            try:
                super().__init__(environ, max_message_size=HANG_UP_BYTES, **options)
            except Exception:
                self.sock.close()  # its own copy, which would hold the connection open
                raise

        def _handle_events(self) -> Any:
            time.sleep(0)
            while len(self.input_buffer) > 100 and self.connected:
                time.sleep(0.01)
            return super()._handle_events()

    simple_websocket.Server = Bounded


def _raise_open_file_limit() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 2 * MOST_CONNECTIONS
        with suppress(ValueError, OSError):
            most = wanted if hard == resource.RLIM_INFINITY else min(hard, wanted)
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, most), hard))
