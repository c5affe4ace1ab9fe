"""What a player can do to a game. Each class is a request's body, and `apply` is its meaning.

Locking, saving and pushing happen once, in `games.change`; a refusal there discards the match.
"""

from collections.abc import Callable
from typing import NamedTuple

from msgspec import Struct

from ttt import CellTakenError, OffBoardError, WrongBoardError
from ttt.words import t
from ttt_app.games import rights
from ttt_app.games.match import Match, Offer, OfferKind, Seat
from ttt_app.games.setup import begin_from, read_bot, read_seat
from ttt_app.refusal import RefusedError, malformed


class Actor(NamedTuple):
    player: str
    now: float
    has_left: Callable[[str], bool] = lambda player: False


class Action(Struct):
    def apply(self, match: Match, actor: Actor) -> Match | None:
        """Change the match or refuse. Return a new match if one follows from it."""
        raise NotImplementedError


class Join(Action):
    def apply(self, match: Match, actor: Actor) -> None:
        if actor.player not in match.people:
            if match.cancelled:
                raise RefusedError("game_over", t("This game was called off."))
            _open_seat(match, actor, taker=actor.player).player = actor.player


class Cross(Join):
    """Join a challenge in place of making the same one. No route leads here."""

    in_place_of: str

    def apply(self, match: Match, actor: Actor) -> None:
        super().apply(match, actor)
        match.crossed = self.in_place_of


class Fill(Action):
    bot: str
    mark: str | None = None

    def apply(self, match: Match, actor: Actor) -> None:
        _require_creator(match, actor)
        _open_seat(match, actor, self.mark).bot = read_bot(self.bot, match.rules)


class Cancel(Action):
    def apply(self, match: Match, actor: Actor) -> None:
        if match.outcome or all(seat.invited != actor.player for seat in match.seats):
            _require_creator(match, actor)  # whoever is challenged may turn it down too
        if match.status != "waiting":
            raise RefusedError("not_now", t("This game has already started."))
        match.cancel(actor.now, actor.player)


class Abort(Action):
    def apply(self, match: Match, actor: Actor) -> None:
        rights.require("abort", match, actor.player)
        match.cancel(actor.now)


class Play(Action):
    cell: int
    version: int

    def apply(self, match: Match, actor: Actor) -> None:
        own = rights.own_seats(match, actor.player)
        if self._is_retry(match, own):
            return
        rights.require_begun_for(match, own)
        if not match.board_version <= self.version <= match.version:
            raise RefusedError("stale", t("The board has changed since you saw it."))
        rights.require("move", match, actor.player)
        try:
            match.play(self.cell, actor.now)
        except OffBoardError as error:
            raise RefusedError("off_board", error.args[0]) from None
        except CellTakenError as error:
            raise RefusedError("cell_taken", error.args[0]) from None
        except WrongBoardError as error:
            raise RefusedError("wrong_board", error.args[0]) from None

    def _is_retry(self, match: Match, own: list[int]) -> bool:
        return any(
            move.cell == self.cell
            and move.first_version <= self.version <= move.last_version
            and match.rules.seat_of_move(index) in own
            for index, move in enumerate(match.moves)
        )


class Resign(Action):
    mark: str | None = None  # which of several seats on one screen

    def apply(self, match: Match, actor: Actor) -> None:
        own = rights.require("resign", match, actor.player)
        own = [seat for seat in own if self.mark in (None, match.marks[seat])]
        if not own:
            raise RefusedError("not_seated", t("That seat is not yours to resign."))
        match.give_up(match.mover if match.mover in own else own[0], "resigned", actor.now)


class Claim(Action):
    def apply(self, match: Match, actor: Actor) -> None:
        rights.require("claim", match, actor.player)
        if not actor.has_left(match.seats[match.mover].player or ""):
            raise rights.not_left()
        match.give_up(match.mover, "left", actor.now)


class Propose(Action):
    kind: OfferKind
    seats: tuple[str, ...] | None = None  # for a rematch with no other person: don't rotate
    moves: tuple[int, ...] = ()  # with `seats`: the position that it begins from

    def apply(self, match: Match, actor: Actor) -> Match | None:
        own = rights.require(self.kind, match, actor.player)
        if match.next_game:
            return None
        if self.kind == "rematch" and self.seats:
            return begin_from(_rematch(match, actor, self._chosen_seats(match, actor)), self.moves)
        if self.moves:
            raise malformed("only a rematch with named seats takes a position")

        if match.offer is None:
            voters = (seat.player for seat in match.seats if match.outcome or not seat.out)
            awaited = [player for player in dict.fromkeys(voters) if player]
            match.offer, match.lapsed = Offer(self.kind, own[0], awaited), None
        elif match.offer.kind != self.kind or (
            self.kind == "takeback" and match.offer.seat not in own
        ):
            raise RefusedError("not_now", t("Another offer is waiting for an answer."))
        return _accept(match, match.offer, actor)

    def _chosen_seats(self, match: Match, actor: Actor) -> list[Seat]:
        seats = [read_seat(who, actor.player, match.rules) for who in self.seats or ()]
        if len(match.people) > 1:
            raise RefusedError("forbidden", t("With other people, a rematch keeps its players."))
        if len(seats) != len(match.seats) or any(seat.is_open for seat in seats):
            raise malformed("name every seat, as me or a bot")
        return seats


class Restart(Action):
    """A new game for someone alone. One that they leave unfinished counts for nothing."""

    bot: str | None = None  # in place of every bot
    same_position: bool = False  # the one that was given, in place of an empty board

    def apply(self, match: Match, actor: Actor) -> Match | None:
        rights.to_restart(match, actor.player)
        if match.next_game:
            return None
        if not match.outcome:
            match.cancel(actor.now)
        bot = self.bot and read_bot(self.bot, match.rules)
        seats = [
            Seat(seat.player, None if seat.player else bot or seat.bot) for seat in match.seats
        ]
        given = match.game.moves[: match.given * self.same_position]
        takes_turns = all(seat.player for seat in seats) and not (given or match.cancelled)
        following = _rematch(match, actor, None if takes_turns else seats)
        following.first_mark = (match.first_mark + takes_turns) % len(match.rules.sides)
        return begin_from(following, given)


class Answer(Action):
    kind: OfferKind
    accept: bool

    def apply(self, match: Match, actor: Actor) -> Match | None:
        own, offer = rights.seats_with_a_say(match, actor.player), match.offer
        if offer is None or offer.kind != self.kind or (self.accept and offer.seat in own):
            raise RefusedError("not_now", t("That offer is no longer open."))
        if self.accept:
            return _accept(match, offer, actor)
        match.decline(actor.player)
        return None


class Redo(Action):
    def apply(self, match: Match, actor: Actor) -> None:
        rights.require("redo", match, actor.player)
        match.redo(actor.now)


class Hint(Action):
    """Notes that help was given. The cell is searched for afterwards, outside the lock."""

    def apply(self, match: Match, actor: Actor) -> None:
        rights.require("hint", match, actor.player)
        rights.require("move", match, actor.player)
        match.assisted = True


def _open_seat(
    match: Match, actor: Actor, mark: str | None = None, taker: str | None = None
) -> Seat:
    """The seat that is kept for the `taker`, or else the first that is kept for nobody."""
    marked = zip(match.rules.marks, match.seats, strict=True)
    seats = [seat for each, seat in marked if seat.is_open and mark in (None, each)]
    if not seats:
        raise RefusedError(
            "game_full", t("That seat is taken.") if mark else t("Every seat is taken.")
        )
    for invited in (taker, None):
        for seat in seats:
            if seat.invited == invited:
                match.turn_at = actor.now  # filling the last seat begins the first turn
                return seat
    raise RefusedError("forbidden", t("That seat is kept for someone else."))


def _require_creator(match: Match, actor: Actor) -> None:
    if actor.player != match.creator:
        raise RefusedError("forbidden", t("Only the player who created this game can do that."))
    if match.outcome:
        raise RefusedError("game_over", t("This game is over."))


def _accept(match: Match, offer: Offer, actor: Actor) -> Match | None:
    """Count the actor in, and carry the offer out if nobody else is awaited."""
    offer.awaited = [player for player in offer.awaited if player != actor.player]
    if offer.awaited:
        return None
    match.offer = None
    if offer.kind == "rematch":
        return _rematch(match, actor)
    if offer.kind == "draw":
        match.agree_draw(actor.now)
    else:
        match.rewind(rights.takeback_length(match, offer), actor.now)
    return None


def _rematch(match: Match, actor: Actor, chosen: list[Seat] | None = None) -> Match:
    """The next game of the series. With other seats than before, the series begins anew."""
    same = [Seat(seat.player, None if seat.player else seat.bot) for seat in match.seats]
    turned = same if match.cancelled else same[1:] + same[:1]
    following = Match.new(match.rules, chosen or turned, match.clock, actor.now)
    following.creator, following.previous_game = match.creator, match.id
    following.claim_after, following.unrated = match.claim_after, match.unrated
    following.view, following.language = match.view, match.language
    following.first_mark = match.first_mark
    following.welcome(actor.player, actor.now)
    if chosen in (None, same):
        for index, seat in enumerate(chosen or same):
            seat.series_wins = match.seats[index].series_wins + match.has_won(index)
        following.series_draws = match.series_draws + match.is_drawn
    match.next_game = following.id
    return following
