"""Queries that games and tournaments share."""

from sqlalchemy import Table, bindparam, delete, func, insert, select, update

from ttt_app.store import tables


class Documents:
    def __init__(self, table: Table) -> None:
        row, sockets = table.c, tables.sockets.c
        this = row.id == bindparam("key")
        is_due = row.due_at <= bindparam("now")

        self.add = insert(table)
        self.set = update(table).where(this)
        self.read = select(row.data).where(this)
        # SQLite ignores FOR UPDATE; there, every writing transaction holds the whole database.
        self.lock = self.read.with_for_update(key_share=True)
        self.by_code = select(row.id).where(row.code == bindparam("code"))
        self.due = select(row.id).where(is_due).order_by(row.due_at).limit(100)
        self.next_due = select(func.min(row.due_at)).where(row.due_at.is_not(None))
        self.lease = update(table).where(this, is_due)
        self.watched = select(row.id, row.version).where(
            row.id.in_(select(sockets.room).where(sockets.server == bindparam("server")))
        )
        unplayed = select(row.id).where(row.unplayed_since < bindparam("before")).limit(200)
        self.clear_unplayed = delete(table).where(row.id.in_(unplayed)).returning(row.data)


GAMES = Documents(tables.games)
TOURNAMENTS = Documents(tables.tournaments)
