"""Handing a notification to a browser's push service: encrypted, signed, and over HTTP.

The libraries are imported when first needed, since they would add 8 MB to every server.
pywebpush would bring aiohttp and requests too, which Socket.IO would then import at every start.
"""

import _socket
import base64
import re
import socket
import ssl
import threading
import time
from contextlib import closing, suppress
from functools import cache
from http.client import HTTPConnection, HTTPException
from typing import Any, NamedTuple
from urllib.parse import SplitResult, urlsplit

from msgspec import Struct

from ttt_app.settings import Settings
from ttt_app.transport.runtime import off_loop

KEPT_SECONDS = 86_400  # by the service, for a device that is off
TIMEOUT_SECONDS = 10
_ENDPOINT = re.compile(r"(https?://[^/]+)/[!-~]{0,2000}")
# Chrome and its relatives, Firefox, Safari and Edge.
_SERVICES = re.compile(
    r"https://(fcm\.googleapis\.com|jmt[0-9]+\.google\.com|updates\.push\.services\.mozilla\.com"
    r"|[a-z0-9-]{1,63}\.(push\.apple\.com|notify\.windows\.com))"
)
_resolving = threading.Lock()


class Keys(Struct):
    p256dh: str
    auth: str


class Subscription(Struct):
    """As a browser gives it."""

    endpoint: str
    keys: Keys


class Answer(NamedTuple):
    status: int
    retry_after: int = 0


def allowed_origin(settings: Settings, endpoint: str) -> str | None:
    """None if nothing may be sent there."""
    origin = found[1] if (found := _ENDPOINT.fullmatch(endpoint)) else ""
    return origin if origin in settings.push_origin or _SERVICES.fullmatch(origin) else None


def encrypt(keys: Keys, payload: bytes) -> bytes:
    """Raises a ValueError if the keys are not a browser's."""
    import http_ece
    from cryptography.hazmat.primitives.asymmetric import ec

    point, secret = (base64.urlsafe_b64decode(key + "==") for key in (keys.p256dh, keys.auth))
    if (len(point), len(secret)) != (65, 16) or len(keys.p256dh + keys.auth) > 112:
        raise ValueError("wrong length")
    own = ec.generate_private_key(ec.SECP256R1())
    return bytes(http_ece.encrypt(payload, private_key=own, dh=point, auth_secret=secret))


def public_key(secret: str) -> str:
    from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

    point = _signer(secret).public_key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    return base64.urlsafe_b64encode(point).decode().rstrip("=")


def send(
    settings: Settings, secret: str, contact: str, to: Subscription, topic: str, payload: bytes
) -> Answer:
    """No redirect is followed. An origin that is no longer allowed counts as gone."""
    if not (origin := allowed_origin(settings, to.endpoint)):
        return Answer(410)
    claims = {"aud": origin, "sub": contact, "exp": int(time.time()) + KEPT_SECONDS // 2}
    headers = {
        **_signer(secret).sign(claims),
        "Content-Encoding": "aes128gcm",
        "Content-Type": "application/octet-stream",
        "TTL": str(KEPT_SECONDS),
        "Topic": topic,  # it replaces any that the service still holds
        "Urgency": "high",
    }
    url, path = urlsplit(origin), to.endpoint.removeprefix(origin)
    try:
        with closing(HTTPConnection(url.netloc)) as connection:
            connection.sock = _connect(settings.runtime, url)
            connection.request("POST", path, encrypt(to.keys, payload), headers)
            with connection.getresponse() as response:
                wait = response.getheader("Retry-After", "")
                return Answer(response.status, int(wait[:9]) if wait.isdecimal() else 0)
    except (OSError, HTTPException):
        return Answer(503)


def _connect(runtime: str, url: SplitResult) -> socket.socket:
    port, found = url.port or (443 if url.scheme == "https" else 80), []

    def resolve() -> None:
        with suppress(OSError):
            found.extend(_socket.getaddrinfo(url.hostname, port, type=socket.SOCK_STREAM))

    # A look-up blocks, so it takes a real thread; and only one, since the disk needs the others.
    with _resolving:
        off_loop(runtime, resolve)
    for *_kind, address in found:
        with suppress(OSError):
            plain = socket.create_connection((str(address[0]), port), TIMEOUT_SECONDS)
            is_plain = url.scheme == "http"
            return plain if is_plain else _tls().wrap_socket(plain, server_hostname=url.hostname)
    raise ConnectionError(url.netloc)


@cache
def _tls() -> ssl.SSLContext:
    return ssl.create_default_context()


@cache
def _signer(secret: str) -> Any:
    from py_vapid import Vapid

    # Its strict check of the contact would refuse an address with a port.
    return Vapid(Vapid.from_raw(secret.encode()).private_key, {"no-strict": True})
