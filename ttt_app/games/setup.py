"""The settings of a new game, as a client asks for them."""

from collections.abc import Sequence
from typing import Annotated, Literal

from msgspec import Meta, Struct

from ttt import Game, MoveError, Rules
from ttt.bots import require_bot
from ttt.clock import Clock
from ttt.lab.moves import at_move
from ttt.variants import CLASSIC
from ttt.words import t
from ttt_app.games.marks import read_first_mark
from ttt_app.games.match import Match, Seat
from ttt_app.refusal import RefusedError, malformed
from ttt_app.settings import Settings

MOST_CLAIM_AFTER = 30 * 86_400


class TimeControl(Struct, frozen=True):
    seconds: Annotated[int, Meta(ge=1, le=86_400)]
    increment: Annotated[int, Meta(ge=0, le=600)] = 0

    def clock(self, seats: int) -> Clock:
        return Clock.full(self.seconds, self.increment, seats)


class WithRules(Struct, kw_only=True):
    """A request that says which game is meant."""

    variant: str = CLASSIC
    size: int | None = None
    k: int | None = None

    def rules(self, players: int = 2, teams: bool = False) -> Rules:
        try:
            return Rules(self.size, self.k, players, teams, self.variant)
        except ValueError as error:
            raise RefusedError("bad_request", error.args[0]) from None


class NewGame(WithRules):
    seats: tuple[str, ...] = ("me", "open")
    teams: bool = False
    clock: TimeControl | None = None
    moves: tuple[int, ...] = ()
    first: str = "X"
    first_move: int | None = None
    claim_after: Annotated[float, Meta(ge=0, le=MOST_CLAIM_AFTER)] | None = None
    unhurried: bool = False
    invite: str | None = None
    view: Literal["fifteen"] | None = None

    def match(self, creator: str, now: float, settings: Settings) -> Match:
        if not 2 <= len(self.seats) <= 4:
            raise malformed("a game has 2 to 4 seats")
        rules = self.rules(len(self.seats), self.teams)
        seats = [read_seat(who, creator, rules) for who in self.seats]
        match = Match.new(rules, seats, self.clock.clock(len(seats)) if self.clock else None, now)
        match.creator, match.view = creator, self.view
        match.first_mark = read_first_mark(self.first, rules)
        if match.first_mark and "open" in self.seats:
            raise malformed("a game with an open seat begins with X")
        if self.view and rules != Rules():
            raise malformed("Pick 15 is classic 3×3, for two players")
        if self.invite is not None:
            if "open" not in self.seats:
                raise malformed("an invitation needs an open seat")
            match.seats[self.seats.index("open")].invited = self.invite
        begin_from(match, self.moves)
        match.set_patience(self.claim_after, self.unhurried, settings)
        match.welcome(creator, now)
        return match


def require_something_to_play(match: Match) -> None:
    if match.outcome:
        raise RefusedError("bad_request", t("Those moves leave nothing to play."))


def begin_from(match: Match, moves: Sequence[int]) -> Match:
    """Give a new match its first moves. They earn no time, and the game counts as assisted."""
    if not moves:
        return match
    if match.status == "waiting":
        raise malformed("a game with an open seat begins on an empty board")
    clock, match.clock = match.clock, None
    for cell in read_moves(moves, match.rules).moves:
        match.play(cell, match.turn_at)
    require_something_to_play(match)
    for move in match.moves:
        move.last_version = -1  # nobody sent these, so nothing is a retry of them
    match.clock, match.given, match.assisted, match.board_version = clock, len(moves), True, 0
    return match


def read_moves(moves: Sequence[int], rules: Rules) -> Game:
    game = Game(rules)
    for index, cell in enumerate(moves):
        try:
            game.make_move(rules.mark_of_move(index), cell)
        except MoveError as error:
            raise RefusedError("bad_request", at_move(index, error)) from None
    return game


def read_seat(who: str, creator: str, rules: Rules) -> Seat:
    if who in ("me", "open"):
        return Seat(player=creator if who == "me" else None)
    return Seat(bot=read_bot(who, rules))


def read_bot(name: str, rules: Rules) -> str:
    try:
        require_bot(name, rules)
    except ValueError as error:
        raise RefusedError("bad_request", error.args[0]) from None
    return name
