"""Subscriptions, the notifications owed, their key, an inbox's senders, and hidden pages."""

import json
import secrets

from alembic import op
from sqlalchemy import Column, Double, ForeignKey, Integer, Text, text

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.create_table(
        "subscriptions",
        Column("id", Text, primary_key=True),
        Column("player", Text, nullable=False, index=True),
        Column(
            "token", Text, ForeignKey("tokens.hash", ondelete="CASCADE"), nullable=False, index=True
        ),
        Column("endpoint", Text, nullable=False, index=True, unique=True),
        *(Column(name, Text, nullable=False) for name in ("secrets", "language", "contact")),
        Column("created", Double, nullable=False),
    )
    op.create_table(
        "alerts",
        Column("game", Text, ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
        Column("subscription", Text, primary_key=True),
        Column("player", Text, nullable=False, index=True),
        Column("version", Integer),
        Column("due_at", Double, nullable=False, index=True),
        Column("tries", Integer, nullable=False),
    )
    op.create_table(
        "asks",
        Column("player", Text, nullable=False, index=True),
        Column("sender", Text, nullable=False),
        Column("created", Double, nullable=False),
    )
    op.add_column("inbox", Column("sender", Text))
    op.add_column("sockets", Column("hidden", Integer))
    run = op.get_bind().execute
    run(text("INSERT INTO keys VALUES ('push', :secret)"), {"secret": secrets.token_urlsafe(32)})
    sent = "SELECT kind, data FROM inbox JOIN games ON id = game"
    for kind, data in run(text(f"{sent} WHERE kind IN ('challenge', 'offer')")).all():
        game = json.loads(data)
        by = game["seats"][game["offer"]["seat"]]["player"] if kind == "offer" else game["creator"]
        update = text("UPDATE inbox SET sender = :by WHERE game = :game AND kind = :kind")
        run(update, {"by": by, "game": game["id"], "kind": kind})
