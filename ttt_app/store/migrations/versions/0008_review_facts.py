"""Reviews hold what was found in each position, and no English."""

import json
from typing import Any

from alembic import op
from sqlalchemy import text

revision = "0008"
down_revision = "0007"

_OPPOSITE = {"win": "loss", "draw": "draw", "loss": "win", None: None}
_READ = text("SELECT moves, data FROM reviews JOIN games ON id = game WHERE game = :game")
_WRITE = text("UPDATE reviews SET moves = :moves WHERE game = :game")


def upgrade() -> None:
    connection = op.get_bind()
    for game in connection.scalars(text("SELECT game FROM reviews")).all():
        stored, match = map(json.loads, connection.execute(_READ, {"game": game}).one())
        review = _facts(stored, len(match.get("moves", ())))
        connection.execute(_WRITE, {"game": game, "moves": json.dumps(review)})


def _facts(stored: Any, length: int) -> dict[str, Any]:
    if isinstance(stored, list):  # release 1.0.0's, of which a part is begun again
        stored = {"moves": stored if len(stored) == length else []}
    if not (moves := stored.get("moves")):
        return {"findings": stored.get("findings", [])[::-1]}
    defences = stored.get("defences") or map(_defence, moves)
    last: dict[str, Any] = {"value": _OPPOSITE[moves[-1]["after"]], "proved": {}}
    return {"findings": [*map(_finding, moves, defences), last], "turned": _turned(moves)}


def _defence(move: dict[str, Any]) -> int | None:
    is_worse = move["best"] and move["before"] not in ("loss", move["after"])
    return move["best"][0] if is_worse else None


def _finding(move: dict[str, Any], defence: int | None) -> dict[str, Any]:
    proved = {move["after"]: [move["cell"]], move["before"]: move["best"]}
    proved.pop(None, None)
    wins = proved.get("win", [])
    return {"value": move["before"], "proved": proved, "fastest": wins, "suggested": defence}


def _turned(moves: list[dict[str, Any]]) -> int | None:
    """In release 1.0.0, only the following move may have a move's result."""
    turned, following, expected = None, None, moves[-1]["after"]
    for index, move in reversed(list(enumerate(moves))):
        if expected in (None, "draw") or (move["after"] or _OPPOSITE[following]) != expected:
            break
        if expected == "loss":
            turned = index
        following, expected = move["before"], _OPPOSITE[expected]
    return turned
