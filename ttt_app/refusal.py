"""The one way to say no, over HTTP and Socket.IO alike."""

from typing import Any

from ttt.words import Words, t
from ttt_app.languages import Language

Json = dict[str, Any]

HTTP_STATUS = {
    "bad_request": 400,
    "off_board": 400,
    "unauthorized": 401,
    "not_seated": 403,
    "forbidden": 403,
    "not_found": 404,
    "method_not_allowed": 405,
    "not_started": 409,
    "not_your_turn": 409,
    "cell_taken": 409,
    "wrong_board": 409,
    "game_over": 409,
    "game_full": 409,
    "stale": 409,
    "not_now": 409,
    "other_player": 409,
    "too_large": 413,
    "rate_limited": 429,
    "unavailable": 503,
}


class RefusedError(Exception):
    """A request that changed nothing, with a code for programs and a message for people."""

    def __init__(self, code: str, message: Words, **details: Any) -> None:
        super().__init__(message)
        self.code = code
        self.message = message
        self.status = HTTP_STATUS[code]
        self.details = details

    def reply(self, language: Language) -> Json:
        message = language.say(self.message)
        return {"ok": False, "error": self.code, "message": message, **self.details}


def fault() -> RefusedError:
    return RefusedError("unavailable", t("Something went wrong on the server. Try again."))


def malformed(detail: object) -> RefusedError:
    """For a request that no page would send. The detail is for its programmer, and in English."""
    return RefusedError("bad_request", t("The request could not be read: {detail}.", detail=detail))
