"""Queries on players, and on the secrets that identify them."""

from sqlalchemy import Text, bindparam, delete, exists, insert, or_, select, update

from ttt_app.store.tables import handoffs, players, seats, tokens

_this = players.c.id == bindparam("key")
_secret = bindparam("hash", type_=Text)

ADD = insert(players)
SET = update(players).where(_this)
READ = select(players.c.name, players.c.rating, players.c.career).where(_this)
LOCK = READ.with_for_update(key_share=True)
NAME = select(players.c.name).where(_this)
CALLED = select(players.c.id).where(
    or_(_this, players.c.name == bindparam("name")), players.c.name.is_not(None)
)
LEADERS = (
    select(players.c.id, players.c.name, players.c.rating)
    .where(players.c.rating.is_not(None), players.c.name.is_not(None))
    .order_by(players.c.rating.desc(), players.c.id.desc())
    .limit(bindparam("most"))
)

ADD_TOKEN = insert(tokens)
BY_TOKEN = select(tokens.c.player).where(tokens.c.hash == _secret)
DROP_TOKENS = delete(tokens).where(tokens.c.player == bindparam("key"))

ADD_HANDOFF = insert(handoffs)
HANDOFF = (
    select(handoffs.c.player)
    .where(handoffs.c.hash == _secret, handoffs.c.expires > bindparam("now"))
    .with_for_update()
)
DROP_HANDOFFS = delete(handoffs).where(handoffs.c.player == bindparam("key"))
CLEAR_HANDOFFS = delete(handoffs).where(handoffs.c.expires < bindparam("before"))

_old_guest = players.c.guest_since < bindparam("before")
_seat = exists().where(seats.c.player == players.c.id)
_idle_guests = select(players.c.id).where(_old_guest, ~_seat).limit(200).correlate(None)
CLEAR_GUESTS = delete(players).where(players.c.id.in_(_idle_guests)).returning(players.c.id)
KEEP_GUESTS = update(players).where(_old_guest, _seat.where(seats.c.ended.is_not(None)))
