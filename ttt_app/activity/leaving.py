"""Walking away from a game, at whatever stage it is, or from the whole site."""

from ttt.words import t
from ttt_app.activity import inbox, posting
from ttt_app.activity.renaming import show_new_name
from ttt_app.games.changes import change
from ttt_app.games.match import Match
from ttt_app.games.rights import NO_SEAT, own_seats
from ttt_app.players import identity
from ttt_app.refusal import RefusedError
from ttt_app.site.services import Site
from ttt_app.store.database import Transaction
from ttt_app.tournaments import changes as tournaments


def can_drop(match: Match) -> bool:
    """Whether leaving would take no result from another person."""
    is_contested = len(match.people) > 1 and match.everyone_has_moved
    return match.status != "playing" or not (match.tournament or is_contested)


def drop(site: Site, player: str, game_id: str) -> None:
    """Take a game off the player's list: call it off, or decline its rematch."""

    def apply(_tx: Transaction, match: Match, now: float) -> None:
        is_asked = match.status == "waiting" and player in (match.creator, match.invitee)
        if not (player in match.people or is_asked or match.cancelled):
            raise RefusedError("not_seated", NO_SEAT)
        if match.status == "playing":
            own_seats(match, player)  # someone who is out has no say
        if not can_drop(match):
            raise RefusedError("not_now", t("This game is under way. To leave it, resign."))
        if not match.outcome:
            match.cancel(now, player)
        elif player in match.people:
            match.decline(player)

    inbox.see_game(site, player, change(site, game_id, apply, by=player).match)


def forget(site: Site, player: str) -> None:
    # In this order, a failure half way leaves the player able to ask again.
    _leave_everything(site, player)
    identity.forget(site.database, player)
    # Whatever they began meanwhile. Nothing can follow, since it would need `hold_player`.
    _leave_everything(site, player)
    show_new_name(site, player)
    site.hub.close(player)
    try:
        site.database.erase()
    except RefusedError:  # it is still owed, and the server keeps trying
        message = t("You are forgotten. Your name will leave the server’s files as soon as it can.")
        raise RefusedError("unavailable", message) from None


def _leave_everything(site: Site, player: str) -> None:
    """So that nobody waits for a player who will never be back."""
    tournaments.forget(site, player)

    def apply(_tx: Transaction, match: Match, now: float) -> None:
        seats = match.seats_of(player)
        if match.outcome:
            match.offer = None
        elif match.status == "waiting" or (
            seats and not (match.everyone_has_moved or match.tournament)
        ):
            match.cancel(now)
        for seat in seats:
            if not match.outcome:
                match.give_up(seat, "resigned", now)

    with site.database.transaction() as tx:
        games = posting.games_waiting_on(tx, player)
    for game_id in games:
        change(site, game_id, apply, by=player)
