"""Creating and changing games. People, bots and fallen flags all come in through `change`."""

from collections.abc import Callable
from typing import NamedTuple

from ttt_app.activity import posting as notices
from ttt_app.games import limits, presence, queries, results
from ttt_app.games.actions import Action, Actor, Play
from ttt_app.games.match import Match
from ttt_app.games.queries import GAMES
from ttt_app.games.setup import NewGame
from ttt_app.games.view import state_of
from ttt_app.players.queries import have_played, hold_player, require_present
from ttt_app.refusal import Json, RefusedError
from ttt_app.site.quotas import Caller
from ttt_app.site.services import Site
from ttt_app.store.database import Transaction
from ttt_app.store.documents import encode

# Returns the new match, if it added one, so that the alarm can be set for it.
Change = Callable[[Transaction, Match, float], Match | None]


class Snapshot(NamedTuple):
    match: Match
    state: Json


class Edit(NamedTuple):
    """A change that is saved, and of which nobody has been told."""

    before: Match | None  # None if nothing changed
    after: Snapshot
    following: Match | None
    flag_fell: bool  # in place of what was asked for


def read(site: Site, game_id: str) -> Snapshot:
    with site.database.transaction() as tx:
        match = GAMES.load(tx, game_id)
        return Snapshot(match, state_of(tx, match, site.uptime.glance()))


def require(site: Site, game_id: str) -> None:
    """Refuse if there is no such game."""
    with site.database.transaction() as tx:
        GAMES.fetch(tx, game_id)


def create(site: Site, caller: Caller, request: NewGame) -> Json:
    assert caller.player
    now = site.uptime.now()
    match = request.match(caller.player, now)
    if request.first_move is not None:
        Play(request.first_move, match.version).apply(match, Actor(caller.player, now))
        match.version += 1
    # A short fuse could otherwise be used to take rating from whoever joins.
    if match.claim_after is not None:
        match.unrated = match.claim_after < site.settings.claim_after_or()
    with site.database.transaction(write=True) as tx:
        require_present(tx, caller.player)
        if request.invite is not None:
            _require_rival(tx, caller.player, request.invite)
        add(tx, match)
        limits.charge(site, tx, match, caller)
        state = state_of(tx, match, now)
    site.alarm.set(match.due_at)
    site.inboxes.stir(notices.concerned(match))
    return state


def _require_rival(tx: Transaction, player: str, invited: str) -> None:
    if not have_played(tx, player, invited):
        raise RefusedError("forbidden", "You can challenge only someone you have played.")
    if not hold_player(tx, invited):
        raise RefusedError("forbidden", "That player has left for good.")


def _require_everyone(tx: Transaction, player: str, *others: str) -> None:
    """No game begins with someone who has been forgotten, however the two requests overlap."""
    require_present(tx, player)
    if not all(hold_player(tx, other) for other in set(others) - {player}):
        raise RefusedError("not_now", "That player has left for good.")


def add(tx: Transaction, match: Match) -> None:
    """Store a new match. Once that is committed, set the alarm for it."""
    if match.status == "waiting":
        match.code = GAMES.unused_code(tx)
    GAMES.add(tx, match)
    for player in match.people:
        queries.add_seat(tx, match.id, player, match.turn_at)
    notices.post(tx, None, match)


def act(site: Site, game_id: str, caller: Caller, action: Action) -> Snapshot:
    player = caller.player
    assert player

    def apply(tx: Transaction, match: Match, now: float) -> Match | None:
        def has_left(other: str) -> bool:
            return bool(presence.look(site, tx, game_id, now)["leaves_in_ms"].get(other) == 0)

        was_waiting = match.status == "waiting"
        actor = Actor(player, now, has_left, lambda other: not hold_player(tx, other))
        following = action.apply(match, actor)
        if following:
            _require_everyone(tx, player, *following.people)
        elif was_waiting and not match.cancelled:
            _require_everyone(tx, player, match.creator or player, *match.people)
        match.welcome(player, now)
        if was_waiting and match.awaited_at_board:  # some have had it open since before it began
            for listener in queries.listeners(tx, game_id):
                match.welcome(listener.player or "", now)
        seen = queries.see_player(tx, game_id, player, now)
        if not seen and player in match.people and not match.cancelled:
            queries.add_seat(tx, game_id, player, now)
        if following:
            add(tx, following)
            limits.charge(site, tx, following, caller)
        return following

    return change(site, game_id, apply, by=player)


def open_for(site: Site, game_id: str, player: str | None) -> Snapshot:
    """Read a game for someone who has it open, which may start their clock."""
    snapshot = read(site, game_id)
    if player is None or player not in snapshot.match.awaited_at_board:
        return snapshot
    return change(site, game_id, lambda _tx, match, now: match.welcome(player, now))


def change(site: Site, game_id: str, apply: Change, by: str | None = None) -> Snapshot:
    """Lock, load, apply, save, commit, and only then tell everyone.

    A flag that has fallen comes first, as a change of its own, however late the sweep is.
    """
    now = site.uptime.now()
    with site.database.transaction(write=True) as tx:
        done = edit(tx, game_id, apply, now, by)
    tell(site, done, now)
    return change(site, game_id, apply, by) if done.flag_fell else done.after


def edit(tx: Transaction, game_id: str, apply: Change, now: float, by: str | None = None) -> Edit:
    """The first half of a change. Once that is committed, `tell` is the second."""
    stored = GAMES.fetch(tx, game_id, lock=True)
    match = GAMES.decode(stored)
    flag_fell = match.flag_at is not None and match.flag_at <= now
    before = following = None
    if flag_fell:
        match.fall_flag(now)
    else:
        following = apply(tx, match, now)
    if encode(match) != stored:
        before = GAMES.decode(stored)
        _save(tx, before, match, now)
        notices.post(tx, before, match, by)
    return Edit(before, Snapshot(match, state_of(tx, match, now)), following, flag_fell)


def tell(site: Site, done: Edit, now: float) -> None:
    before, (match, state), following, _flag_fell = done
    if before is None:
        return
    site.push(match.id, "state", state)
    # A tournament's game is in the inbox whoever is to move, so a plain move changes nothing.
    if not match.tournament or match.outcome or match.offer != before.offer:
        site.inboxes.stir(notices.concerned(before, match))
    site.alarm.set(now if match.outcome and match.tournament else (following or match).due_at)


def _save(tx: Transaction, before: Match, match: Match, now: float) -> None:
    match.version += 1
    if match.status != "waiting":
        match.code = None
    if match.outcome != before.outcome:
        results.settle(tx, before, match, now)
    GAMES.save(tx, match)
