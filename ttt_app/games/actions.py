"""What a player can do to a game. Each class is a request's body, and `apply` is its meaning.

Locking, saving and pushing happen once, in `games.change`; a refusal there discards the match.
"""

from collections.abc import Callable
from typing import NamedTuple

from msgspec import Struct

from ttt import CellTakenError, OffBoardError
from ttt_app.games.match import Match, Offer, OfferKind, Seat
from ttt_app.games.setup import read_bot, read_seat
from ttt_app.refusal import RefusedError


class Actor(NamedTuple):
    player: str
    now: float
    has_left: Callable[[str], bool]


class Action(Struct):
    def apply(self, match: Match, actor: Actor) -> Match | None:
        """Change the match or refuse. Return a new match if one follows from it."""
        raise NotImplementedError


class Join(Action):
    def apply(self, match: Match, actor: Actor) -> None:
        if actor.player not in match.people:
            if match.cancelled:
                raise RefusedError("game_over", "This game was called off.")
            _open_seat(match, actor).player = actor.player


class Fill(Action):
    bot: str
    mark: str | None = None

    def apply(self, match: Match, actor: Actor) -> None:
        _require_creator(match, actor)
        _open_seat(match, actor, self.mark).bot = read_bot(self.bot, match.rules)


class Cancel(Action):
    def apply(self, match: Match, actor: Actor) -> None:
        _require_creator(match, actor)
        if match.status != "waiting":
            raise RefusedError("not_now", "This game has already started.")
        match.cancel(actor.now)


class Play(Action):
    cell: int
    version: int

    def apply(self, match: Match, actor: Actor) -> None:
        own = own_seats(match, actor.player)
        if self._is_retry(match, own):
            return
        _require_playing(match)
        if not match.board_version <= self.version <= match.version:
            raise RefusedError("stale", "The board has changed since you saw it.")
        _require_turn(match, own)
        try:
            match.play(self.cell, actor.now)
        except OffBoardError as error:
            raise RefusedError("off_board", f"The {error}.") from None
        except CellTakenError as error:
            raise RefusedError("cell_taken", f"{error}.") from None

    def _is_retry(self, match: Match, own: list[int]) -> bool:
        return any(
            move.cell == self.cell
            and move.first_version <= self.version <= move.last_version
            and index % len(match.seats) in own
            for index, move in enumerate(match.moves)
        )


class Resign(Action):
    def apply(self, match: Match, actor: Actor) -> None:
        own = own_seats(match, actor.player)
        _require_playing(match)
        match.give_up(match.mover if match.mover in own else own[0], "resigned", actor.now)


class Claim(Action):
    def apply(self, match: Match, actor: Actor) -> None:
        own = own_seats(match, actor.player)
        _require_playing(match)
        seat = match.seats[match.mover]
        if not match.everyone_has_moved:
            raise RefusedError("not_now", "A game cannot be claimed until everyone has moved.")
        if match.mover in own or seat.bot or not actor.has_left(seat.player or ""):
            raise RefusedError("not_now", "The player to move has not left.")
        match.give_up(match.mover, "left", actor.now)


class Propose(Action):
    kind: OfferKind
    seats: tuple[str, ...] | None = None  # for a rematch with no other person: don't rotate

    def apply(self, match: Match, actor: Actor) -> Match | None:
        own = _seats_with_a_say(match, actor)
        if match.tournament:
            raise RefusedError("forbidden", "A tournament has no takebacks or rematches.")
        if self.kind == "takeback":
            _require_takeback(match, actor)
        elif match.outcome is None or match.cancelled:
            raise RefusedError("not_now", "A rematch follows a finished game.")
        elif match.next_game:
            return None
        elif self.seats:
            return _rematch(match, actor, self._chosen_seats(match, actor))

        if match.offer is None:
            voters = (seat.player for seat in match.seats if match.outcome or not seat.out)
            awaited = [player for player in dict.fromkeys(voters) if player]
            match.offer = Offer(self.kind, own[0], awaited)
        elif self.kind == "takeback" and match.offer.seat not in own:
            raise RefusedError("not_now", "Another takeback is waiting for an answer.")
        return _accept(match, match.offer, actor)

    def _chosen_seats(self, match: Match, actor: Actor) -> list[Seat]:
        seats = [read_seat(who, actor.player, match.rules) for who in self.seats or ()]
        if len(match.people) > 1:
            raise RefusedError("forbidden", "With other people, a rematch keeps its players.")
        if len(seats) != len(match.seats) or any(seat.is_open for seat in seats):
            raise RefusedError("bad_request", "Name every seat, as me or a bot.")
        return seats


class Answer(Action):
    kind: OfferKind
    accept: bool

    def apply(self, match: Match, actor: Actor) -> Match | None:
        own, offer = _seats_with_a_say(match, actor), match.offer
        if offer is None or offer.kind != self.kind or (self.accept and offer.seat in own):
            raise RefusedError("not_now", f"There is no {self.kind} for you to answer.")
        if self.accept:
            return _accept(match, offer, actor)
        match.offer = None
        return None


class Redo(Action):
    def apply(self, match: Match, actor: Actor) -> None:
        own_seats(match, actor.player)
        if not match.undone:
            raise RefusedError("not_now", "There is nothing to redo.")
        match.redo(actor.now)


class Hint(Action):
    """Notes that help was given. The cell is searched for afterwards, outside the lock."""

    def apply(self, match: Match, actor: Actor) -> None:
        own = own_seats(match, actor.player)
        if len(match.people) > 1 or match.tournament:
            raise RefusedError("forbidden", "There are no hints against people or in tournaments.")
        _require_playing(match)
        _require_turn(match, own)
        match.assisted = True


ACTIONS: dict[str, type[Action]] = {
    "join": Join,
    "fill": Fill,
    "cancel": Cancel,
    "move": Play,
    "resign": Resign,
    "claim": Claim,
    "offer": Propose,
    "answer": Answer,
    "redo": Redo,
    "hint": Hint,
}


def own_seats(match: Match, player: str, even_if_out: bool = False) -> list[int]:
    """The seats that a player acts for: several on a shared screen. Refuses if there are none."""
    own = [
        index
        for index, seat in enumerate(match.seats)
        if seat.player == player and (even_if_out or not seat.out)
    ]
    if not own:
        where = "are out of" if player in match.people else "have no seat in"
        raise RefusedError("not_seated", f"You {where} this game.")
    return own


def _seats_with_a_say(match: Match, actor: Actor) -> list[int]:
    """Those who went out are asked about a rematch like everyone else."""
    return own_seats(match, actor.player, even_if_out=match.outcome is not None)


def _open_seat(match: Match, actor: Actor, mark: str | None = None) -> Seat:
    for each, seat in zip(match.rules.marks, match.seats, strict=True):
        if seat.is_open and mark in (None, each):
            match.turn_at = actor.now  # filling the last seat begins the first turn
            return seat
    raise RefusedError("game_full", "That seat is taken." if mark else "Every seat is taken.")


def _require_creator(match: Match, actor: Actor) -> None:
    if actor.player != match.creator:
        raise RefusedError("forbidden", "Only the player who created this game can do that.")
    if match.outcome:
        raise RefusedError("game_over", "This game is over.")


def _require_playing(match: Match) -> None:
    if match.outcome:
        raise RefusedError("game_over", "This game is over.")
    if match.status == "waiting":
        raise RefusedError("not_started", "The game starts once every seat is taken.")


def _require_turn(match: Match, own: list[int]) -> None:
    if match.mover not in own:
        raise RefusedError("not_your_turn", "It is not your turn.")


def _require_takeback(match: Match, actor: Actor) -> None:
    ended_on_the_board = match.game.outcome is not None
    if not (ended_on_the_board and len(match.people) == 1 and not match.next_game):
        _require_playing(match)
    if _latest_move(match, actor.player) is None:
        raise RefusedError("not_now", "You have no move to take back.")


def _latest_move(match: Match, player: str) -> int | None:
    own, played = own_seats(match, player), range(match.given, len(match.moves))
    return max((index for index in played if index % len(match.seats) in own), default=None)


def _accept(match: Match, offer: Offer, actor: Actor) -> Match | None:
    """Count the actor in, and carry the offer out if nobody else is awaited."""
    offer.awaited = [player for player in offer.awaited if player != actor.player]
    if offer.awaited:
        return None
    if offer.kind == "rematch":
        return _rematch(match, actor)
    match.rewind(_latest_move(match, match.seats[offer.seat].player or "") or 0, actor.now)
    return None


def _rematch(match: Match, actor: Actor, chosen: list[Seat] | None = None) -> Match:
    """The next game of the series. With other seats than before, the series begins anew."""
    assert match.outcome
    same = [Seat(seat.player, None if seat.player else seat.bot) for seat in match.seats]
    following = Match.new(match.rules, chosen or same[1:] + same[:1], match.clock, actor.now)
    following.creator, following.previous_game = match.creator, match.id
    if chosen in (None, same):
        for index, seat in enumerate(chosen or same):
            seat.series_wins = match.seats[index].series_wins + match.has_won(index)
        following.series_draws = match.series_draws + (match.outcome.winner is None)
    match.offer, match.next_game = None, following.id
    return following
