"""A request that comes again under its `Idempotency-Key` gets its first answer, and acts once.

When a connection resets, a browser sends even a POST again by itself, and so does a player.
"""

import hashlib
import threading
from dataclasses import dataclass, field

from cachetools import TTLCache
from flask import Flask, Response, g, request

KEPT_SECONDS = 600
MOST_KEPT = 5000
MOST_BYTES = 8192  # of an answer. Longer ones only tell, and can be worked out again


@dataclass
class _Attempt:
    turn: threading.Lock = field(default_factory=threading.Lock)
    answer: tuple[bytes, int, list[tuple[str, str]]] | None = None


class Repeats:
    def __init__(self, app: Flask) -> None:
        self._attempts = TTLCache[bytes, _Attempt](MOST_KEPT, KEPT_SECONDS)
        app.before_request(self._answer_again)
        app.after_request(self._keep)
        app.teardown_request(self._give_way)

    def _answer_again(self) -> Response | None:
        if request.method == "GET" or "Idempotency-Key" not in request.headers:
            return None
        # By the credentials as sent, since the first attempt may have signed their player out.
        names = ("Idempotency-Key", "Authorization", "Cookie")
        sent = (*map(request.headers.get, names), request.method, request.url, request.get_data())
        attempt = self._attempts.setdefault(
            hashlib.sha256(repr(sent).encode()).digest(), _Attempt()
        )
        attempt.turn.acquire()  # the first may still be under way
        g.attempt = attempt
        return Response(*attempt.answer) if attempt.answer else None

    def _keep(self, response: Response) -> Response:
        """A refusal changed nothing, so its request may be tried afresh."""
        if "attempt" in g and response.status_code < 400 and len(response.data) <= MOST_BYTES:
            g.attempt.answer = response.data, response.status_code, list(response.headers)
        return response

    def _give_way(self, _error: BaseException | None) -> None:
        if attempt := g.pop("attempt", None):
            attempt.turn.release()
