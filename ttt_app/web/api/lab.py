"""The routes that the lab's exhibits call."""

from dataclasses import asdict
from io import StringIO
from random import Random
from typing import Annotated

from flask import Blueprint
from msgspec import Meta, Struct

from ttt.lab import odds
from ttt.lab.reading import LARGEST_GIVEN, Given
from ttt.lab.referee import judge_all
from ttt.rules import MIN_SIZE
from ttt_app.refusal import Json, RefusedError
from ttt_app.web.api.bodies import body
from ttt_app.web.callers import caller, site

routes = Blueprint("lab", __name__)


class Boards(Struct):
    text: str
    k: int | None = None
    size: Annotated[int, Meta(ge=MIN_SIZE, le=LARGEST_GIVEN)] | None = None
    each: bool = False


class Drop(Struct):
    count: Annotated[int, Meta(ge=1, le=200)] = 1


@routes.post("/api/lab/referee")
def referee() -> Json:
    boards = body(Boards)
    site.quotas.spend("analyses", caller())
    judged = []
    for found in judge_all(StringIO(boards.text, newline=None), Given(boards.size, boards.k)):
        board = found._asdict()
        if error := board.pop("error"):
            if not boards.each:
                raise RefusedError("bad_request", error.message)
            board["error"] = error.message
        judged.append(board)
    return {"boards": judged}


@routes.post("/api/lab/fills")
def drop() -> Json:
    count, chance = body(Drop).count, Random()
    fills = [odds.random_fill(chance) for _ in range(count)]
    return {"last": asdict(fills[-1]), "x_alone": [fill.x_alone for fill in fills]}
