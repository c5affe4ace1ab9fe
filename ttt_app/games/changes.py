"""Creating and changing games. People, bots and fallen flags all come in through `change`."""

from collections.abc import Callable
from typing import NamedTuple

from ttt.words import t
from ttt_app.games import presence, queries, results
from ttt_app.games.actions import Action, Actor, Cross, Play
from ttt_app.games.match import Match
from ttt_app.games.played import challenges_to, have_played, unfinished_games
from ttt_app.games.queries import GAMES
from ttt_app.games.setup import NewGame, require_something_to_play
from ttt_app.games.state import State
from ttt_app.games.view import state_of
from ttt_app.players.queries import hold_player, require_present
from ttt_app.refusal import RefusedError
from ttt_app.site.quotas import Caller
from ttt_app.site.services import Site
from ttt_app.store.database import Transaction
from ttt_app.store.documents import encode

Change = Callable[[Transaction, Match, float], None]


class Snapshot(NamedTuple):
    match: Match
    state: State


class Changed(NamedTuple):
    """What the layers above are told, in the transaction that adds or changes a game."""

    site: Site
    tx: Transaction
    before: Match | None  # None for a new game
    match: Match
    by: str | None
    now: float


def read(site: Site, game_id: str) -> Snapshot:
    with site.database.transaction() as tx:
        match = GAMES.load(tx, game_id)
        return Snapshot(match, state_of(tx, match, site.uptime.glance()))


def create(
    site: Site,
    caller: Caller,
    request: NewGame,
    language: str | None = None,
    key: str | None = None,
) -> State:
    """`key` is its id. If that game is there already, this request has been here before."""
    assert caller.player
    now = site.uptime.now()
    match = request.match(caller.player, now, site.settings)
    match.id, match.language = key or match.id, language
    if request.first_move is not None:
        Play(request.first_move, match.version).apply(match, Actor(caller.player, now))
        match.version += 1
        require_something_to_play(match)
    with site.database.transaction(write=True) as tx:
        require_present(tx, caller.player)
        if key and GAMES.has(tx, key):
            return state_of(tx, GAMES.load(tx, key), now)
        earlier = None
        if request.invite is not None:
            for game in unfinished_games(tx, caller.player):
                if game.crossed == match.id:
                    return state_of(tx, game, now)
            _require_rival(tx, caller.player, request.invite)
            earlier = _same_challenge(tx, match, caller.player, request.invite)
        if earlier is None:
            _add_for(site, tx, match, caller)
            return state_of(tx, match, now)
        if earlier.creator == caller.player:
            return state_of(tx, earlier, now)
    return act(site, earlier.id, caller, Cross(match.id)).state


def _same_challenge(tx: Transaction, match: Match, player: str, invited: str) -> Match | None:
    """One that waits between the two already. If it is the other's, its order of seats stands."""

    def terms(game: Match) -> object:
        clock = game.clock and (game.clock.seconds, game.clock.increment)
        return game.rules, clock, game.claim_after, game.view

    def seating(game: Match) -> list[tuple[bool, bool, str]]:
        return [(s.player == game.creator, bool(s.invited), s.bot or "") for s in game.seats]

    tx.queue_on(" ".join(sorted((player, invited))))
    own = [game for game in challenges_to(tx, invited, player) if seating(game) == seating(match)]
    theirs = challenges_to(tx, player, invited) if player in match.people else []
    crossing = [game for game in theirs if sorted(seating(game)) == sorted(seating(match))]
    return next((game for game in own + crossing if terms(game) == terms(match)), None)


def _require_rival(tx: Transaction, player: str, invited: str) -> None:
    if not have_played(tx, player, invited):
        raise RefusedError("forbidden", t("You can challenge only someone you have played."))
    if not hold_player(tx, invited):
        raise RefusedError("forbidden", t("That player has left for good."))


def _require_everyone(tx: Transaction, player: str, *others: str) -> None:
    """No game begins with someone who has been forgotten, however the two requests overlap."""
    require_present(tx, player)
    if not all(hold_player(tx, other) for other in set(others) - {player}):
        raise RefusedError("not_now", t("That player has left for good."))


def add(site: Site, tx: Transaction, match: Match) -> None:
    if match.status == "waiting":
        match.code = GAMES.unused_code(tx)
    GAMES.add(tx, match)
    for player in match.people:
        queries.add_seat(tx, match.id, player, match.turn_at)
    _tell(Changed(site, tx, None, match, None, match.turn_at))


def _add_for(site: Site, tx: Transaction, match: Match, caller: Caller) -> None:
    add(site, tx, match)
    site.quotas.open_game(tx, match.id, caller, all(seat.bot for seat in match.seats))


def act(site: Site, game_id: str, caller: Caller, action: Action) -> Snapshot:
    player = caller.player
    assert player

    def apply(tx: Transaction, match: Match, now: float) -> None:
        def has_left(other: str) -> bool:
            return bool(presence.look(site, tx, game_id, now)["leaves_in_ms"].get(other) == 0)

        was_waiting, was_seated = match.status == "waiting", player in match.people
        following = action.apply(match, Actor(player, now, has_left))
        if following or (match.outcome and match.offer):
            _require_everyone(tx, player, *match.people)
        elif was_waiting and not match.cancelled:
            _require_everyone(tx, player, match.creator or player, *match.people)
        match.welcome(player, now)
        if was_waiting and match.awaited_at_board:  # some have had it open since before it began
            for other in presence.in_room(tx, game_id, match.awaited_at_board):
                match.welcome(other, now)
        if was_seated:
            queries.see_player(tx, game_id, player, now)
        elif player in match.people:
            queries.add_seat(tx, game_id, player, now)
        if following:
            _add_for(site, tx, following, caller)

    return change(site, game_id, apply, by=player)


def open_for(site: Site, game_id: str, player: str | None) -> Snapshot:
    """Read a game for someone who has it open, which may start their clock."""
    snapshot = read(site, game_id)
    if player is None or player not in snapshot.match.awaited_at_board:
        return snapshot
    return change(site, game_id, lambda _tx, match, now: match.welcome(player, now))


def note_absences(site: Site, game_id: str) -> None:
    """Someone has closed or hidden the game. An arena's opens by itself, so that proves little."""

    def apply(tx: Transaction, match: Match, now: float) -> None:
        if not match.outcome:
            match.miss_all_but(presence.in_room(tx, game_id, match.people), now)

    with site.database.transaction() as tx:
        match = GAMES.load(tx, game_id)
    if match.come_by is not None and not match.everyone_has_moved:
        change(site, game_id, apply)


def change(site: Site, game_id: str, apply: Change, by: str | None = None) -> Snapshot:
    """Lock, load, apply, save, commit, and only then tell everyone.

    A flag that has fallen comes first, as a change of its own, however late the sweep is.
    """
    while True:
        now = site.uptime.now()
        with site.database.transaction(write=True) as tx:
            changed = edit(site, tx, game_id, apply, now, by)
        if changed:
            return changed


def edit(
    site: Site, tx: Transaction, game_id: str, apply: Change, now: float, by: str | None = None
) -> Snapshot | None:
    """A change within a larger transaction. None if a flag fell, in place of what was asked."""
    stored = GAMES.fetch(tx, game_id, lock=True)
    match = GAMES.decode(stored)
    flag_fell = match.flag_at is not None and match.flag_at <= now
    if flag_fell:
        match.fall_flag(now)
    else:
        apply(tx, match, now)
    if encode(match) == stored:
        return Snapshot(match, state_of(tx, match, now))
    before = GAMES.decode(stored)
    match.version += 1
    if match.status != "waiting":
        match.code = None
    if match.outcome != before.outcome:
        results.settle(tx, before, match)
    GAMES.save(tx, match)
    state = state_of(tx, match, now)
    tx.then(lambda: site.hub.push(game_id, "state", state))
    _tell(Changed(site, tx, before, match, by, now))
    return None if flag_fell else Snapshot(match, state)


def _tell(changed: Changed) -> None:
    changed.tx.then(lambda: changed.site.alarm.set(changed.match.due_at))
    for listener in changed.site.on_game_change:
        listener(changed)
