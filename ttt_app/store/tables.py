"""The schema. A change here needs a migration, and a test fails until it has one.

Times named `*_at` are uptime (see `site.uptime`); other times are the wall clock's.
"""

from typing import Any

from sqlalchemy import (
    BigInteger,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    text,
)

metadata = MetaData()


def _belongs_to(name: str, **more: Any) -> Column[str]:
    return Column(name, Text, ForeignKey(f"{name}s.id", ondelete="CASCADE"), nullable=False, **more)


_listed = text("listed = 1")
players = Table(
    "players",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text),  # null once forgotten
    Column("rating", Integer),  # null until a rated game
    Column("career", Text, nullable=False),  # JSON: players.career.Career
    Column("guest_since", Double, index=True),  # the last visit, to a day; null once they are kept
    Column("puzzles", Text),  # JSON: puzzles.progress.Progress; null until one is solved
    Column("hidden_name", Text),  # what they typed, while --generated-names gives them another
    Column("language", Text, nullable=False, server_default="en"),  # in which they took their name
    Column("name_locked", Integer, nullable=False, server_default="0"),  # 1 after reset-name
    Column("listed", Integer, nullable=False, server_default="0"),  # 1 to be on the leaderboard
    # The leaderboard reads nothing else.
    Index(
        "ix_players_leaders",
        *("rating", "id", "name", "listed"),
        sqlite_where=_listed,
        postgresql_where=_listed,
    ),
)

tokens = Table(
    "tokens",
    metadata,
    Column("hash", Text, primary_key=True),
    _belongs_to("player", index=True),
)

handoffs = Table(
    "handoffs",
    metadata,
    Column("hash", Text, primary_key=True),
    _belongs_to("player", index=True),
    Column("expires", Double, nullable=False),
)


def _sparse(table: str, column: str, unique: bool = False) -> Index:
    """With its nulls in it, every move would write a page of this index to the log."""
    is_set, name = text(f"{column} IS NOT NULL"), f"ix_{table}_{column}"
    return Index(name, column, unique=unique, sqlite_where=is_set, postgresql_where=is_set)


def _document(name: str) -> Table:
    """Something that is read, locked and saved whole, and that the sweep attends to."""
    return Table(
        name,
        metadata,
        Column("id", Text, primary_key=True),
        Column("version", Integer, nullable=False),
        Column("data", Text, nullable=False),
        Column("due_at", Double),
        Column("code", Text),  # null unless it can be joined
        Column("unplayed_since", Double),
        _sparse(name, "due_at"),
        _sparse(name, "code", unique=True),
        _sparse(name, "unplayed_since"),
    )


games = _document("games")  # data is games.match.Match
tournaments = _document("tournaments")  # data is tournaments.tournament.Tournament

seats = Table(
    "seats",
    metadata,
    _belongs_to("game", primary_key=True),
    _belongs_to("player", primary_key=True),
    Column("seen_at", Double, nullable=False),
    Column("ended", BigInteger),  # microseconds, so that a cursor holds it exactly
    Index("ix_seats_history", "player", "ended", "game"),
)

inbox = Table(
    "inbox",
    metadata,
    _belongs_to("game", primary_key=True),
    _belongs_to("player", primary_key=True),
    Column("kind", Text, primary_key=True),  # see activity.posting
    Column("created", Double, nullable=False),
    Column("sender", Text),  # of a challenge or an offer
    Index("ix_inbox_latest", "player", "created"),
)

subscriptions = Table(
    "subscriptions",
    metadata,
    Column("id", Text, primary_key=True),
    Column("player", Text, nullable=False, index=True),
    Column(
        "token", Text, ForeignKey("tokens.hash", ondelete="CASCADE"), nullable=False, index=True
    ),
    Column("endpoint", Text, nullable=False, index=True, unique=True),
    Column("secrets", Text, nullable=False),  # JSON: transport.web_push.Keys
    Column("language", Text, nullable=False),
    Column("contact", Text, nullable=False),
    Column("created", Double, nullable=False),
)

alerts = Table(
    "alerts",
    metadata,
    _belongs_to("game", primary_key=True),
    # No foreign key, or a move could fail because a subscription was ending just then.
    Column("subscription", Text, primary_key=True),
    Column("player", Text, nullable=False, index=True),
    Column("version", Integer),  # see activity.alerts
    Column("due_at", Double, nullable=False, index=True),
    Column("tries", Integer, nullable=False),
)

# Challenges and offers that have notified a player, until they answer one of that sender's.
asks = Table(
    "asks",
    metadata,
    Column("player", Text, nullable=False, index=True),
    Column("sender", Text, nullable=False),
    Column("created", Double, nullable=False),
)

# Who is in which tournament, so that it can be asked without reading the tournaments.
entrants = Table(
    "entrants",
    metadata,
    _belongs_to("tournament", primary_key=True),
    Column("id", Text, primary_key=True),  # a player's, or a bot's own
    Column("bot", Text),
    Column("joined", Integer),  # the order of joining; null for a creator who has not
    Column("active", Integer, nullable=False),  # 0 once they have left, or it has finished
    Index("ix_entrants_active", "id", "active"),
)

# An arena's finished pairings, which are too many to be saved again with every result.
arena_pairings = Table(
    "arena_pairings",
    metadata,
    _belongs_to("tournament", primary_key=True),
    Column("round", Integer, primary_key=True, autoincrement=False),
    Column("place", Integer, primary_key=True, autoincrement=False),
    Column("data", Text, nullable=False),  # JSON: the pairing as the protocol has it
)

open_games = Table(
    "open_games",
    metadata,
    _belongs_to("game", primary_key=True),
    Column("player", Text, nullable=False, index=True),
    Column("address", Text, nullable=False, index=True),
    Column("created", Double, nullable=False),
)

reviews = Table(
    "reviews",
    metadata,
    _belongs_to("game", primary_key=True),
    Column("board_version", Integer, nullable=False),
    Column("moves", Text, nullable=False),  # JSON: the review, as far as it has got
    Column("claimed_at", Double, nullable=False),
)

# A row for each Forget me, until its traces have left SQLite's files.
erasures = Table("erasures", metadata, Column("id", Text, primary_key=True))

keys = Table(
    "keys",
    metadata,
    Column("name", Text, primary_key=True),
    Column("secret", Text, nullable=False),
)

uptime = Table(
    "uptime",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),  # one row
    Column("beat", Double, nullable=False),
    Column("downtime", Double, nullable=False),
)

servers = Table(
    "servers",
    metadata,
    Column("id", Text, primary_key=True),
    Column("alive_at", Double, nullable=False),
)

sockets = Table(
    "sockets",
    metadata,
    Column("id", Text, primary_key=True),
    Column("room", Text, primary_key=True, index=True),  # the id of a game
    Column("player", Text),
    Column("server", Text, nullable=False),
    Column("hidden", Integer),  # 1 if its page said that nobody could see it
)
