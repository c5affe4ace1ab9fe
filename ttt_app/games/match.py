"""A game as the server keeps it: a `ttt.Game` with seats, a clock and a version.

A Match is stored as JSON, so its field names are a file format: add fields with defaults, and
never rename one.
"""

from collections.abc import Callable, Container
from functools import cached_property
from typing import Literal, Self

from msgspec import Struct

from ttt import Game, Outcome, Rules
from ttt.clock import Clock
from ttt.known import never_loses
from ttt_app.settings import Settings
from ttt_app.store.ids import new_id

STAND_IN_BOT = "medium"  # plays on for a person who is out
CLAIM_AFTER = 300  # seconds away, unless the operator or the game says otherwise
UNHURRIED_SECONDS = 3 * 86_400
NO_SHOW_SECONDS = 19.5  # to come to an arena's game, so that nobody waits for 20
RETURN_SECONDS = 10  # at least, for someone who came to one and went again: it may be a reload

OfferKind = Literal["takeback", "rematch", "draw"]


def ms_until(moment: float, now: float) -> int:
    """As clients are told of a time, since their clocks are not the server's."""
    return max(round((moment - now) * 1000), 0)


def marks_from(first: int, rules: Rules) -> tuple[str, ...]:
    """The order of play when this side begins. A team is named for the mark that leads it."""
    sides = len(rules.sides)
    return tuple(rules.marks[at - at % sides + (at + first) % sides] for at in range(rules.players))


class Seat(Struct, omit_defaults=True):
    """Open while it has neither a player nor a bot."""

    player: str | None = None
    bot: str | None = None
    out: str | None = None
    series_wins: int = 0  # in the games before this one
    thinking_ms: int = 0
    rating_change: int | None = None
    invited: str | None = None  # the one player who may take it
    entrant: str | None = None  # a bot's id in its tournament
    came: bool = True  # whether its person has been at the started game, where that matters
    went_at: float | None = None  # if they then left an arena's game unmoved, and are not back

    @property
    def is_open(self) -> bool:
        return self.player is None and self.bot is None


class Move(Struct, array_like=True):
    """A cell, and the versions that showed the board it was played on, to recognise a retry."""

    cell: int
    first_version: int
    last_version: int


class Offer(Struct):
    kind: OfferKind
    seat: int
    awaited: list[str]  # the players who have yet to accept


class Match(Struct, omit_defaults=True, dict=True):
    id: str
    rules: Rules
    seats: list[Seat]
    turn_at: float  # when the turn began
    creator: str | None = None
    clock: Clock | None = None
    version: int = 0
    board_version: int = 0  # the version that first showed this board
    moves: list[Move] = []
    undone: list[list[Move]] = []  # what each redo would restore, the next one last
    given: int = 0  # how many moves it began with
    assisted: bool = False  # by a hint, an undo or given moves
    outcome: Outcome | None = None
    ended: int | None = None  # wall-clock microseconds
    offer: Offer | None = None
    lapsed: OfferKind | None = None  # the offer that the latest move or exit left unanswered
    refused: dict[str, list[OfferKind]] = {}  # what each player may not offer again yet
    previous_game: str | None = None  # of which this is the rematch
    next_game: str | None = None
    crossed: str | None = None  # the id that the challenge which crossed this one would have had
    series_draws: int = 0
    code: str | None = None
    tournament: str | None = None
    organiser: str | None = None  # of its tournament
    next_in_pairing: str | None = None
    arena_ends_at: float | None = None  # set in an arena's game, and only there
    come_by: float | None = None  # when a person who has not come loses, whatever their clock says
    ended_by: int | None = None  # the seat that resigned, left, ran out of time or declined
    claim_after: float | None = None  # in place of the server's
    unrated: bool = False
    first_mark: int = 0  # which of the rules' marks the first seat is shown with
    view: str | None = None  # how the page shows it at first
    language: str | None = None  # its creator's, for the preview of its link

    @classmethod
    def new(cls, rules: Rules, seats: list[Seat], like: Clock | None, now: float) -> Self:
        """A match with an empty board, and a full clock with the settings of `like`."""
        clock = like and Clock.full(like.seconds, like.increment, len(seats))
        for seat in seats:
            seat.came = not clock or seat.bot is not None
        return cls(new_id(), rules, seats, turn_at=now, clock=clock)

    @cached_property
    def game(self) -> Game:
        return Game.from_moves((move.cell for move in self.moves), self.rules)

    @property
    def marks(self) -> tuple[str, ...]:
        """Each seat's mark, as people see it."""
        return marks_from(self.first_mark, self.rules)

    @property
    def status(self) -> str:
        if self.outcome:
            return "finished"
        for seat in self.seats:  # a move asks this dozens of times, and any() would show
            if seat.is_open:
                return "waiting"
        return "playing"

    @property
    def cancelled(self) -> bool:
        return self.outcome is not None and self.outcome.reason == "cancelled"

    @property
    def is_drawn(self) -> bool:
        return self.outcome is not None and self.outcome.winner is None and not self.cancelled

    @property
    def mover(self) -> int:
        """The seat that the board waits for."""
        return self.rules.seat_of_move(len(self.moves))

    @property
    def people(self) -> list[str]:
        """Each seated player once, in turn order."""
        return list(dict.fromkeys(seat.player for seat in self.seats if seat.player))

    @property
    def is_shared(self) -> bool:
        """Whether anybody else could be waiting. A bot does not mind, so it is in no inbox."""
        return bool(self.tournament or len(self.people) > 1 or any(s.is_open for s in self.seats))

    @property
    def invitee(self) -> str | None:
        """Whom an open seat is kept for."""
        return next((seat.invited for seat in self.seats if seat.invited and seat.is_open), None)

    @property
    def everyone_has_moved(self) -> bool:
        first_round = range(self.given, len(self.moves))[: len(self.seats)]
        moved = set(map(self.rules.seat_of_move, first_round))
        return all(i in moved or seat.out or not seat.player for i, seat in enumerate(self.seats))

    @property
    def awaited_at_board(self) -> set[str]:
        """The people who have yet to come to a game that is being played."""
        away = (seat for seat in self.seats if not seat.came or seat.went_at is not None)
        absent = {seat.player for seat in away if seat.player}
        return absent if absent and self.status == "playing" else set()

    @property
    def bot_to_move(self) -> str | None:
        return self.seats[self.mover].bot if self.status == "playing" else None

    @property
    def flag_at(self) -> float | None:
        """When the person to move runs out of time. A bot keeps within its allowance."""
        seat = self.seats[self.mover]
        falls_at = self.clock.falls_at if self.clock and not seat.bot else None
        if falls_at is None or self.come_by is None:
            return falls_at
        if seat.went_at is not None:
            return min(falls_at, max(self.turn_at + NO_SHOW_SECONDS, seat.went_at + RETURN_SECONDS))
        return falls_at if seat.came else min(falls_at, self.come_by)

    @property
    def due_at(self) -> float | None:
        """When the sweep must next look at this game."""
        return self.turn_at if self.bot_to_move else self.flag_at

    @property
    def is_unplayed(self) -> bool:
        has_result = self.outcome is not None and not self.cancelled
        has_begun = self.board_version and not any(seat.is_open for seat in self.seats)
        return not (has_begun or has_result or self.tournament or self.next_game)

    def seats_of(self, player: str, even_if_out: bool = False) -> list[int]:
        """There are several on a shared screen."""
        seats = enumerate(self.seats)
        return [i for i, seat in seats if seat.player == player and (even_if_out or not seat.out)]

    def side(self, seat: int) -> str:
        return self.rules.side_of(self.rules.marks[seat])

    def has_won(self, seat: int) -> bool:
        won = self.outcome is not None and self.outcome.winner == self.side(seat)
        return won and not self.seats[seat].out

    def result_of(self, seat: int) -> str | None:
        """How the game went for a seat, once it has gone any way."""
        if self.outcome is None or self.cancelled:
            return None
        if self.has_won(seat):
            return "win"
        return "loss" if self.outcome.winner or self.seats[seat].out else "draw"

    def is_unbeatable(self, seat: int) -> bool:
        """A given position may be lost already, so a promise holds only from an empty board."""
        bot = self.seats[seat].bot
        return bool(bot and not self.given and never_loses(bot, self.rules, self.rules.marks[seat]))

    def clock_stopped(self, clock: Clock, now: float) -> Clock:
        """A bot isn't charged for its delay, or for waiting its turn on a busy server."""
        is_bot = self.seats[self.mover].bot
        return clock.stop(now, clock.allowance(self.mover)) if is_bot else clock.stop(now)

    def set_patience(self, asked: float | None, is_unhurried: bool, settings: Settings) -> None:
        """How long a player may stay away. With no clock, a friend may take days over a move."""
        usual = self.patience(settings)
        if asked is None and is_unhurried and not self.clock:
            asked = UNHURRIED_SECONDS if settings.claim_after is None else usual
        # A short fuse could otherwise be used to take rating from whoever joins.
        self.claim_after, self.unrated = asked, asked is not None and asked < usual

    def patience(self, settings: Settings, usual: float = CLAIM_AFTER) -> float:
        chosen = (self.claim_after, settings.claim_after)
        return next((seconds for seconds in chosen if seconds is not None), usual)

    def leaves_at(self, seen_at: float, settings: Settings) -> float:
        """When someone who was last here at `seen_at` has left."""
        if not self.seats[self.mover].came and self.everyone_has_moved:
            # They moved and sent the link, and could not know when it would be opened.
            return self.turn_at + self.patience(settings, UNHURRIED_SECONDS)
        # Or one could wait days to move, and then claim at once against someone who had waited too.
        since = seen_at if self.claim_after is None else max(seen_at, self.turn_at)
        return since + self.patience(settings)

    def welcome(self, player: str, now: float) -> None:
        """A player is at the board, so their clock need wait no longer."""
        if player in self.awaited_at_board:
            for seat in self.seats:
                if seat.player == player:
                    seat.came, seat.went_at = True, None
            self._run_clock(now)

    def miss_all_but(self, present: Container[str], now: float) -> None:
        """Note who has come, and gone again before their first move."""
        for seat in self.seats[len(self.moves) :]:
            if seat.player and seat.player not in present and seat.came and seat.went_at is None:
                seat.went_at = now

    def play(self, cell: int, now: float) -> None:
        """Add a move for the seat whose turn it is. Raises a MoveError for a bad cell."""
        self.game.make_move(self.rules.marks[self.mover], cell)
        player, offer = self.seats[self.mover].player, self.offer
        self.refused.pop(player or "", None)
        if self.status == "waiting":
            self.seats[self.mover].came = False
        self._stop_clock(now)
        self._for_each_move(Clock.reward, len(self.moves), len(self.moves) + 1)
        self.moves.append(Move(cell, self.board_version, self.version))
        self.undone.clear()
        is_own_draw = offer and offer.kind == "draw" and self.seats[offer.seat].player == player
        self._board_changed(now, keeps_offer=bool(is_own_draw))

    def rewind(self, length: int, now: float) -> None:
        """Take back moves until `length` are left."""
        self._stop_clock(now)
        self._for_each_move(Clock.take_reward, length, len(self.moves))
        if len(self.people) == 1:
            self.undone.append(self.moves[length:])
            self.assisted = True
        del self.moves[length:]
        self.__dict__.pop("game", None)
        self._board_changed(now)

    def redo(self, now: float) -> None:
        self._stop_clock(now)
        self._for_each_move(Clock.reward, len(self.moves), len(self.moves) + len(self.undone[-1]))
        self.moves += self.undone.pop()
        self.__dict__.pop("game", None)
        self._board_changed(now)

    def give_up(self, seat: int, reason: str, now: float) -> None:
        """Put a seat out. The last side that is not out wins; until then a bot plays on."""
        self._stop_clock(now)
        self.undone.clear()
        lost = {self.side(i) for i, each in enumerate(self.seats) if each.out or i == seat}
        left = [side for side in self.rules.sides if side not in lost]
        if len(self.rules.sides) > 2:
            self.seats[seat].out = reason
        if len(left) > 1:
            self.seats[seat].bot = STAND_IN_BOT
            self._lapse_offer()
            self._run_clock(now)
            return
        # Running out of time, or leaving, gives away no more than the board could.
        is_forced = reason != "resigned" and len(self.rules.sides) == 2
        is_drawn = is_forced and not self.game.board.can_win(left[0])
        self.ended_by = seat
        self.end(Outcome(None if is_drawn else left[0], (), reason))

    def fall_flag(self, now: float) -> None:
        """Nobody wins a tournament's game that they never came to: then both forfeit."""
        others = (seat for index, seat in enumerate(self.seats) if index != self.mover)
        if self.tournament and not self.moves and not any(seat.came for seat in others):
            self.cancel(now)
        else:
            self.give_up(self.mover, "timeout", now)

    def cancel(self, now: float, by: str | None = None) -> None:
        """If `by` is the player whom a seat is kept for, the game remembers that they declined."""
        self._stop_clock(now)
        for index, seat in enumerate(self.seats):
            if by and seat.is_open and seat.invited == by:
                self.ended_by = index
        self.end(Outcome(None, (), "cancelled"))

    def agree_draw(self, now: float) -> None:
        self._stop_clock(now)
        self.end(Outcome(None, (), "agreed"))

    def decline(self, player: str) -> None:
        """End the offer. Unless its maker is withdrawing it, they may not simply ask again."""
        offer, self.offer = self.offer, None
        if offer and (maker := self.seats[offer.seat].player) and maker != player:
            self.refused.setdefault(maker, []).append(offer.kind)
            if offer.kind == "rematch":  # no move is to come that would let them ask again
                self.refused.pop(player, None)

    def end(self, outcome: Outcome) -> None:
        self.outcome = outcome
        self._lapse_offer()
        self.undone.clear()

    def _lapse_offer(self) -> None:
        self.lapsed, self.offer = self.offer.kind if self.offer else None, None

    def _board_changed(self, now: float, keeps_offer: bool = False) -> None:
        self.board_version = self.version + 1  # the version that this change will be saved as
        self.turn_at = now
        self.outcome = None
        if outcome := self.game.outcome:
            self.end(outcome)
        elif not keeps_offer:
            self._lapse_offer()
        self._run_clock(now)

    def _run_clock(self, now: float) -> None:
        """Outside a tournament it waits for the first move, and for each person to come."""
        clock, seat = self.clock, self.seats[self.mover]
        if clock is None or clock.running is not None or self.status != "playing":
            return
        if self.tournament or (self.board_version and (seat.came or seat.bot)):
            # A tournament's grace lasts until every person has shown up by moving.
            grace_ends = now if self.everyone_has_moved else clock.since
            self.clock = clock.start(self.mover, max(now, grace_ends))

    def _stop_clock(self, now: float) -> None:
        """Charge the seat to move."""
        if (clock := self.clock) and clock.running is not None:
            self.clock = self.clock_stopped(clock, now)
            spent = clock.remaining_ms[self.mover] - self.clock.remaining_ms[self.mover]
            self.seats[self.mover].thinking_ms += spent

    def _for_each_move(self, adjust: Callable[[Clock, int], Clock], start: int, end: int) -> None:
        for index in range(start, end):
            self.clock = self.clock and adjust(self.clock, self.rules.seat_of_move(index))
