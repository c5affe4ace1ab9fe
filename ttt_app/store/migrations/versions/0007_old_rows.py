"""Rows of release 1.0.0 get what later ones have, and the inbox's table gets its name."""

import json
from collections.abc import Iterator
from typing import Any

from alembic import op
from sqlalchemy import Column, Double, ForeignKey, Text, text

revision = "0007"
down_revision = "0006"

Row = dict[str, Any]
_UNBEATABLE = {(3, 3): "XO", (4, 3): "X", (4, 4): "XO", (5, 4): "XO", (5, 5): "XO", (6, 4): "X"}


def upgrade() -> None:
    _rename_notices()
    for event in _read("SELECT data FROM tournaments"):
        for order, entrant in enumerate(event["entrants"]):
            entrant.setdefault("joined", order)
        _write("tournaments", "data", event["id"], event)
    given_up = " OR ".join(f"data LIKE '%\"{why}\"%'" for why in ("resigned", "timeout", "left"))
    for game in _read(f"SELECT data FROM games WHERE ({given_up}) AND data NOT LIKE '%ended_by%'"):
        if game.get("outcome", {}).get("reason") in ("resigned", "timeout", "left"):
            _write("games", "data", game["id"], {**game, "ended_by": _who_gave_up(game)})
    for player, stored in op.get_bind().execute(text("SELECT id, career FROM players")).all():
        career = json.loads(stored)
        if set(career.get("records", ())) - {"people"}:
            _fill_ladders(player, career)
            _write("players", "career", player, career)


def _rename_notices() -> None:
    op.create_table(
        "inbox",
        Column("game", Text, ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
        Column("player", Text, ForeignKey("players.id", ondelete="CASCADE"), primary_key=True),
        Column("kind", Text, primary_key=True),
        Column("created", Double, nullable=False),
    )
    op.create_index("ix_inbox_latest", "inbox", ["player", "created"])
    op.execute("INSERT INTO inbox SELECT game, player, kind, created FROM notices")
    op.drop_table("notices")


def _who_gave_up(game: Row) -> int:
    """Only the losing side was stored: its seat to move, or else its next with a person."""
    seats, mover = game["seats"], len(game.get("moves", ()))
    in_turn = [(mover + step) % len(seats) for step in range(len(seats))]
    lost = [seat for seat in in_turn if _side(game, seat) != game["outcome"]["winner"]]
    return min(lost, key=lambda seat: "player" not in seats[seat])


def _side(game: Row, seat: int) -> str:
    return "XOTS"[seat % 2 if game["rules"].get("teams") else seat]


def _fill_ladders(player: str, career: Row) -> None:
    """Games against one bot that were counted in the totals alone."""
    earlier = """
        SELECT data FROM games JOIN seats ON game = id WHERE player = :who AND seats.ended < :before
    """
    ladders, before = career.setdefault("ladders", []), career.pop("ladders_from", None) or 2**62
    for game in _read(earlier, who=player, before=before):
        seats, winner = game["seats"], game["outcome"]["winner"]
        own = {_side(game, at) for at, seat in enumerate(seats) if seat.get("player") == player}
        rivals = [at for at in range(len(seats)) if _side(game, at) not in own]
        is_forfeited = game.get("tournament") and game.get("unrated")
        if len(rivals) != 1 or len(own) > 1 or game.get("assisted") or is_forfeited:
            continue
        if "player" in seats[rivals[0]]:
            continue
        bot, rules = seats[rivals[0]]["bot"], {"variant": "classic", **game["rules"]}
        if all(ladder["rules"] != rules for ladder in ladders):
            ladders.append({"rules": rules, "records": {}, "clears": {}})
        ladder = next(ladder for ladder in ladders if ladder["rules"] == rules)
        result = "win" if winner in own else "loss" if winner else "draw"
        ladder["records"].setdefault(bot, {"win": 0, "draw": 0, "loss": 0})[result] += 1
        safe = _UNBEATABLE.get((rules["size"], rules["k"]), "") if bot == "hard" else ""
        if result == "win" or (result == "draw" and _side(game, rivals[0]) in safe):
            ladder["clears"][bot] = ladder["clears"].get(bot, 0) + 1


def _read(query: str, **values: object) -> Iterator[Row]:
    return (json.loads(data) for (data,) in op.get_bind().execute(text(query), values).all())


def _write(table: str, column: str, key: str, row: Row) -> None:
    data = json.dumps(row, ensure_ascii=False, separators=(",", ":"))
    change = text(f"UPDATE {table} SET {column} = :data WHERE id = :key")
    op.get_bind().execute(change, {"data": data, "key": key})
