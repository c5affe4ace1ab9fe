"""The first schema."""

from typing import Any

from alembic import op
from sqlalchemy import BigInteger, Column, Double, ForeignKey, Integer, Text

revision = "0001"
down_revision = None


def _key(name: str = "id", **more: Any) -> Column[str]:
    return Column(name, Text, primary_key=True, **more)


def _required(name: str, kind: Any, **more: Any) -> Column[Any]:
    return Column(name, kind, nullable=False, **more)


def _belongs_to(name: str, **more: Any) -> Column[str]:
    return Column(name, Text, ForeignKey(f"{name}s.id", ondelete="CASCADE"), nullable=False, **more)


def upgrade() -> None:
    op.create_table(
        "players",
        _key(),
        Column("name", Text),
        Column("rating", Integer),
        _required("career", Text),
        Column("guest_since", Double, index=True),
    )
    op.create_index("ix_players_leaders", "players", ["rating", "id", "name"])
    op.create_table("tokens", _key("hash"), _belongs_to("player", index=True))
    op.create_table(
        "handoffs", _key("hash"), _belongs_to("player", index=True), _required("expires", Double)
    )
    for name in ("games", "tournaments"):
        op.create_table(
            name,
            _key(),
            _required("version", Integer),
            _required("data", Text),
            Column("due_at", Double, index=True),
            Column("code", Text, index=True, unique=True),
            Column("unplayed_since", Double, index=True),
        )
    op.create_table(
        "seats",
        _belongs_to("game", primary_key=True),
        _belongs_to("player", primary_key=True),
        _required("seen_at", Double),
        Column("ended", BigInteger),
    )
    op.create_index("ix_seats_history", "seats", ["player", "ended", "game"])
    op.create_table(
        "open_games",
        _belongs_to("game", primary_key=True),
        _required("player", Text, index=True),
        _required("address", Text, index=True),
        _required("created", Double),
    )
    op.create_table(
        "reviews",
        _belongs_to("game", primary_key=True),
        _required("board_version", Integer),
        _required("moves", Text),
        _required("claimed_at", Double),
    )
    op.create_table(
        "uptime",
        Column("id", Integer, primary_key=True, autoincrement=False),
        _required("beat", Double),
        _required("downtime", Double),
    )
    op.execute("INSERT INTO uptime VALUES (1, 0, 0)")
    op.create_table("servers", _key(), _required("alive_at", Double))
    op.create_table(
        "sockets",
        _key(),
        _key("room", index=True),
        Column("player", Text),
        _required("server", Text),
    )
