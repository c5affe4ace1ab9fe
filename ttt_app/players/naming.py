"""Who may type a name, and what becomes of one that may not be shown."""

from ttt_app.players import names, queries
from ttt_app.refusal import RefusedError
from ttt_app.site.services import Site
from ttt_app.store.database import Database, Transaction


def may_type(site: Site, player: str | None) -> bool:
    """`player` is None for someone who is not one yet."""
    if site.settings.generated_names or player is None:
        return not site.settings.generated_names
    with site.database.transaction() as tx:
        return not queries.is_name_locked(tx, player)


def require_typing(site: Site) -> None:
    if site.settings.generated_names:
        raise RefusedError("forbidden", "On this site, names are given and cannot be typed.")


def take_typed(tx: Transaction, player: str, name: str) -> None:
    queries.set_name(tx, player, name)
    # Asked last: the row is held by now, so a reset cannot come in between.
    if queries.is_name_locked(tx, player):
        raise RefusedError("forbidden", "Your name was chosen for you, and you cannot type one.")


def take_friendly(tx: Transaction, player: str) -> str:
    old = queries.name_of(tx, player)
    while (name := names.friendly_name()) == old:
        pass
    queries.set_name(tx, player, name)
    return name


def apply_setting(site: Site) -> None:
    """Put typed names aside for --generated-names, or bring them back without it.

    A player's `name` is thus always fit to show, and nothing that reads it need know the setting.
    """
    with site.database.transaction(write=True) as tx:
        if site.settings.generated_names:
            for player in queries.players_with_typed_names(tx):
                queries.hide_name(tx, player, names.friendly_name())
        else:
            queries.restore_names(tx)


def reset(database: Database, who: str) -> dict[str, str]:
    """Give the players that `who` means a friendly name, for good. Returns the names, by id."""
    with database.transaction(write=True) as tx:
        return {player: take_friendly(tx, player) for player in _lock(tx, who, True)}


def allow(database: Database, who: str) -> list[str]:
    """Let them type a name again."""
    with database.transaction(write=True) as tx:
        return _lock(tx, who, False)


def _lock(tx: Transaction, who: str, is_locked: bool) -> list[str]:
    """`who` is a player's id or page, or the name of any number of them."""
    who = who.encode(errors="replace").decode()  # a terminal can pass bytes that are not text
    key = who.strip().partition("?")[0].rstrip("/").rpartition("/")[2]
    found = queries.players_called(tx, key, " ".join(who.split()))
    if not found:
        raise RefusedError("not_found", f"no player has the id or the name {who!r}")
    for player in found:
        queries.lock_name(tx, player, is_locked)
    return found
