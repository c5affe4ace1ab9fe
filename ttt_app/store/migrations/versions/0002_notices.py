"""What waits for a player in a game that their seats do not lead to."""

from alembic import op
from sqlalchemy import Column, Double, ForeignKey, Text

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "notices",
        Column("game", Text, ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
        Column("player", Text, ForeignKey("players.id", ondelete="CASCADE"), primary_key=True),
        Column("kind", Text, primary_key=True),
        Column("created", Double, nullable=False),
    )
    op.create_index("ix_notices_latest", "notices", ["player", "created"])
