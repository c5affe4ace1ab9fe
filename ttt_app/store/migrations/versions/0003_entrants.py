"""Tables of entrants and of arenas' pairings. The first is filled from the stored tournaments."""

import json

from alembic import op
from sqlalchemy import Column, ForeignKey, Integer, Text, text

revision = "0003"
down_revision = "0002"


def _tournament() -> Column[str]:
    owner = ForeignKey("tournaments.id", ondelete="CASCADE")
    return Column("tournament", Text, owner, primary_key=True)


def upgrade() -> None:
    entrants = op.create_table(
        "entrants",
        _tournament(),
        Column("id", Text, primary_key=True),
        Column("bot", Text),
        Column("joined", Integer),
        Column("active", Integer, nullable=False),
    )
    op.create_index("ix_entrants_active", "entrants", ["id", "active"])
    op.create_table(
        "arena_pairings",
        _tournament(),
        Column("round", Integer, primary_key=True, autoincrement=False),
        Column("place", Integer, primary_key=True, autoincrement=False),
        Column("data", Text, nullable=False),
    )
    for (data,) in op.get_bind().execute(text("SELECT data FROM tournaments")):
        event = json.loads(data)
        shared = {"tournament": event["id"], "active": int(event["status"] != "finished")}
        rows: dict[str, dict[str, object]] = {event["creator"]: {"bot": None, "joined": None}}
        # Starting sorted the entrants by rating, so there the seeds stand in for the order.
        for joined, entrant in enumerate(event["entrants"]):
            rows[entrant["id"]] = {"bot": entrant["bot"], "joined": joined}
        op.bulk_insert(entrants, [{"id": key, **row, **shared} for key, row in rows.items()])
