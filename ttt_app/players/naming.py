"""Who may type a name, and what becomes of one that may not be shown."""

import unicodedata
from functools import cache

from sqlalchemy import ClauseElement, Text, bindparam, func, literal, null, or_, select, update

from ttt.words import t
from ttt_app.players import names, queries
from ttt_app.refusal import RefusedError
from ttt_app.settings import SetupError
from ttt_app.site.services import Site
from ttt_app.store.database import Database, Transaction
from ttt_app.store.tables import players

_this = players.c.id == bindparam("key")
_SET = update(players).where(_this)
_name = bindparam("called", type_=Text)
_speakers = select(players.c.id, players.c.language)
_CALLED = _speakers.where(
    or_(_this, players.c.name == _name, players.c.hidden_name == _name), players.c.name.is_not(None)
)
_IS_LOCKED = select(players.c.name_locked).where(_this)
_typed_name = func.coalesce(players.c.hidden_name, players.c.name)  # another server may be first
_HIDE = _SET.where(players.c.name.is_not(None)).values(hidden_name=_typed_name, name=_name)
_RESTORE = (
    update(players)
    .where(players.c.hidden_name.is_not(None))
    .values(name=players.c.hidden_name, hidden_name=null())
)


def may_type(site: Site, player: str | None) -> bool:
    """`player` is None for someone who is not one yet."""
    if site.settings.generated_names or player is None:
        return not site.settings.generated_names
    with site.database.transaction() as tx:
        return not tx.value(_IS_LOCKED, key=player)


def require_typing(site: Site) -> None:
    if site.settings.generated_names:
        raise RefusedError(
            "forbidden", t("On this site, names are chosen for you and cannot be typed.")
        )


def take_typed(tx: Transaction, player: str, name: str, language: str) -> None:
    queries.set_present(tx, player, name=name, hidden_name=None, language=language)
    # Asked last: the row is held by now, so a reset cannot come in between.
    if tx.value(_IS_LOCKED, key=player):
        raise RefusedError("forbidden", t("Your name was chosen for you, and you cannot type one."))


def take_friendly(tx: Transaction, player: str, language: str) -> str:
    name = names.friendly_name(language, unlike=queries.name_of(tx, player))
    queries.set_present(tx, player, name=name, hidden_name=None, language=language)
    return name


def apply_setting(site: Site) -> None:
    """Put typed names aside for --generated-names, or bring them back without it.

    A player's `name` is thus always fit to show, and nothing that reads it need know the setting.
    """
    with site.database.transaction(write=True) as tx:
        if site.settings.generated_names:
            for player, language in tx.rows(_with_typed_names()):
                tx.run(_HIDE, key=player, called=names.friendly_name(language))
        else:
            tx.run(_RESTORE)


@cache
def _with_typed_names() -> ClauseElement:
    is_typed = players.c.name.not_in(list(map(literal, names.generated())))
    return _speakers.where(is_typed).order_by(players.c.id)


def reset(database: Database, who: str) -> dict[str, str]:
    """Give the players that `who` means a friendly name, for good. Returns the names, by id."""
    with database.transaction(write=True) as tx:
        return {each: take_friendly(tx, each, code) for each, code in _lock(tx, who, True).items()}


def allow(database: Database, who: str) -> list[str]:
    """Let them type a name again."""
    with database.transaction(write=True) as tx:
        return list(_lock(tx, who, False))


def _lock(tx: Transaction, who: str, is_locked: bool) -> dict[str, str]:
    """`who` is a player's id or page, or the name of any number of them. Gives their languages."""
    who = who.encode(errors="replace").decode()  # a terminal can pass bytes that are not text
    key = who.strip().partition("?")[0].rstrip("/").rpartition("/")[2]
    found = dict(
        tx.rows(_CALLED, key=key, called=unicodedata.normalize("NFC", " ".join(who.split())))
    )
    if not found:
        raise SetupError(f"no player has the id or the name {who!r}")
    for player in found:
        tx.run(_SET, key=player, name_locked=int(is_locked))
    return found
