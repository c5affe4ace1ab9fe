"""A stand-in for a browser's push service, on loopback, and for the browser that reads from it.

It checks the signature and decrypts as RFC 8291 and 8292 say, without the server's libraries.
"""

import base64
import json
import secrets
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.utils import encode_dss_signature
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from tests.harness.databases import sql
from tests.harness.server import PATIENCE, until

HANG = "hang"
# For a server's `script`: no notification is sent before `end_grace`, however slow the test.
ENDLESS_GRACE = "from ttt_app.activity import alerts; alerts.GRACE_SECONDS = 3600"


def end_grace(server):
    sql(server.database, "UPDATE alerts SET due_at = due_at - 3600 WHERE version IS NOT NULL")


def _encoded(raw):
    return base64.urlsafe_b64encode(raw).decode().rstrip("=")


def _decoded(text):
    return base64.urlsafe_b64decode(text + "==")


def _point(raw):
    return ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), raw)


def signed(headers):
    """The key that signed a request, and its claims."""
    fields = dict(each.split("=") for each in headers["Authorization"].split(" ")[1].split(","))
    text, _, signature = fields["t"].rpartition(".")
    raw = _decoded(signature)
    pair = encode_dss_signature(int.from_bytes(raw[:32]), int.from_bytes(raw[32:]))
    _point(_decoded(fields["k"])).verify(pair, text.encode(), ec.ECDSA(SHA256()))
    return fields["k"], json.loads(_decoded(text.split(".")[1]))


class Device:
    """The service gives its `answers` in turn, and after them 201."""

    def __init__(self, endpoint, answers, secret):
        self.answers, self.headers, self.got = list(answers), [], []
        self._key, self._auth = (
            ec.derive_private_key(int.from_bytes(secret), ec.SECP256R1()),
            secret,
        )
        self._own = self._key.public_key().public_bytes(
            Encoding.X962, PublicFormat.UncompressedPoint
        )
        keys = {"p256dh": _encoded(self._own), "auth": _encoded(self._auth)}
        self.subscription = {"endpoint": endpoint, "keys": keys}

    @property
    def bodies(self):
        return [each["body"] for each in self.got]

    def expect(self, count=1):
        until(lambda: len(self.got) >= count)
        return self.got[count - 1]

    def take(self, headers, body):
        salt, sender, sealed = body[:16], body[21:86], body[86:]
        shared = self._key.exchange(ec.ECDH(), _point(sender))
        about = b"WebPush: info\0" + self._own + sender
        secret = HKDF(SHA256(), 32, self._auth, about).derive(shared)
        key = HKDF(SHA256(), 16, salt, b"Content-Encoding: aes128gcm\0").derive(secret)
        nonce = HKDF(SHA256(), 12, salt, b"Content-Encoding: nonce\0").derive(secret)
        plain = AESGCM(key).decrypt(nonce, sealed, None).rstrip(b"\0").removesuffix(b"\2")
        self.headers.append(headers)
        self.got.append(json.loads(plain))
        return self.answers.pop(0) if self.answers else 201


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        answer = self.server.devices[self.path].take(self.headers, body)
        if answer == HANG:
            self.server.closing.wait(PATIENCE)
            return
        self.send_response(answer)
        self.send_header("Location", self.path)
        self.send_header("Retry-After", "5")
        self.end_headers()

    def log_message(self, *_arguments):
        pass


class PushService(ThreadingHTTPServer):
    request_queue_size = 128

    def __init__(self, tls=None):
        super().__init__(("127.0.0.1", 0), _Handler)
        if tls:
            self.socket = tls.wrap_socket(self.socket, server_side=True)
        self.origin = f"{'https' if tls else 'http'}://127.0.0.1:{self.server_port}"
        self.devices, self.closing = {}, threading.Event()
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()

    def device(self, *answers, secret=None):
        """Two with the same `secret`, of 16 bytes, have the same keys."""
        path = f"/to/{secrets.token_hex(16)}"
        self.devices[path] = Device(self.origin + path, answers, secret or secrets.token_bytes(16))
        return self.devices[path]

    def __exit__(self, *_error):
        self.closing.set()
        self.shutdown()
        self.server_close()
