"""Queries on players, on the secrets that identify them, and on their games."""

import time
from typing import NamedTuple

import msgspec
from sqlalchemy import (
    BigInteger,
    Text,
    bindparam,
    delete,
    exists,
    func,
    insert,
    literal,
    null,
    or_,
    select,
    text,
    tuple_,
    union,
    update,
)

from ttt.contests.rating import START
from ttt_app.games.match import Match
from ttt_app.games.queries import GAMES
from ttt_app.players.career import Career
from ttt_app.players.names import FORGOTTEN, FRIENDLY
from ttt_app.refusal import RefusedError
from ttt_app.store import ids
from ttt_app.store.database import Transaction
from ttt_app.store.documents import encode
from ttt_app.store.tables import games, handoffs, notices, players, seats, tokens


class StoredPlayer(NamedTuple):
    name: str
    rating: int
    career: Career


class Leader(NamedTuple):
    id: str
    name: str
    rating: int


_this = players.c.id == bindparam("key")
_ADD = insert(players)
_present = players.c.name.is_not(None)
_SET = update(players).where(_this)
_SET_PRESENT = _SET.where(_present)
_READ = select(players.c.name, players.c.rating, players.c.career).where(_this)
_LOCK = _READ.with_for_update(key_share=True)
_NAME = select(players.c.name).where(_this)
# FOR KEY SHARE and FOR UPDATE: these two wait for each other, and the first for nothing else.
_HOLD = _NAME.with_for_update(read=True, key_share=True)
_SEIZE = _NAME.with_for_update()


def add_player(tx: Transaction, player: str, name: str, wall: float) -> None:
    tx.run(_ADD, id=player, name=name, career=encode(Career()), guest_since=wall)


def read_player(tx: Transaction, player: str, lock: bool = False) -> StoredPlayer:
    """A refusal if there is none."""
    if not ids.is_id(player) or not (row := tx.row(_LOCK if lock else _READ, key=player)):
        raise ids.no_such("player")
    name, rating, career = row
    rating = START if rating is None else rating
    return StoredPlayer(name or FORGOTTEN, rating, msgspec.json.decode(career, type=Career))


def name_of(tx: Transaction, player: str) -> str:
    """Names are looked up, never copied into games, so that changing one changes it everywhere."""
    return present_name(tx, player) or FORGOTTEN


def present_name(tx: Transaction, player: str) -> str | None:
    """None once the player has been forgotten."""
    name: str | None = tx.value(_NAME, key=player)
    return name


def hold_player(tx: Transaction, player: str) -> bool:
    """Whether the player is still here. If so, Forget me waits for this transaction to end."""
    return tx.value(_HOLD, key=player) is not None


def require_present(tx: Transaction, player: str) -> None:
    """For a player whose token was good when their request began."""
    if not hold_player(tx, player):
        raise signed_out()


def signed_out() -> RefusedError:
    return RefusedError("unauthorized", "You are signed out. Reload the page to carry on.")


def erase_player(tx: Transaction, player: str) -> None:
    tx.row(_SEIZE, key=player)
    tx.run(_SET, key=player, name=None, hidden_name=None, listed=0, puzzles=None)


def _set_present(tx: Transaction, player: str, **columns: object) -> None:
    if not tx.run(_SET_PRESENT, key=player, **columns):
        raise signed_out()


def save_career(tx: Transaction, player: str, career: Career) -> None:
    rating = career.ratings[-1] if career.ratings else None
    tx.run(_SET, key=player, rating=rating, career=encode(career))


# Changes of name.

_name = bindparam("called", type_=Text)
_CALLED = select(players.c.id).where(
    or_(_this, players.c.name == _name, players.c.hidden_name == _name), _present
)
_IS_LOCKED = select(players.c.name_locked).where(_this)
_is_typed = players.c.name.not_in(list(map(literal, FRIENDLY)))
_TYPED = select(players.c.id).where(_is_typed).order_by(players.c.id)
_typed_name = func.coalesce(players.c.hidden_name, players.c.name)  # another server may be first
_HIDE = _SET_PRESENT.values(hidden_name=_typed_name, name=_name)
_RESTORE = (
    update(players)
    .where(players.c.hidden_name.is_not(None))
    .values(name=players.c.hidden_name, hidden_name=null())
)


def set_name(tx: Transaction, player: str, name: str) -> None:
    _set_present(tx, player, name=name, hidden_name=None)


def players_called(tx: Transaction, player: str, name: str) -> list[str]:
    """Those with this id or this name."""
    return [found for (found,) in tx.rows(_CALLED, key=player, called=name)]


def lock_name(tx: Transaction, player: str, is_locked: bool) -> None:
    tx.run(_SET, key=player, name_locked=int(is_locked))


def is_name_locked(tx: Transaction, player: str) -> bool:
    return bool(tx.value(_IS_LOCKED, key=player))


def players_with_typed_names(tx: Transaction) -> list[str]:
    return [player for (player,) in tx.rows(_TYPED)]


def hide_name(tx: Transaction, player: str, shown: str) -> None:
    tx.run(_HIDE, key=player, called=shown)


def restore_names(tx: Transaction) -> None:
    tx.run(_RESTORE)


# The leaderboard.

_listed = text("listed = 1")  # as its index has it, which a parameter would not match
_IS_LISTED = select(players.c.listed).where(_this)
_LEADERS = (
    select(players.c.id, players.c.name, players.c.rating)
    .where(players.c.rating.is_not(None), _listed)
    .order_by(players.c.rating.desc(), players.c.id.desc())
    .limit(bindparam("most"))
)
_RATED_ABOVE = select(func.count()).where(players.c.rating > bindparam("rating"), _listed)


def set_listed(tx: Transaction, player: str, is_listed: bool) -> None:
    _set_present(tx, player, listed=int(is_listed))


def is_listed(tx: Transaction, player: str) -> bool:
    return bool(tx.value(_IS_LISTED, key=player))


def leaders(tx: Transaction, most: int) -> list[Leader]:
    return [Leader(*row) for row in tx.rows(_LEADERS, most=most)]


def count_listed_above(tx: Transaction, rating: int) -> int:
    count: int = tx.value(_RATED_ABOVE, rating=rating)
    return count


# Tokens and handoffs, each stored as the hash of a secret.

_secret = bindparam("hash", type_=Text)
_ADD_TOKEN = insert(tokens)
_BY_TOKEN = select(players.c.id, players.c.guest_since).join(tokens).where(tokens.c.hash == _secret)
_DROP_TOKENS = delete(tokens).where(tokens.c.player == bindparam("key"))
_ADD_HANDOFF = insert(handoffs)
_BY_HANDOFF = (
    select(handoffs.c.player)
    .where(handoffs.c.hash == _secret, handoffs.c.expires > bindparam("now"))
    .with_for_update()
)
_DROP_HANDOFF = delete(handoffs).where(handoffs.c.hash == _secret)
_DROP_HANDOFFS = delete(handoffs).where(handoffs.c.player == bindparam("key"))
_CLEAR_HANDOFFS = delete(handoffs).where(handoffs.c.expires < bindparam("before"))


def add_token(tx: Transaction, hashed: str, player: str) -> None:
    tx.run(_ADD_TOKEN, hash=hashed, player=player)


def holder_of_token(tx: Transaction, hashed: str) -> tuple[str | None, float | None]:
    """The player, and their latest recorded visit if they are a guest."""
    return tx.row(_BY_TOKEN, hash=hashed) or (None, None)


def drop_tokens(tx: Transaction, player: str) -> None:
    tx.run(_DROP_TOKENS, key=player)


def add_handoff(tx: Transaction, hashed: str, player: str, expires: float) -> None:
    tx.run(_ADD_HANDOFF, hash=hashed, player=player, expires=expires)


def maker_of_handoff(tx: Transaction, hashed: str, wall: float) -> str | None:
    player: str | None = tx.value(_BY_HANDOFF, hash=hashed, now=wall)
    return player


def drop_handoff(tx: Transaction, hashed: str) -> None:
    tx.run(_DROP_HANDOFF, hash=hashed)


def drop_handoffs(tx: Transaction, player: str) -> None:
    tx.run(_DROP_HANDOFFS, key=player)


def clear_handoffs(tx: Transaction, wall: float) -> None:
    tx.run(_CLEAR_HANDOFFS, before=wall)


# Guests: players who are not yet known to have played.

_old_guest = players.c.guest_since < bindparam("before")
_seat = exists().where(seats.c.player == players.c.id)
_idle_guests = select(players.c.id).where(_old_guest, ~_seat).limit(200).correlate(None)
_CLEAR_GUESTS = delete(players).where(players.c.id.in_(_idle_guests), _old_guest)
_KEEP_GUESTS = update(players).where(_old_guest, _seat.where(seats.c.ended.is_not(None)))
_SEE_GUEST = _SET.where(players.c.guest_since.is_not(None))
_HAS_SAT = select(players.c.id).where(_this, _seat)


def has_sat(tx: Transaction, player: str) -> bool:
    return tx.row(_HAS_SAT, key=player) is not None


def keep_player(tx: Transaction, player: str) -> None:
    """This player is never cleared as an idle guest."""
    tx.run(_SET, key=player, guest_since=None)


def see_guest(tx: Transaction, player: str, wall: float) -> None:
    tx.run(_SEE_GUEST, key=player, guest_since=wall)


def keep_guests_who_played(tx: Transaction, before: float) -> None:
    tx.run(_KEEP_GUESTS, before=before, guest_since=None)


def clear_idle_guests(tx: Transaction, before: float) -> int:
    """Delete a batch, and count it."""
    return tx.run(_CLEAR_GUESTS, before=before)


# A player's games.

_seated = select(games.c.data).join(seats).where(seats.c.player == bindparam("who"))
_UNFINISHED = _seated.where(seats.c.ended.is_(None)).order_by(seats.c.seen_at.desc()).limit(1000)
_theirs = seats.alias("theirs")
_with_other = exists().where(_theirs.c.game == seats.c.game, _theirs.c.player == bindparam("other"))
_FINISHED = (
    _seated.where(
        tuple_(seats.c.ended, seats.c.game)
        < tuple_(bindparam("ended", type_=BigInteger), bindparam("game", type_=Text))
    )
    .order_by(seats.c.ended.desc(), seats.c.game.desc())
    .limit(bindparam("most"))
)
_FINISHED_TOGETHER = _FINISHED.where(_with_other)


def unfinished_games(tx: Transaction, player: str) -> list[Match]:
    """Those that the player was at most lately come first."""
    return [GAMES.decode(data) for (data,) in tx.rows(_UNFINISHED, who=player)]


def games_before(
    tx: Transaction, player: str, reader: str, ended: int, game: str, most: int
) -> list[Match]:
    """A player's finished games in which the reader sat, the latest to end first."""
    page = {"ended": ended, "game": game, "most": most}
    if reader == player:
        rows = tx.rows(_FINISHED, who=player, **page)
    else:
        rows = tx.rows(_FINISHED_TOGETHER, **_shorter_first(tx, player, reader), **page)
    return [GAMES.decode(data) for (data,) in rows]


# Notices: what waits for a player in a game that their seats do not lead to.


class Notice(NamedTuple):
    player: str
    kind: str


_noticed = notices.c.player == bindparam("who")
_ADD_NOTICE = insert(notices)
_DROP_NOTICE = delete(notices).where(
    _noticed, notices.c.game == bindparam("key"), notices.c.kind == bindparam("what")
)
_NOTICES = (
    select(games.c.data, notices.c.kind)
    .join(notices)
    .where(_noticed)
    .order_by(notices.c.created.desc())
    .limit(100)
)
_own_games = select(seats.c.game).where(seats.c.player == bindparam("who"))
_WAITING_ON = union(
    _own_games.where(seats.c.ended.is_(None)),
    _own_games.join(notices, notices.c.game == seats.c.game).where(notices.c.kind == "offer"),
    select(notices.c.game).where(_noticed, notices.c.kind != "result"),
)


def add_notice(tx: Transaction, game: str, notice: Notice) -> None:
    tx.run(_ADD_NOTICE, game=game, created=time.time(), **notice._asdict())


def drop_notice(tx: Transaction, game: str, notice: Notice) -> bool:
    """Whether there was one."""
    return tx.run(_DROP_NOTICE, key=game, who=notice.player, what=notice.kind) > 0


def notices_for(tx: Transaction, player: str) -> list[tuple[Match, str]]:
    """The game and the kind of each, the latest first."""
    return [(GAMES.decode(data), kind) for data, kind in tx.rows(_NOTICES, who=player)]


def games_waiting_on(tx: Transaction, player: str) -> list[str]:
    """Every game of theirs that is unfinished, or has a rematch on offer."""
    return [game for (game,) in tx.rows(_WAITING_ON, who=player)]


# The people whom a player has finished games with.


class Opponent(NamedTuple):
    id: str
    name: str


LATEST_GAMES = 1000  # in which opponents are looked for

_played = _own_games.where(seats.c.ended.is_not(None))
_latest = _played.order_by(seats.c.ended.desc())
_too_old = _latest.with_only_columns(seats.c.ended).offset(LATEST_GAMES).limit(1).correlate(None)
_OPPONENTS = (
    _latest.join(_theirs, _theirs.c.game == seats.c.game)
    .join(players, players.c.id == _theirs.c.player)
    .with_only_columns(players.c.id, players.c.name)
    .where(players.c.id != seats.c.player, _present)
    .where(seats.c.ended > func.coalesce(_too_old.scalar_subquery(), 0))
    .limit(100)
)
_ROUGH_COUNT = select(func.count()).select_from(_own_games.limit(LATEST_GAMES).subquery())
_shared = _played.where(_with_other)
_ANY_SHARED = _shared.limit(1)
_BETWEEN = select(games.c.data).where(games.c.id.in_(_shared))


def latest_opponents(tx: Transaction, player: str) -> list[Opponent]:
    """Each once, the latest first, and none who has been forgotten."""
    return list(dict.fromkeys(Opponent(*row) for row in tx.rows(_OPPONENTS, who=player)))


def have_played(tx: Transaction, player: str, other: str) -> bool:
    """Whether two people have finished a game together."""
    is_another = player != other and ids.is_id(other)
    return is_another and bool(tx.row(_ANY_SHARED, **_shorter_first(tx, player, other)))


def games_between(tx: Transaction, player: str, other: str) -> list[Match]:
    rows = tx.rows(_BETWEEN, **_shorter_first(tx, player, other))
    return [GAMES.decode(data) for (data,) in rows]


def _shorter_first(tx: Transaction, *pair: str) -> dict[str, str]:
    """Shared games are found by reading all of one history, so let it be the shorter."""
    who, other = sorted(pair, key=lambda each: tx.value(_ROUGH_COUNT, who=each))
    return {"who": who, "other": other}
