"""Queries on tournaments, on who is in them, and on their games."""

from collections.abc import Collection, Mapping
from functools import cache
from typing import NamedTuple

import msgspec
from sqlalchemy import Select, bindparam, delete, insert, select, update

from ttt.words import t
from ttt_app.games.match import Match
from ttt_app.games.queries import GAMES
from ttt_app.store.database import Transaction
from ttt_app.store.documents import Documents, encode
from ttt_app.store.tables import arena_pairings, entrants, games, tournaments
from ttt_app.tournaments.digest import PairingShown
from ttt_app.tournaments.tournament import Slot, Tournament

# A shorter code than a game's, so that one box on the home page can take both.
TOURNAMENTS = Documents(tournaments, Tournament, t("There is no such tournament."), code_length=5)


def ended_games(tx: Transaction, keys: Collection[str]) -> dict[str, Match]:
    """Those of these tournament games that are over."""
    if not keys:
        return {}
    rows = tx.rows(_not_due(len(keys)), **{f"game{i}": key for i, key in enumerate(keys)})
    return {match.id: match for (data,) in rows if (match := GAMES.decode(data)).outcome}


@cache
def _not_due(count: int) -> Select[tuple[str]]:
    """A tournament's game is due until it ends, so the many that go on need not be decoded."""
    keys = [bindparam(f"game{i}", type_=games.c.id.type) for i in range(count)]
    return select(games.c.data).where(games.c.id.in_(keys), games.c.due_at.is_(None))


# Entrants, and creators.


class Entry(NamedTuple):
    bot: str | None
    joined: int | None
    active: int


class Entered(msgspec.Struct):
    """The few fields of a tournament that a list needs. The rest are skipped, undecoded."""

    id: str
    name: str
    status: str


_of_tournament = entrants.c.tournament == bindparam("key")
_this_entrant = (_of_tournament, entrants.c.id == bindparam("who"))
_ADD_ENTRY = insert(entrants)
_SET_ENTRY = update(entrants).where(*_this_entrant)
_DROP_ENTRY = delete(entrants).where(*_this_entrant)
_ENTERED = (
    select(tournaments.c.data)
    .join(entrants)
    .where(entrants.c.id == bindparam("who"), entrants.c.active == 1)
    .order_by(tournaments.c.unplayed_since.desc().nulls_first(), tournaments.c.id)
    .limit(20)
)
_UNFINISHED = (
    select(tournaments.c.id)
    .join(entrants)
    .where(entrants.c.id == bindparam("who"))
    .where((entrants.c.active == 1) | tournaments.c.code.is_not(None))
)


def save_entries(
    tx: Transaction, key: str, before: Mapping[str, Entry], after: Mapping[str, Entry]
) -> set[str]:
    """Write what differs, and return whose it is."""
    moved = {who for who, _entry in before.items() ^ after.items()}
    for who in moved:
        if who not in after:
            tx.run(_DROP_ENTRY, key=key, who=who)
        elif who not in before:
            tx.run(_ADD_ENTRY, tournament=key, id=who, **after[who]._asdict())
        else:
            tx.run(_SET_ENTRY, key=key, who=who, **after[who]._asdict())
    return moved


def tournaments_of(tx: Transaction, player: str) -> list[Entered]:
    """The unfinished ones that a player is in, or created: those in play, then the newest."""
    rows = tx.rows(_ENTERED, who=player)
    return [msgspec.json.decode(data, type=Entered) for (data,) in rows]


def unfinished_with(tx: Transaction, player: str) -> list[str]:
    """The ids of all those, and of any that they have left, where their points could still win."""
    return [key for (key,) in tx.rows(_UNFINISHED, who=player)]


# An arena's finished pairings.

_pairing = arena_pairings.c
_ADD_PAIRING = insert(arena_pairings)
_PAIRINGS = select(_pairing.round, _pairing.place, _pairing.data).where(
    _pairing.tournament == bindparam("key"), _pairing.round < bindparam("rounds")
)


def add_pairing(tx: Transaction, key: str, slot: Slot, shown: PairingShown) -> None:
    tx.run(_ADD_PAIRING, tournament=key, round=slot.round, place=slot.place, data=encode(shown))


def finished_pairings(tx: Transaction, key: str, rounds: int) -> dict[tuple[int, int], msgspec.Raw]:
    """Those of the first `rounds`, by round and place. There may be too many to decode."""
    rows = tx.rows(_PAIRINGS, key=key, rounds=rounds)
    return {(round_, place): msgspec.Raw(data) for round_, place, data in rows}
