"""Things that are read, locked and saved whole, as JSON: games and tournaments."""

import time
from typing import Generic, Protocol, TypeVar

import msgspec
from sqlalchemy import Table, bindparam, delete, func, insert, select, update

from ttt.words import Message
from ttt_app.refusal import RefusedError
from ttt_app.store import ids, tables
from ttt_app.store.database import Transaction


class Document(Protocol):
    id: str
    version: int
    code: str | None

    @property
    def due_at(self) -> float | None:
        """When the sweep must next look at it."""

    @property
    def is_unplayed(self) -> bool:
        """Whether it may be cleared once it has lain untouched for long enough."""


D = TypeVar("D", bound=Document)


def encode(value: object) -> str:
    return msgspec.json.encode(value).decode()


class Documents(Generic[D]):
    """The table that holds one kind of document."""

    def __init__(self, table: Table, kind: type[D], missing: Message, code_length: int) -> None:
        self._decoder = msgspec.json.Decoder(kind)
        self._missing = missing
        self._code_length = code_length

        row, sockets = table.c, tables.sockets.c
        this = row.id == bindparam("key")
        is_due = row.due_at <= bindparam("now")
        self._add = insert(table)
        self._set = update(table).where(this)
        self._read = select(row.data).where(this)
        # SQLite ignores FOR UPDATE; there, every writing transaction holds the whole database.
        self._lock = self._read.with_for_update(key_share=True)
        self._by_code = select(row.id).where(row.code == bindparam("code"))
        self._due = select(row.id).where(is_due).order_by(row.due_at).limit(100)
        self._next_due = select(func.min(row.due_at)).where(row.due_at.is_not(None))
        self._lease = update(table).where(this, is_due)
        self._watched = select(row.id, row.version).where(
            row.id.in_(select(sockets.room).where(sockets.server == bindparam("server")))
        )
        is_old = row.unplayed_since < bindparam("before")
        in_batch = row.id.in_(select(row.id).where(is_old).limit(200))
        # After waiting for a row that is being changed, PostgreSQL asks only the outer test again.
        self._clear = delete(table).where(in_batch, is_old).returning(row.data)

    def decode(self, data: str) -> D:
        return self._decoder.decode(data)

    def fetch(self, tx: Transaction, key: str, lock: bool = False) -> str:
        """The stored JSON, or a refusal."""
        data: str | None = None
        if ids.is_id(key):
            data = tx.value(self._lock if lock else self._read, key=key)
        if data is None:
            raise RefusedError("not_found", self._missing)
        return data

    def load(self, tx: Transaction, key: str, lock: bool = False) -> D:
        return self.decode(self.fetch(tx, key, lock))

    def lock(self, tx: Transaction, key: str) -> None:
        """Hold the row, if there is one, until the transaction ends."""
        tx.row(self._lock, key=key)

    def has(self, tx: Transaction, key: str) -> bool:
        """It waits for any other transaction that has asked, and so may be adding it."""
        tx.queue_on(key)
        return tx.row(self._read, key=key) is not None

    def add(self, tx: Transaction, document: D) -> None:
        tx.run(self._add, id=document.id, **_columns(document))

    def save(self, tx: Transaction, document: D) -> None:
        tx.run(self._set, key=document.id, **_columns(document))

    def unused_code(self, tx: Transaction) -> str:
        while self.with_code(tx, code := ids.new_code(self._code_length)):
            pass
        return code

    def with_code(self, tx: Transaction, code: str) -> str | None:
        key: str | None = tx.value(self._by_code, code=code)
        return key

    def make_due(self, tx: Transaction, key: str, at: float) -> None:
        tx.run(self._set, key=key, due_at=at)

    def next_due(self, tx: Transaction) -> float | None:
        earliest: float | None = tx.value(self._next_due)
        return earliest

    def lease_due(self, tx: Transaction, now: float, until: float) -> list[str]:
        """The ids of some that are due, which other servers then leave alone for a while."""
        due = sorted(key for (key,) in tx.rows(self._due, now=now))
        return [key for key in due if tx.run(self._lease, key=key, now=now, due_at=until)]

    def versions_watched(self, tx: Transaction, server: str) -> dict[str, int]:
        return dict(tx.rows(self._watched, server=server))

    def clear_unplayed(self, tx: Transaction, before: float) -> list[D]:
        """Delete a batch, and return it."""
        return [self.decode(data) for (data,) in tx.rows(self._clear, before=before)]


def _columns(document: Document) -> dict[str, object]:
    return {
        "version": document.version,
        "data": encode(document),
        "due_at": document.due_at,
        "code": document.code,
        "unplayed_since": time.time() if document.is_unplayed else None,
    }
