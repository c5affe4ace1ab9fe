"""How often, and how much at once, one player or one address may ask of this server."""

import math
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from cachetools import TLRUCache
from sqlalchemy import bindparam, delete, func, insert, select

from ttt.words import Message, joined, t, tn
from ttt_app.refusal import RefusedError
from ttt_app.store.database import Transaction
from ttt_app.store.tables import open_games

T = TypeVar("T")

Key = tuple[str, str, str]  # what is counted, "player" or "address", and which


class Caller(NamedTuple):
    """Who is asking. `player` is None for a visitor with no token."""

    player: str | None
    address: str

    @property
    def owner(self) -> str:
        """Whose share of the search processes their searches come from."""
        return self.player or self.address


class Quota(NamedTuple):
    player: int
    address: int
    cause: Message


# An address may be a whole school, so its share is enough for 100 people playing fast.
PER_MINUTE = {
    "new players": Quota(300, 300, t("Too many new players.")),
    "new games": Quota(60, 3000, t("Too many new games.")),
    "games between bots": Quota(20, 600, t("Too many games between bots.")),
    "tournaments": Quota(10, 200, t("Too many tournaments.")),
    "requests": Quota(1200, 60_000, t("Too many requests.")),
    "reactions": Quota(20, 2000, t("Too many reactions.")),
    "analyses": Quota(120, 6000, t("Too many analyses.")),
    "device links": Quota(30, 600, t("Too many private links.")),
    "pictures": Quota(60, 120, t("Too many pictures.")),
    "downloads": Quota(10, 300, t("Too many downloads.")),
}
PER_HOUR = {
    "bots in tournaments": Quota(600, 3000, t("Too many bots in tournaments.")),
    # docs/running.md has the chance that this leaves.
    "wrong codes": Quota(30, 120, t("Too many wrong codes.")),
    "wrong passcodes": Quota(120, 120, t("Too many wrong passcodes.")),
}
AT_ONCE = {
    # A few more than sockets, whose refusal says more.
    "connections": Quota(1200, 1200, t("Too many connections at once.")),
    "sockets": Quota(30, 1000, t("Too many open pages.")),
    "analyses": Quota(4, 200, t("Too many analyses at once.")),
}
OPEN_GAMES = Quota(100, 5000, t("Too many unfinished games."))
OPEN_GAME_SECONDS = 3600  # for which one counts
MOST_REVIEWS = 2  # at once for one player; any more wait their turn
MOST_ROOMS = 200  # games for one socket, and as many tournaments

_is_recent = open_games.c.created >= bindparam("since")
_OPENED = select(func.count(), func.min(open_games.c.created)).where(_is_recent)
_OPENED_BY = {by: _OPENED.where(open_games.c[by] == bindparam("who")) for by in Caller._fields}
_OPEN = insert(open_games)
_CLOSE = delete(open_games).where(open_games.c.game == bindparam("key"))
_CLOSE_OLD = delete(open_games).where(open_games.c.created < bindparam("before"))


def close_game(tx: Transaction, game: str) -> None:
    tx.run(_CLOSE, key=game)


def close_old_games(tx: Transaction, wall: float) -> None:
    tx.run(_CLOSE_OLD, before=wall - OPEN_GAME_SECONDS)


def _too_many(quota: Quota, wait: float) -> RefusedError:
    seconds = max(math.ceil(wait), 1)
    if seconds <= 60:
        when = tn("Try again in {n} second.", "Try again in {n} seconds.", seconds)
    else:
        when = tn("Try again in {n} minute.", "Try again in {n} minutes.", math.ceil(seconds / 60))
    return RefusedError("rate_limited", joined([quota.cause, when]), retry_after=seconds)


@dataclass(slots=True)
class _Window:
    ends: float
    uses: int = 0


class Quotas:
    """Nothing here yields of itself, so it may be used inside a transaction.

    The `limits` package would not do: it starts a thread every 10 ms, which reads every counter.
    """

    def __init__(self, enforced: bool) -> None:
        self.enforced = enforced
        self._windows: TLRUCache[Key, _Window] = TLRUCache(
            math.inf, ttu=lambda _key, window, _now: window.ends, timer=time.monotonic
        )
        self._held: Counter[Key] = Counter()

    def spend(self, what: str, caller: Caller, uses: int = 1) -> None:
        """Count against this minute or hour, or refuse if it has no room left."""
        table, seconds = (PER_HOUR, 3600) if what in PER_HOUR else (PER_MINUTE, 60)
        now = time.monotonic()
        for key, most in self._shares(table, what, caller):
            window = self._windows.setdefault(key, _Window(now + seconds))
            if window.uses >= most:
                raise _too_many(table[what], window.ends - now)
            window.uses += uses

    def open_game(self, tx: Transaction, game: str, caller: Caller, has_only_bots: bool) -> None:
        """Count a game that this transaction has added, or refuse it."""
        if not self.enforced:
            return
        self.spend("new games", caller)
        if has_only_bots:
            self.spend("games between bots", caller)
        since = (wall := time.time()) - OPEN_GAME_SECONDS
        for kind, who, most in zip(Caller._fields, caller, OPEN_GAMES[:2], strict=True):
            opened, oldest = tx.row(_OPENED_BY[kind], who=who, since=since)
            if opened >= most:
                raise _too_many(OPEN_GAMES, oldest - since)
        tx.run(_OPEN, game=game, player=caller.player, address=caller.address, created=wall)

    def require_room(self, followed: int) -> None:
        """For a socket that follows so many games, or tournaments, and wants one more."""
        if followed >= MOST_ROOMS and self.enforced:
            message = t("One connection can follow {n} at most. Open another.", n=MOST_ROOMS)
            raise RefusedError("rate_limited", message, retry_after=0)

    def guess(self, what: str, caller: Caller, attempt: Callable[[], T]) -> T:
        """The result of `attempt`, which counts against this hour only if it is false.

        Over the limit a right guess is refused as a wrong one is, or the limit would hide nothing.
        """
        self.spend(what, caller, 0)
        found = attempt()
        self.spend(what, caller, 0 if found else 1)  # others may have been counted while it waited
        return found

    def take(self, what: str, caller: Caller) -> None:
        """Count one more as held, until `release`, or refuse."""
        shares = self._shares(AT_ONCE, what, caller)
        if any(self._held[key] >= most for key, most in shares):
            raise _too_many(AT_ONCE[what], 5)
        self._held.update(key for key, _ in shares)

    def release(self, what: str, caller: Caller) -> None:
        for key, _ in self._shares(AT_ONCE, what, caller):
            self._held[key] -= 1
            if not self._held[key]:
                del self._held[key]

    @contextmanager
    def holding(self, what: str, caller: Caller) -> Iterator[None]:
        self.take(what, caller)
        try:
            yield
        finally:
            self.release(what, caller)

    def _shares(self, table: dict[str, Quota], what: str, caller: Caller) -> list[tuple[Key, int]]:
        # The player comes first, so that one who is refused uses up none of the address's share.
        shares = zip(Caller._fields, caller, table[what][:2], strict=True)
        return [((what, kind, who), most) for kind, who, most in shares if who and self.enforced]
