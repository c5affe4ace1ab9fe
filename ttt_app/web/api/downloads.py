"""A player's games as a file, written a game at a time."""

import csv
import io
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime

from ttt.notation import cell_name
from ttt.rules import MARKS
from ttt_app.games.changes import Snapshot
from ttt_app.games.results import result_for
from ttt_app.store.documents import encode

COLUMNS = (
    *("game", "ended", "size", "k", *MARKS, "winner", "reason", "result", "elo", "moves"),
    *("variant", "tournament"),
)


def as_json(_player: str, games: Iterable[Snapshot]) -> Iterator[str]:
    yield '{"games": ['
    for index, game in enumerate(games):
        yield ("," if index else "") + "\n" + encode(game.state)
    yield "\n]}\n"


def as_csv(player: str, games: Iterable[Snapshot]) -> Iterator[str]:
    yield "\ufeff" + _line(COLUMNS)  # without the mark, Excel misreads accented names
    for match, state in games:
        assert state["outcome"]
        assert match.ended
        names = {seat["mark"]: _as_text(seat["name"] or "") for seat in state["seats"]}
        ended = datetime.fromtimestamp(match.ended // 10**6, UTC)
        yield _line(
            (
                match.id,
                ended.isoformat(),
                state["size"],
                state["k"],
                *(names.get(mark) for mark in MARKS),
                state["outcome"]["winner"],
                state["outcome"]["reason"],
                result_for(match, player),
                next(seat.rating_change for seat in match.seats if seat.player == player),
                " ".join(cell_name(cell, state["size"]) for cell in state["moves"]),
                match.rules.variant,
                match.tournament,
            )
        )


def _as_text(name: str) -> str:
    """An apostrophe stops a spreadsheet from reading a name as a formula, number or date."""
    is_plain = name[0].isalpha() and name.upper() not in ("TRUE", "FALSE")
    return name if is_plain else f"'{name}"


def _line(values: Iterable[object]) -> str:
    line = io.StringIO()
    # Quoted, so that a semicolon in a name starts no new cell where that is the separator.
    csv.writer(line, quoting=csv.QUOTE_NONNUMERIC).writerow(values)
    return line.getvalue()


KINDS = {"json": (as_json, "application/json"), "csv": (as_csv, "text/csv")}
