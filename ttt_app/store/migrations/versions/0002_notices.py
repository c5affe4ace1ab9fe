"""What waits for a player in a game that their seats do not lead to, such as a rematch."""

import json
import time

from alembic import op
from sqlalchemy import Column, Double, ForeignKey, Text, text

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    notices = op.create_table(
        "notices",
        Column("game", Text, ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
        Column("player", Text, ForeignKey("players.id", ondelete="CASCADE"), primary_key=True),
        Column("kind", Text, primary_key=True),
        Column("created", Double, nullable=False),
    )
    op.create_index("ix_notices_latest", "notices", ["player", "created"])
    offered = text("SELECT data FROM games WHERE data LIKE :kind")
    for (data,) in op.get_bind().execute(offered, {"kind": '%"kind":"rematch"%'}):
        match = json.loads(data)
        shared = {"game": match["id"], "kind": "offer", "created": time.time()}
        op.bulk_insert(notices, [{"player": who, **shared} for who in match["offer"]["awaited"]])
