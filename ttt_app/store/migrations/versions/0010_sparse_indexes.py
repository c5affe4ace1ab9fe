"""The indexes of games and tournaments leave out their nulls."""

from alembic import op
from sqlalchemy import text

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    for table in ("games", "tournaments"):
        for column in ("due_at", "code", "unplayed_since"):
            name, is_set = f"ix_{table}_{column}", text(f"{column} IS NOT NULL")
            op.drop_index(name, table)
            op.create_index(
                name,
                table,
                [column],
                unique=column == "code",
                sqlite_where=is_set,
                postgresql_where=is_set,
            )
