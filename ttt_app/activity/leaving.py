"""Walking away from a game, at whatever stage it is."""

from ttt_app.activity import inbox
from ttt_app.activity.posting import invitee
from ttt_app.games.changes import change
from ttt_app.games.match import Match
from ttt_app.games.rights import own_seats
from ttt_app.players import queries
from ttt_app.refusal import RefusedError
from ttt_app.site.services import Site
from ttt_app.store.database import Transaction


def can_drop(match: Match) -> bool:
    """Whether leaving would take no result from another person."""
    is_contested = len(match.people) > 1 and match.everyone_has_moved
    return match.status != "playing" or not (match.tournament or is_contested)


def drop(site: Site, player: str, game_id: str) -> None:
    """Take a game off the player's list: call it off, or decline its rematch."""

    def apply(_tx: Transaction, match: Match, now: float) -> None:
        is_asked = match.status == "waiting" and player in (match.creator, invitee(match))
        if not (player in match.people or is_asked or match.cancelled):
            raise RefusedError("not_seated", "You have no seat in this game.")
        if match.status == "playing":
            own_seats(match, player)  # someone who is out has no say
        if not can_drop(match):
            raise RefusedError("not_now", "This game is under way. To leave it, resign.")
        if not match.outcome:
            match.cancel(now, player)
        else:
            match.decline(player)

    change(site, game_id, apply)
    inbox.see_result(site, player, game_id)


def leave_every_game(site: Site, player: str) -> None:
    """So that nobody waits for a player who will never be back."""

    def apply(_tx: Transaction, match: Match, now: float) -> None:
        seats = [i for i, seat in enumerate(match.seats) if seat.player == player and not seat.out]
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
        games = queries.games_waiting_on(tx, player)
    for game_id in games:
        change(site, game_id, apply)
