"""The one way that a tournament changes: under its row's lock, so that a result counts once.

What a change does to its games is in the same transaction, so a kill cannot come between them.
"""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from ttt_app.games import changes as games
from ttt_app.games.match import Match
from ttt_app.games.queries import GAMES
from ttt_app.languages import ENGLISH
from ttt_app.players.queries import keep_player, require_present
from ttt_app.refusal import Json
from ttt_app.site.services import Site
from ttt_app.store.database import Transaction
from ttt_app.store.documents import encode
from ttt_app.tournaments import arena, queries, rounds, view
from ttt_app.tournaments.actions import Action, Actor, Vanish
from ttt_app.tournaments.digest import Digest
from ttt_app.tournaments.queries import TOURNAMENTS, Entered, Entry
from ttt_app.tournaments.setup import NewTournament
from ttt_app.tournaments.tournament import Pairing, Tournament


def create(
    site: Site, creator: str, request: NewTournament, code: str = ENGLISH, key: str | None = None
) -> str:
    event = request.tournament(creator, code)
    event.id = key or event.id
    with site.database.transaction(write=True) as tx:
        require_present(tx, creator)
        if key and TOURNAMENTS.has(tx, key):
            return key
        event.code = TOURNAMENTS.unused_code(tx)
        TOURNAMENTS.add(tx, event)
        queries.save_entries(tx, event.id, {}, _entries(event))
        keep_player(tx, creator)
    site.hub.stir([creator])
    return event.id


def read(site: Site, key: str) -> Json:
    with site.database.transaction() as tx:
        return view.whole_of(tx, TOURNAMENTS.load(tx, key), site.uptime.glance())


def entered_by(site: Site, player: str) -> list[Entered]:
    with site.database.transaction() as tx:
        return queries.tournaments_of(tx, player)


def read_digest(site: Site, key: str) -> tuple[Digest, str | None]:
    """With its creator's language."""
    with site.database.transaction() as tx:
        event = TOURNAMENTS.load(tx, key)
        return view.digest_of(tx, event, site.uptime.glance()), event.language


def read_setting(site: Site, key: str, game: str, player: str | None) -> Json:
    with site.database.transaction() as tx:
        return view.setting_of(TOURNAMENTS.load(tx, key), game, player)


def on_game_change(changed: games.Changed) -> None:
    site, tx, before, match, _by, now = changed
    if match.tournament and before and match.outcome != before.outcome:
        TOURNAMENTS.make_due(tx, match.tournament, now)
        tx.then(lambda: site.alarm.set(now))


def forget(site: Site, player: str) -> None:
    """Call off the lobbies that a player created, and take them out of everything else."""
    with site.database.transaction() as tx:
        entered = queries.unfinished_with(tx, player)
    for key in entered:
        act(site, key, player, Vanish())


def act(
    site: Site, key: str, player: str = "", action: Action | None = None, new_id: str | None = None
) -> None:
    """Take in new results, apply the action, and begin the games that follow, all in one step.

    The end of a game, or an arena's clock, makes a tournament due: then the sweep gives no action.
    """
    now, stops_games = site.uptime.now(), bool(action and action.stops_games)

    def stop(pairing: Pairing, how: Callable[[Match], None]) -> None:
        games.edit(site, tx, pairing.games[-1], lambda _tx, match, _now: how(match), now, player)

    with _locked(site, key, stops_games) as (tx, stored, event):
        entries, status = _entries(event), event.status
        scored = _collect_results(tx, event, now)
        if action:
            action.apply(event, Actor(player, now, tx, stop, new_id))
        scored += _collect_results(tx, event, now) if stops_games else []
        if status == "playing":
            event.note_leavers()
        for match in _go_on(event, now) if event.status == "playing" else []:
            _add_game(site, tx, match)
        for pairing in scored:
            if pairing.live_game:
                _link(site, tx, pairing, now)
        is_over = event.status == "finished"
        event.code = None if is_over else event.code or TOURNAMENTS.unused_code(tx)
        changed = encode(event) != stored
        event.version += changed
        TOURNAMENTS.save(tx, event)
        moved = queries.save_entries(tx, key, entries, _entries(event))
    if changed:
        site.hub.stir_tournament(key)
        site.hub.stir(moved if event.status == status else moved | entries.keys())
        site.alarm.set(event.due_at)


@contextmanager
def _locked(
    site: Site, key: str, stops_games: bool
) -> Iterator[tuple[Transaction, str, Tournament]]:
    """Games are locked first, and in order: one that ends holds its row, and then wants this."""

    def games_to_change() -> set[str]:
        if stops_games:
            return set(event.live)
        return set() if event.arena else set(queries.ended_games(tx, event.live))

    while True:
        with site.database.transaction(write=True) as tx:
            event = TOURNAMENTS.decode(seen := TOURNAMENTS.fetch(tx, key))
            held = games_to_change()
            for game in sorted(held):
                GAMES.lock(tx, game)
            if (stored := TOURNAMENTS.fetch(tx, key, lock=True)) != seen:
                event = TOURNAMENTS.decode(stored)
            if games_to_change() <= held:
                yield tx, stored, event
                return


def _collect_results(tx: Transaction, event: Tournament, now: float) -> list[Pairing]:
    if event.status != "playing":
        return []
    live = event.live
    ended = queries.ended_games(tx, live)
    for game, match in ended.items():
        event.record(live[game], match)
    if event.arena:
        for slot in arena.score(event, event.arena, ended, now):
            shown = view.pairing_of(event, slot.pairing, event.bots)
            queries.add_pairing(tx, event.id, slot, shown)
    return [live[game] for game in ended]


def _go_on(event: Tournament, now: float) -> list[Match]:
    return arena.advance(event, event.arena, now) if event.arena else rounds.advance(event, now)


def _add_game(site: Site, tx: Transaction, match: Match) -> None:
    """One that is forfeited before it begins gets no seats, so it is in no history or record."""
    if match.outcome:
        match.ended = time.time_ns() // 1000
        GAMES.add(tx, match)
    else:
        games.add(site, tx, match)


def _link(site: Site, tx: Transaction, pairing: Pairing, now: float) -> None:
    """Name the pairing's new game in the one before it."""

    def apply(_tx: Transaction, match: Match, _now: float) -> None:
        match.next_in_pairing = pairing.live_game

    games.edit(site, tx, pairing.games[-2], apply, now)


def _entries(event: Tournament) -> dict[str, Entry]:
    is_on = event.status != "finished"
    entries = {event.creator: Entry(None, None, int(is_on))}
    for each in event.entrants:
        is_active = is_on and (not each.has_left or each.id == event.creator)
        entries[each.id] = Entry(each.bot, each.joined, int(is_active))
    return entries
