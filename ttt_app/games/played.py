"""Queries on the games that a player has sat in, and on whom they met there."""

from sqlalchemy import BigInteger, Text, bindparam, exists, func, select, tuple_

from ttt_app.games.match import Match
from ttt_app.games.queries import GAMES
from ttt_app.store import ids
from ttt_app.store.database import Transaction
from ttt_app.store.tables import games, inbox, players, seats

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


LATEST_GAMES = 1000  # in which opponents are looked for

_own_games = select(seats.c.game).where(seats.c.player == bindparam("who"))
_played = _own_games.where(seats.c.ended.is_not(None))
_latest = _played.order_by(seats.c.ended.desc())
_too_old = _latest.with_only_columns(seats.c.ended).offset(LATEST_GAMES).limit(1).correlate(None)
_OPPONENTS = (
    _latest.join(_theirs, _theirs.c.game == seats.c.game)
    .join(players, players.c.id == _theirs.c.player)
    .with_only_columns(players.c.id, players.c.name)
    .where(players.c.id != seats.c.player, players.c.name.is_not(None))
    .where(seats.c.ended > func.coalesce(_too_old.scalar_subquery(), 0))
    .limit(100)
)
_ROUGH_COUNT = select(func.count()).select_from(_own_games.limit(LATEST_GAMES).subquery())
_shared = _played.where(_with_other)
_ANY_SHARED = _shared.limit(1)
_BETWEEN = select(games.c.data).where(games.c.id.in_(_shared))
_CHALLENGES = (
    select(games.c.data)
    .join(inbox)
    .where(inbox.c.player == bindparam("who"), inbox.c.sender == bindparam("other"))
    .where(inbox.c.kind == "challenge")
    .order_by(inbox.c.created.desc())
)


def challenges_to(tx: Transaction, player: str, challenger: str) -> list[Match]:
    return [GAMES.decode(data) for (data,) in tx.rows(_CHALLENGES, who=player, other=challenger)]


def latest_opponents(tx: Transaction, player: str) -> list[tuple[str, str]]:
    """The id and name of each, once, the latest first, and none who has been forgotten."""
    return list(dict.fromkeys(tx.rows(_OPPONENTS, who=player)))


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
