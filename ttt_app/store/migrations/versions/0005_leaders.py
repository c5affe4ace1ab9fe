"""The leaderboard's index leaves out those who have been forgotten."""

from alembic import op
from sqlalchemy import text

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    named, columns = text("name IS NOT NULL"), ["rating", "id", "name"]
    op.drop_index("ix_players_leaders", "players")
    op.create_index(
        "ix_players_leaders", "players", columns, sqlite_where=named, postgresql_where=named
    )
