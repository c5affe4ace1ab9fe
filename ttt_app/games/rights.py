"""What a seated player may do just now. The actions enforce it, and the state tells the page."""

from collections.abc import Callable

from ttt.words import Message, t
from ttt_app.games.match import Match, Offer, OfferKind
from ttt_app.refusal import RefusedError

NO_SEAT, _OUT = t("You have no seat in this game."), t("You are out of this game.")


def own_seats(match: Match, player: str, even_if_out: bool = False) -> list[int]:
    """Refuses if there are none."""
    if not (own := match.seats_of(player, even_if_out)):
        raise RefusedError("not_seated", _OUT if player in match.people else NO_SEAT)
    return own


def seats_with_a_say(match: Match, player: str) -> list[int]:
    """Those who went out are asked about a rematch like everyone else."""
    return own_seats(match, player, even_if_out=match.outcome is not None)


def latest_move(match: Match, player: str) -> int | None:
    own, played = own_seats(match, player), range(match.given, len(match.moves))
    return next((i for i in reversed(played) if match.rules.seat_of_move(i) in own), None)


def takeback_length(match: Match, offer: Offer) -> int:
    """How many moves are left if this takeback is agreed."""
    return latest_move(match, match.seats[offer.seat].player or "") or 0


def require_playing(match: Match) -> None:
    if match.outcome:
        raise RefusedError("game_over", t("This game is over."))
    if match.status == "waiting":
        raise RefusedError("not_started", t("The game starts once every seat is taken."))


def require_begun_for(match: Match, own: list[int]) -> None:
    """Whoever has the first move may make it while the game waits."""
    if match.outcome or match.moves or match.mover not in own:
        require_playing(match)


def _to_move(match: Match, player: str) -> None:
    own = match.seats_of(player)
    require_begun_for(match, own)
    if match.mover not in own:
        raise RefusedError("not_your_turn", t("It is not your turn."))


def _to_abort(match: Match, _player: str) -> None:
    if match.tournament:
        raise RefusedError("forbidden", t("A tournament game cannot be called off."))
    require_playing(match)
    if match.everyone_has_moved:
        raise RefusedError("not_now", t("Everyone has moved, so the game cannot be called off."))


def _to_offer_draw(match: Match, player: str) -> None:
    require_playing(match)
    if any(seat.bot for seat in match.seats):
        raise RefusedError("forbidden", t("A bot never agrees to a draw."))
    if not match.everyone_has_moved:
        raise RefusedError("not_now", t("You can offer a draw once everyone has moved."))
    if match.arena_ends_at is not None and match.game.board.is_winnable():
        raise RefusedError(
            "not_now", t("In an arena, you can agree a draw only once nobody can win.")
        )
    if _was_refused(match, player, "draw"):
        raise RefusedError("not_now", t("You can offer a draw again after your next move."))


def _to_claim(match: Match, player: str) -> None:
    """All but that the player to move has left, which only their presence can tell."""
    require_playing(match)
    if not match.everyone_has_moved:
        raise RefusedError("not_now", t("You cannot claim a game until everyone has moved."))
    if match.bot_to_move or match.seats[match.mover].player == player:
        raise not_left()


def not_left() -> RefusedError:
    return RefusedError("not_now", t("The player to move has not left."))


def _to_take_back(match: Match, player: str) -> None:
    _require_casual(match)
    if not _can_reopen(match):
        require_playing(match)
    if latest_move(match, player) is None:
        raise RefusedError("not_now", t("You have no move to take back."))
    if _was_refused(match, player, "takeback"):
        raise RefusedError("not_now", t("You can ask for a takeback again after your next move."))


def _can_reopen(match: Match) -> bool:
    """A game alone that ended on the board; against a bot, only a lost one, as the rest count."""
    if match.game.outcome is None or len(match.people) != 1 or match.next_game:
        return False
    own = [match.result_of(i) for i, seat in enumerate(match.seats) if seat.player]
    return len(own) == len(match.seats) or set(own) == {"loss"}


def _to_rematch(match: Match, player: str) -> None:
    _require_casual(match)
    if match.outcome is None or (match.cancelled and not match.previous_game):
        raise RefusedError("not_now", t("Finish the game before a rematch."))
    if _was_refused(match, player, "rematch") and not match.next_game:
        raise RefusedError("not_now", t("Your rematch was declined. Only they can offer one now."))


def to_restart(match: Match, player: str) -> None:
    own_seats(match, player, even_if_out=True)
    if match.is_shared:
        raise RefusedError("forbidden", t("With other people, a rematch keeps its players."))


def _was_refused(match: Match, player: str, kind: OfferKind) -> bool:
    """To offer what another is offering is to agree, which anyone may."""
    is_on_offer = match.offer is not None and match.offer.kind == kind
    return kind in match.refused.get(player, ()) and not is_on_offer


def _to_redo(match: Match, _player: str) -> None:
    if not match.undone:
        raise RefusedError("not_now", t("There is nothing to redo."))


def _to_get_hints(match: Match, _player: str) -> None:
    """All but that it is their turn."""
    if len(match.people) > 1 or match.tournament:
        raise RefusedError("forbidden", t("There are no hints against people or in tournaments."))
    require_playing(match)


def why_no_review(match: Match) -> Message | None:
    """A review needs no seat, so anyone may have it or nobody."""
    if match.outcome is None or match.cancelled:
        return t("Only a game played to its end can be reviewed.")
    if len(match.rules.sides) > 2:
        return t("Only a game between two sides can be reviewed.")
    return None


def _require_casual(match: Match) -> None:
    if match.tournament:
        raise RefusedError("forbidden", t("A tournament has no takebacks or rematches."))


# Each is for someone who has a say.
_RIGHTS: dict[str, Callable[[Match, str], None]] = {
    "move": _to_move,
    "resign": lambda match, _player: require_playing(match),
    "abort": _to_abort,
    "draw": _to_offer_draw,
    "claim": _to_claim,
    "takeback": _to_take_back,
    "rematch": _to_rematch,
    "redo": _to_redo,
    "hint": _to_get_hints,
}


def require(right: str, match: Match, player: str) -> list[int]:
    """Refuses, or gives the seats that the player acts for."""
    own = seats_with_a_say(match, player)
    _RIGHTS[right](match, player)
    return own


def rights_of(match: Match, player: str) -> list[str]:
    granted = []
    for right, check in _RIGHTS.items() if match.outcome or match.seats_of(player) else ():
        try:
            check(match, player)
        except RefusedError:
            continue
        granted.append(right)
    return granted
