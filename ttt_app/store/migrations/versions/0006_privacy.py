"""Being listed is a choice, names can be put aside, locked or erased, and the site has keys."""

import secrets

from alembic import op
from sqlalchemy import Column, Integer, Text, text

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.add_column("players", Column("hidden_name", Text))
    op.add_column("players", Column("language", Text, nullable=False, server_default="en"))
    for flag in ("name_locked", "listed"):
        op.add_column("players", Column(flag, Integer, nullable=False, server_default="0"))
    listed, columns = text("listed = 1"), ["rating", "id", "name", "listed"]
    op.drop_index("ix_players_leaders", "players")
    op.create_index(
        "ix_players_leaders", "players", columns, sqlite_where=listed, postgresql_where=listed
    )
    op.create_table("erasures", Column("id", Text, primary_key=True))
    keys = op.create_table(
        "keys", Column("name", Text, primary_key=True), Column("secret", Text, nullable=False)
    )
    op.bulk_insert(keys, [{"name": "passcode", "secret": secrets.token_hex(32)}])
