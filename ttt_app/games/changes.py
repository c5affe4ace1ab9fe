"""Creating and changing games. People, bots and fallen flags all come in through `change`."""

import time
from collections.abc import Callable
from typing import NamedTuple

from ttt_app.games import presence, results
from ttt_app.games import queries as sql
from ttt_app.games.actions import Action, Actor
from ttt_app.games.match import Match
from ttt_app.games.setup import NewGame
from ttt_app.games.view import state_of
from ttt_app.quotas import OPEN_GAME_SECONDS, OPEN_GAMES, Caller, too_many
from ttt_app.refusal import Json
from ttt_app.site import Site
from ttt_app.store import stored as documents
from ttt_app.store.database import Transaction
from ttt_app.store.documents import GAMES

# Returns the new match, if it added one, so that the alarm can be set for it.
Change = Callable[[Transaction, Match, float], Match | None]


class Snapshot(NamedTuple):
    match: Match
    state: Json


def read(site: Site, game_id: str) -> Snapshot:
    with site.database.transaction() as tx:
        match = documents.load(tx, Match, game_id)
        return Snapshot(match, state_of(tx, match, site.uptime.glance()))


def create(site: Site, caller: Caller, request: NewGame) -> Json:
    assert caller.player
    now = site.uptime.now()
    match = request.match(caller.player, now)
    with site.database.transaction(write=True) as tx:
        _open(site, tx, match, caller)
        state = state_of(tx, match, now)
    site.alarm.set(match.due_at)
    return state


def add(tx: Transaction, match: Match) -> None:
    """Store a new match. Once that is committed, set the alarm for it."""
    if match.status == "waiting":
        match.code = documents.unused_code(tx, Match)
    tx.run(GAMES.add, id=match.id, **_listing(match), **_columns(match))
    for player in match.people:
        tx.run(sql.ADD_SEAT, game=match.id, player=player, seen_at=match.turn_at)


def act(site: Site, game_id: str, caller: Caller, action: Action) -> Snapshot:
    player = caller.player
    assert player

    def apply(tx: Transaction, match: Match, now: float) -> Match | None:
        def has_left(other: str) -> bool:
            return bool(presence.look(site, tx, game_id, now)["leaves_in_ms"].get(other) == 0)

        following = action.apply(match, Actor(player, now, has_left))
        seen = tx.run(sql.SET_SEAT, key=game_id, who=player, seen_at=now)
        if not seen and player in match.people and not match.cancelled:
            tx.run(sql.ADD_SEAT, game=game_id, player=player, seen_at=now)
        if following:
            _open(site, tx, following, caller)
        return following

    return change(site, game_id, apply)


def change(site: Site, game_id: str, apply: Change) -> Snapshot:
    """Lock, load, apply, save, commit, and only then tell everyone.

    A flag that has fallen comes first, as a change of its own, however late the sweep is.
    """
    now = site.uptime.now()
    with site.database.transaction(write=True) as tx:
        stored = documents.fetch(tx, Match, game_id, lock=True)
        match = documents.decode(Match, stored)
        flag_fell = match.flag_at is not None and match.flag_at <= now
        following = None
        if flag_fell:
            match.give_up(match.mover, "timeout", now)
        else:
            following = apply(tx, match, now)
        changed = documents.encode(match) != stored
        if changed:
            _save(tx, documents.decode(Match, stored), match, now)
        state = state_of(tx, match, now)
    if changed:
        site.push(game_id, "state", state)
        site.alarm.set(now if match.outcome and match.tournament else (following or match).due_at)
    return change(site, game_id, apply) if flag_fell else Snapshot(match, state)


def _save(tx: Transaction, before: Match, match: Match, now: float) -> None:
    match.version += 1
    if match.status != "waiting":
        match.code = None
    if match.outcome != before.outcome:
        results.settle(tx, before, match, now)
    # Indexed columns cost even when written unchanged, and most moves leave these alone.
    relisted = (match.code, _is_unplayed(match)) != (before.code, _is_unplayed(before))
    tx.run(GAMES.set, key=match.id, **(_listing(match) if relisted else {}), **_columns(match))


def _columns(match: Match) -> dict[str, object]:
    return {"version": match.version, "data": documents.encode(match), "due_at": match.due_at}


def _listing(match: Match) -> dict[str, object]:
    return {"code": match.code, "unplayed_since": time.time() if _is_unplayed(match) else None}


def _is_unplayed(match: Match) -> bool:
    has_result = match.outcome is not None and not match.cancelled
    return not (match.board_version or has_result or match.tournament)


def _open(site: Site, tx: Transaction, match: Match, caller: Caller) -> None:
    """Store a match that someone asked for, within their limits."""
    site.quotas.spend("new games", caller)
    if all(seat.bot for seat in match.seats):
        site.quotas.spend("games between bots", caller)
    add(tx, match)
    if not site.quotas.enforced:
        return
    wall = time.time()
    for kind, who, most in zip(Caller._fields, caller, OPEN_GAMES, strict=True):
        count, oldest = tx.row(sql.COUNT_OPEN[kind], who=who, since=wall - OPEN_GAME_SECONDS)
        if count >= most:
            raise too_many("unfinished games", oldest + OPEN_GAME_SECONDS - wall)
    tx.run(sql.OPEN, game=match.id, player=caller.player, address=caller.address, created=wall)
