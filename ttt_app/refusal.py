"""The one way to say no, over HTTP and Socket.IO alike."""

from typing import Any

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

    def __init__(self, code: str, message: str, **details: Any) -> None:
        super().__init__(message)
        self.code = code
        self.message = message
        self.status = HTTP_STATUS[code]
        self.details = details

    def reply(self) -> Json:
        return {"ok": False, "error": self.code, "message": self.message, **self.details}
