"""What a tournament's entrants are called, and the numbers that tell those of one name apart."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Text, bindparam, func, or_, select

from ttt import Rules
from ttt.known import bot_label
from ttt_app.players.names import FORGOTTEN, bot_name
from ttt_app.store.database import Transaction
from ttt_app.store.tables import entrants, players

_ROLL = (
    select(entrants.c.id, entrants.c.bot, players.c.name)
    .outerjoin(players, players.c.id == entrants.c.id)
    .where(entrants.c.tournament == bindparam("key"), entrants.c.joined.is_not(None))
    .order_by(entrants.c.joined)
)
_names = (bindparam("one", type_=Text), bindparam("other", type_=Text))
_ALIKE = _ROLL.where(
    or_(
        players.c.name.is_(None),
        *(func.substr(players.c.name, 1, func.length(name)) == name for name in _names),
    )
)


class Named(NamedTuple):
    id: str
    bot: str | None
    name: str | None


class Name(NamedTuple):
    text: str
    namesake: int | None  # 1 for the first of several to join


def roll(tx: Transaction, key: str) -> list[Named]:
    """The entrants, in the order of joining."""
    return [Named(*row) for row in tx.rows(_ROLL, key=key)]


def numbered_like(tx: Transaction, key: str, rules: Rules, one: str, other: str) -> dict[str, Name]:
    """Enough of the roll to number these two names."""
    return numbered([Named(*row) for row in tx.rows(_ALIKE, key=key, one=one, other=other)], rules)


def name_of_bot(bot: str, rules: Rules) -> str:
    return str(bot_name(bot_label(bot, rules, rules.marks)))


def numbered(named: Sequence[Named], rules: Rules) -> dict[str, Name]:
    bots = {bot: name_of_bot(bot, rules) for bot in {each.bot for each in named} if bot}
    texts = {each.id: bots[each.bot] if each.bot else each.name or str(FORGOTTEN) for each in named}
    totals, seen, names = Counter(texts.values()), Counter[str](), {}
    for key, text in texts.items():
        seen[text] += 1
        while f"{text} {seen[text]}" in totals:  # someone has called themselves that
            seen[text] += 1
        names[key] = Name(text, seen[text] if totals[text] > 1 else None)
    return names
