"""The settings of a new tournament, as a client asks for them."""

from typing import Annotated, Literal

from msgspec import Meta

from ttt.contests.pairings import ARENA
from ttt.words import t
from ttt_app.games.setup import TimeControl, WithRules
from ttt_app.languages import ENGLISH, language
from ttt_app.players.names import clean_name
from ttt_app.store.ids import new_id
from ttt_app.tournaments.tournament import Arena, Tournament

MOST_NAME_CHARACTERS = 64


class NewTournament(WithRules):
    format: Literal["arena", "knockout", "round_robin"]
    name: str | None = None
    clock: TimeControl = TimeControl(60, 2)
    rounds: Annotated[int, Meta(ge=1, le=1000)] | None = None
    seconds: Annotated[int, Meta(ge=10, le=10_800)] = 1200

    def tournament(self, creator: str, code: str = ENGLISH) -> Tournament:
        typed = language(code).say(t("Tournament")) if self.name is None else self.name
        name = clean_name(typed, MOST_NAME_CHARACTERS)
        rules, clock = self.rules(), self.clock.clock(2)
        event = Tournament(new_id(), creator, name, self.format, rules, clock, self.rounds, None)
        event.language = code
        if self.format == ARENA:
            event.arena = Arena(self.seconds)
        return event
