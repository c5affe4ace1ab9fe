"""Queries on what hangs from a game: its seats, its review, and who opened it."""

from sqlalchemy import BigInteger, Text, bindparam, delete, func, insert, select, tuple_, update

from ttt_app.store.tables import games, open_games, reviews, seats

_of_game = seats.c.game == bindparam("key")
_of_player = seats.c.player == bindparam("who")
_seated = select(games.c.data).join(seats).where(_of_player)

ADD_SEAT = insert(seats)
SET_SEAT = update(seats).where(_of_game, _of_player)
SET_SEATS = update(seats).where(_of_game)
DROP_SEATS = delete(seats).where(_of_game)
SEEN = select(seats.c.player, seats.c.seen_at).where(_of_game)

UNFINISHED = _seated.where(seats.c.ended.is_(None)).order_by(seats.c.seen_at.desc()).limit(100)
FINISHED = (
    _seated.where(
        tuple_(seats.c.ended, seats.c.game)
        < tuple_(bindparam("ended", type_=BigInteger), bindparam("game", type_=Text))
    )
    .order_by(seats.c.ended.desc(), seats.c.game.desc())
    .limit(bindparam("most"))
)

OPEN = insert(open_games)
CLOSE = delete(open_games).where(open_games.c.game == bindparam("key"))
CLOSE_OLD = delete(open_games).where(open_games.c.created < bindparam("before"))
COUNT_OPEN = {
    kind: select(func.count(), func.min(open_games.c.created)).where(
        open_games.c[kind] == bindparam("who"), open_games.c.created >= bindparam("since")
    )
    for kind in ("player", "address")
}

_reviewed = reviews.c.game == bindparam("key")
ADD_REVIEW = insert(reviews)
REVIEW = select(reviews.c.moves, reviews.c.claimed_at).where(_reviewed)
SET_REVIEW = update(reviews).where(_reviewed, reviews.c.board_version == bindparam("of_board"))
DROP_REVIEW = delete(reviews).where(_reviewed)
